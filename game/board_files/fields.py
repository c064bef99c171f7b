"""Links the parts of a board to the lines they were parsed from, so that validation can name lines."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.board_files.mistakes import BoardMistake, Location
from game.yaml_files.document import Entry, Fields, Unreadable
from game.yaml_files.mistakes import Mistake


class _Origin(NamedTuple):
    line: int
    mistakes_before: int
    """How many mistakes the parser had found by then. This keeps one line's mistakes in reading order."""
    is_readable: bool = True


class BoardFields(Fields):
    """The top-level keys of a board file.

    A parser may just look keys up: a mistake from validation then gets the line of its key's value. With
    `part`, a parser gives finer lines, and continues after a value that it cannot read.
    """

    def __init__(self, root: Entry, required: Iterable[str], optional: Iterable[str]) -> None:
        required = tuple(required)
        super().__init__(root.fields(required, tuple(optional)))
        self._mistakes = root.mistakes
        found = len(self._mistakes)
        self._origins: dict[Location, _Origin] = {(): _Origin(root.line, found)}
        self._origins |= {(key,): _Origin(root.line, found, is_readable=False) for key in required}
        self._origins |= {(key,): _Origin(entry.line, found) for key, entry in self.items()}

    @contextmanager
    def part(self, *location: str | int, entry: Entry | None = None) -> Iterator[None]:
        """A block that parses one part of the board from `entry`, or else from the enclosing part's line.

        If the block raises `Unreadable`, parsing continues after it. The parser then leaves a placeholder
        in the board, and what validation says about that placeholder is not reported.
        """
        line = entry.line if entry else self._origin(location).line
        try:
            yield
        except Unreadable:
            self._origins[location] = _Origin(line, len(self._mistakes), is_readable=False)
        else:
            self._origins[location] = _Origin(line, len(self._mistakes))

    def swap(self, one: Location, other: Location) -> None:
        """Exchange the lines of two parts that the board stores in another order than the file."""
        self._origins[one], self._origins[other] = self._origins[other], self._origins[one]

    def report(self, found: Iterable[BoardMistake]) -> None:
        """Add the mistakes from validation to those of the file, each with its line."""
        position = 0
        additions: list[tuple[int, Mistake]] = []
        about_placeholders: list[tuple[int, Mistake]] = []
        for mistake in found:
            origin = self._origin(mistake.location)
            position = max(position, origin.mistakes_before)
            kept = additions if origin.is_readable else about_placeholders
            kept.append((position, self._with_line(mistake, origin.line)))
        if not additions and not self._mistakes:  # A board with a placeholder must never pass as valid.
            additions = about_placeholders
        for position, addition in reversed(additions):
            self._mistakes.insert(position, addition)

    def _with_line(self, mistake: BoardMistake, line: int) -> Mistake:
        if not mistake.clash:
            return Mistake(line, mistake.cause, mistake.fix)
        earlier, later = sorted((self._origin(mistake.clash.location).line, line))
        return Mistake(later, mistake.clash.cause.format(line=earlier), mistake.fix)

    def _origin(self, location: Location) -> _Origin:
        """The origin of this part, or of the nearest part that encloses it."""
        while location not in self._origins:
            location = location[:-1]
        return self._origins[location]
