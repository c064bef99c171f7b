"""The square grid on which tracks are drawn: directions, collisions and size limits."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.board_files.mistakes import BoardMistake, Location
from game.i18n import _

Cell = tuple[int, int]
"""A column and a row. Rows count downward."""

ORIGIN = (0, 0)
"""The cell on which a board file puts square 0."""
MOST_SQUARES = 2_000
WIDEST = 500
"""The number of columns or rows that a board may span."""
DIRECTIONS = {
    "up": (0, -1),
    "down": (0, 1),
    "left": (-1, 0),
    "right": (1, 0),
    "up-left": (-1, -1),
    "up-right": (1, -1),
    "down-left": (-1, 1),
    "down-right": (1, 1),
}


class BadStep(NamedTuple):
    """The reason why a track cannot be drawn."""

    number: int
    """The step from the track's first cell to its second has the number 0."""
    cause: str
    fix: str
    cells: tuple[Cell, ...]

    def as_mistake(self, location: Location, board_cells: Sequence[Cell]) -> BoardMistake:
        squares = tuple(square for square, cell in enumerate(board_cells) if cell in self.cells)
        return BoardMistake(self.cause, self.fix, location, squares)


class Grid:
    """The tracks of one board that have been drawn so far."""

    def __init__(self, *taken: Cell) -> None:
        self._taken = set(taken)
        self._midpoints: set[Cell] = set()
        """Twice the midpoint of each step. Two diagonal steps cross if they share it."""

    def draw(self, cells: Sequence[Cell], *, joins_a_square: bool = False) -> BadStep | None:
        """Add a track that leads away from `cells[0]`, or leave the grid as it is and return a bad step.

        Only the first bad step is returned, because correcting it moves the rest of the track.
        With `joins_a_square`, the last cell is a square that is there already.
        """
        taken, midpoints = set[Cell](), set[Cell]()
        fix = _("Change its direction or length.")
        for number, (before, cell) in enumerate(pairwise(cells)):
            is_new = number < len(cells) - 2 or not joins_a_square
            if is_new and (cell in self._taken or cell in taken):
                return BadStep(number, _("This draws two squares on each other."), fix, (cell,))
            if offset(before, cell) not in DIRECTIONS.values():
                return BadStep(number, _("These squares are not next to each other."), fix, (before, cell))
            midpoint = before[0] + cell[0], before[1] + cell[1]
            if midpoint in self._midpoints or midpoint in midpoints:
                return BadStep(number, _("This crosses another way."), fix, (before, cell))
            midpoints.add(midpoint)
            taken.add(cell)
        self._taken |= taken
        self._midpoints |= midpoints
        return None


def offset(start: Cell, end: Cell) -> Cell:
    return end[0] - start[0], end[1] - start[1]


def span(cells: Sequence[Cell]) -> tuple[int, int]:
    """How many columns and rows the cells take."""
    columns, rows = (max(axis) - min(axis) + 1 for axis in zip(*cells, strict=True))
    return columns, rows


def check_size(count: int, cells: Collection[Cell], location: Location) -> BoardMistake | None:
    """The mistake of a board that has too many squares, or whose `cells` lie too far apart."""
    if count > MOST_SQUARES:
        cause = _("The board has more than {count} squares.").format(count=MOST_SQUARES)
    elif any(max(axis) - min(axis) >= WIDEST for axis in zip(*cells, strict=True)):
        cause = _("The board is more than {count} squares wide or high.").format(count=WIDEST)
    else:
        return None
    return BoardMistake(cause, _("Make it smaller."), location)
