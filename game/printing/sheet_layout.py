"""How large a board is printed, and on how many sheets. Lengths are in millimetres."""

import math
from dataclasses import dataclass

from pygame import Vector2

SMALLEST_SQUARE, LARGEST_SQUARE = 15.5, 24.0
"""The distance from the middle of one square to that of the next."""
MOST_SHEETS = 16
OVERLAP = 10
GAP = 3
"""The space between parts that share a sheet."""
_STEP = 0.1


@dataclass(frozen=True)
class SheetLayout:
    square: float
    turned: bool
    """Whether the parts lie on their side."""
    size: Vector2
    """The size of a part as it lies on the sheet."""
    room: Vector2
    parts: int

    @property
    def tiles(self) -> tuple[int, int]:
        """How many sheets one part takes, across and down."""
        across, down = (
            max(1, math.ceil((self.size[it] - OVERLAP) / (self.room[it] - OVERLAP))) for it in (0, 1)
        )
        return across, down

    @property
    def grid(self) -> tuple[int, int]:
        """How many parts one sheet takes, across and down; one of them is 0 if a part must be tiled."""
        across, down = (int((self.room[it] + GAP) / (self.size[it] + GAP)) for it in (0, 1))
        return across, down

    @property
    def sheets(self) -> int:
        if per_sheet := math.prod(self.grid):
            return math.ceil(self.parts / per_sheet)
        return self.parts * math.prod(self.tiles)


def best_layout(size: tuple[float, float], parts: int, room: tuple[float, float]) -> SheetLayout:
    """The fewest sheets at a playable size, then the largest squares that they can hold."""
    steps = round((LARGEST_SQUARE - SMALLEST_SQUARE) / _STEP)
    squares = [SMALLEST_SQUARE + step * _STEP for step in range(steps + 1)]
    layouts = (
        SheetLayout(square, turned, Vector2(size[::-1] if turned else size) * square, Vector2(room), parts)
        for square in squares
        for turned in (False, True)
    )
    return min(layouts, key=lambda layout: (layout.sheets, -layout.square))
