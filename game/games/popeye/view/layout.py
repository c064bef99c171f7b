"""Where fields and coasters lie, in board units."""

import math

from pygame import FRect

from game.games.popeye.board import PopeyeBoard
from game.ui.board.offer import Spot

RIM = 0.06
"""The width of the cardboard round a coaster's fields."""
CORNER_RADIUS = 0.28
_MARGIN = 0.14
_TEE_CORNERS = ((0.4, 0.4), (-0.4, 0.4), (-0.4, -0.4), (0.4, -0.4))
"""Each seat has the corner of the tee that is nearest to its card."""


class PopeyeLayout:
    def __init__(self, board: PopeyeBoard) -> None:
        self.size = board.coaster_size
        self._across = board.across
        self._width = board.across * self.size
        self._height = board.down * self.size
        self._pitch = self.size + 2 * RIM
        self.bounds = FRect(0, 0, board.across * self._pitch, board.down * self._pitch)
        self.bounds.inflate_ip(2 * _MARGIN, 2 * _MARGIN)
        self.laying_order = sorted(
            range(board.across * board.down),
            key=lambda coaster: -round(math.dist(self.middle(coaster), self.bounds.center)),
        )
        """The coasters from the outside in, because the pile lies in the middle."""

    def spot(self, field: int) -> Spot:
        row, column = divmod(field, self._width)
        return self.along(column), self.along(row)

    def along(self, index: int) -> float:
        """How far the middle of a column or row is from the course's corner."""
        coaster, within = divmod(index, self.size)
        return coaster * self._pitch + RIM + within + 0.5

    def field_near(self, spot: Spot) -> int | None:
        """The field under a spot, or the one beside it on a coaster's rim. None off the course."""
        column, row = map(self.index, spot)
        return row * self._width + column if 0 <= column < self._width and 0 <= row < self._height else None

    def index(self, along: float) -> int:
        """The column or row at this distance from the course's corner."""
        coaster, within = divmod(along, self._pitch)
        return int(coaster) * self.size + min(self.size - 1, max(0, int(within - RIM)))

    def tee_corner(self, tee: int, seat: int) -> Spot:
        (x, y), (right, down) = self.spot(tee), _TEE_CORNERS[seat]
        return x + right, y + down

    def middle(self, coaster: int) -> Spot:
        row, column = divmod(coaster, self._across)
        return (column + 0.5) * self._pitch, (row + 0.5) * self._pitch

    def coaster_at(self, spot: Spot) -> int:
        return int(spot[1] // self._pitch) * self._across + int(spot[0] // self._pitch)

    def route(self, origin: int, target: int) -> tuple[Spot, ...]:
        """The fields between two that are in one row or column."""
        step = 1 if origin // self._width == target // self._width else self._width
        if target < origin:
            step = -step
        return tuple(map(self.spot, range(origin + step, target, step)))
