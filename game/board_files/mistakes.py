"""The mistakes that validation finds in a board in memory."""

from dataclasses import dataclass, replace

Location = tuple[str | int, ...]
"""A part of a board: its key in the board file, then any indexes and names, such as `("signals", 1)`."""


@dataclass(frozen=True)
class Clash:
    """The other half of a mistake in which two parts of a board claim the same thing."""

    location: Location
    cause: str
    """The cause as it is worded for a file. `{line}` stands for the earlier of the two lines."""


@dataclass(frozen=True)
class BoardMistake:
    cause: str
    fix: str
    """Both are translated sentences."""
    location: Location
    """The part that is wrong. When the board comes from a file, this gives the line."""
    squares: tuple[int, ...] = ()
    """The squares to mark, numbered as the game's board numbers them. Empty if no square is to blame."""
    clash: Clash | None = None

    def __str__(self) -> str:
        return f"{self.cause} {self.fix}"

    def within(self, count: int) -> "BoardMistake":
        """The mistake without any squares that a board of `count` squares does not have."""
        return replace(self, squares=tuple(square for square in self.squares if 0 <= square < count))
