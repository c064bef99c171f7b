"""What a game supplies so that its boards can be drawn on the screen: a draft, and what tools do to it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic

from game.board_files.editing.grid_paths import Way
from game.board_files.grid import Cell
from game.board_files.mistakes import BoardMistake
from game.engine.definition import B, D
from game.i18n import N_

OFF_THE_TRACK = N_("That only goes on a square of the track.")
TAKEN = N_("Something is there already.")


@dataclass(frozen=True)
class Tool:
    name: str
    picture: str
    label: str
    hint: str
    """How it is used. Like the label, it is untranslated."""
    sound: str = "pick"
    ink: str | None = None
    """The colour of its line, for a tool that follows the finger. The others use only a stroke's ends."""


@dataclass(frozen=True)
class Dial:
    """A number of the board that is stepped up and down."""

    name: str
    picture: str
    label: str
    """Untranslated."""
    value: int
    allowed: range


@dataclass(frozen=True)
class Remedy:
    """How a mistake is put right in the editor."""

    words: str
    """Translated."""
    tool: Tool | None = None
    cells: tuple[Cell, ...] = ()
    """The squares to mark."""


class Edits(ABC, Generic[B, D]):
    """A draft is an immutable board that may be unfinished, and is stored as JSON.

    It names squares by their cells, not by their numbers, so things stay put when the track changes.
    """

    draft_type: type[D]
    tools: ClassVar[tuple[Tool, ...]]
    """At most six if there are dials or a mirror, and else seven. The first is in hand at the beginning."""
    has_mirror: ClassVar[bool] = False
    """Whether a change can be made for all four seats at once."""

    @abstractmethod
    def empty(self) -> D: ...

    @abstractmethod
    def draft_of(self, board: B) -> D:
        """The draft of a valid board."""

    @abstractmethod
    def board_of(self, draft: D, name: str) -> B:
        """The board as it stands, for the game's checks to judge."""

    @abstractmethod
    def is_sound(self, draft: D) -> bool:
        """Whether the tools could have made this draft. One from a damaged file may not be."""

    @abstractmethod
    def apply(self, draft: D, tool: Tool, stroke: Way, *, mirrored: bool = False) -> D:
        """The draft after a stroke, which for a tap is one cell. What is impossible is left out."""

    def link_ends(self, draft: D, tool: Tool) -> Sequence[Cell]:
        """The squares that this tool can join. Two taps on them serve as well as a stroke."""
        return ()

    def link(self, draft: D, start: Cell, end: Cell) -> Way | None:
        """The stroke for two such taps, if there is room for one."""
        return None

    def why_not(self, draft: D, tool: Tool, stroke: Way) -> str | None:
        """The untranslated reason why this stroke has changed nothing. None if the tool's hint says it."""
        return None

    @abstractmethod
    def tool_at(self, draft: D, cell: Cell) -> Tool | None:
        """The tool that made the thing on this cell, if that thing can be dragged elsewhere."""

    @abstractmethod
    def cells(self, draft: D) -> Sequence[Cell]:
        """Where each square lies, in the order in which mistakes number them."""

    def remedy(self, draft: D, mistake: BoardMistake) -> Remedy:
        """The default is the advice that `check` gives, at the squares that it blames."""
        cells = self.cells(draft)
        return Remedy(mistake.fix, cells=tuple(cells[square] for square in mistake.squares))

    def dials(self, draft: D) -> tuple[Dial, ...]:
        """At most three."""
        return ()

    def turn(self, draft: D, dial: str, value: int) -> D:
        """The draft with one of its dials set to an allowed value."""
        return draft
