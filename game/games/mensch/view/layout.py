"""Where the things lie that a board file does not place: the homes, the board's edge and the greenery."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

from pygame import FRect, Vector2

from game.games.mensch.board import HOME, SEAT_CORNERS, MenschBoard
from game.ui.board.offer import Spot

HOUSE_SIZE = 3.5
"""The longer side of a house's picture. A low house leaves the bottom of it empty."""
ROOF = Vector2(0, -1.1)
"""From the middle of a house to the middle of its roof."""

_WINDOWS = ((-0.56, -0.1), (0.56, -0.1), (-0.56, 1.06), (0.56, 1.06))
"""From the middle of a house to its windows."""
_STOREY = 1.16
_SQUARE_ROOM, _PLOT = (1.4, 1.4), (3.5, 3.8)
"""The ground that a square and a house keep to themselves."""
_GROWTH_COST, _OWN_CORNER_BONUS = 2, 0.1
"""What counts in placing a house, compared with one unit of distance from its start square."""
_FLOWERS, _FLOWER_BED = 0.8, (1.36, 0.44)
"""Their size, and their place from the middle of a plot's lower edge."""
_TREE, _TREE_CLEARANCE, _TREE_SPACING = 1.4, 0.15, 2.5
_MOST_TREES, _PLANTING_TRIES = 4, 200
_WIDEST_WITH_SMALL_SCENERY = 20


@dataclass(frozen=True)
class Ornament:
    picture: str
    spot: Spot
    size: float


class MenschLayout:
    def __init__(self, board: MenschBoard) -> None:
        self.board = board
        # One storey is enough for two pieces, and leaves the screen to the track.
        is_low = len(board.zones) <= 2
        self.house = "mensch/low_house" if is_low else "mensch/house"
        self.windows = _WINDOWS[:2] if is_low else _WINDOWS
        self._plot = _box((0, 0), _PLOT).move_to(height=_PLOT[1] - is_low * _STOREY)
        self._taken = [_box(cell, _SQUARE_ROOM) for cell in board.cells]
        paved = self._taken[0].unionall(self._taken)
        self.homes: list[Spot] = []
        for start, corner in zip(board.starts, SEAT_CORNERS, strict=False):  # A draft may lack some.
            self.homes.append(self._plot_near(Vector2(board.cells[start]), corner, paved))
            self._taken.append(self._plot.move(self.homes[-1]))
        self.bounds = paved.unionall(self._taken)
        # The trees grow with a large board, so that they stay visible.
        self._scale = max(1.0, max(self.bounds.size) / _WIDEST_WITH_SMALL_SCENERY)

    def home_spot(self, seat: int, index: int) -> Spot:
        """Where a seat's piece waits at home."""
        (x, y), (right, down) = self.homes[seat], self.windows[index]
        return x + right, y + down

    def house_front(self, seat: int) -> Spot:
        """The middle of a seat's windows."""
        x, y = sum(map(Vector2, self.windows), Vector2()) / len(self.windows) + self.homes[seat]
        return x, y

    def roof(self, seat: int) -> Spot:
        x, y = self.homes[seat] + ROOF
        return x, y

    def is_in_a_house(self, spot: Spot) -> bool:
        return any(self._plot.move(home).inflate(-1, -0.5).collidepoint(spot) for home in self.homes)

    def stands(self, seat: int, own: Sequence[int]) -> Iterator[tuple[Spot, int]]:
        """The spot and the place of each of a seat's pieces."""
        for index, place in enumerate(own):
            yield self.home_spot(seat, index) if place == HOME else self.board.cells[place], place

    def _plot_near(self, start: Vector2, corner: Spot, paved: FRect) -> Spot:
        """Free ground for a house: near its start, on the board if possible, and towards its player."""

        reach = 5
        while True:
            near = [box for box in self._taken if start.distance_to(box.center) < 2 * (reach + max(_PLOT))]
            best: tuple[float, Spot] | None = None
            for least_cost, (right, down) in _offsets_by_cost(corner, reach):
                if best and least_cost > best[0]:
                    break
                plot = start.x + right, start.y + down
                if (house := self._plot.move(plot)).collidelist(near) < 0:
                    grown = paved.union(house)
                    growth = grown.width - paved.width + grown.height - paved.height
                    rated = least_cost + _GROWTH_COST * growth, plot
                    best = min(best or rated, rated)
            if best:
                return best[1]
            reach *= 2

    @cached_property
    def ornaments(self) -> tuple[Ornament, ...]:
        return tuple(self._place_ornaments())

    def _place_ornaments(self) -> Iterator[Ornament]:
        """Flowers by each house and a few trees on the open ground, the same every time."""
        for x, y in self.homes:
            outward = 1 if x > self.bounds.centerx else -1
            yield Ornament(
                "flowers", (x + outward * _FLOWER_BED[0], y + self._plot.bottom - _FLOWER_BED[1]), _FLOWERS
            )
        generator = random.Random(len(self.board.cells))
        taken = list(self._taken)
        size, planted = _TREE * self._scale, 0
        side = size + 2 * _TREE_CLEARANCE * self._scale
        for _try in range(_PLANTING_TRIES):
            x = generator.uniform(self.bounds.left, self.bounds.right)
            y = generator.uniform(self.bounds.top, self.bounds.bottom)
            box = _box((x, y), (side, side))
            if planted < _MOST_TREES and self.bounds.contains(box) and box.collidelist(taken) < 0:
                planted += 1
                taken.append(box.inflate(Vector2(2 * _TREE_SPACING * self._scale)))
                yield Ornament("tree", (x, y), size)


@cache
def _offsets_by_cost(corner: Spot, reach: int) -> list[tuple[float, Spot]]:
    """From a start to its house, with what each costs if the board need not grow."""
    steps = [(2 * half + 1) / 4 for half in range(-2 * reach, 2 * reach)]
    offsets = product(steps, steps)
    return sorted((Vector2(it).length() - _OWN_CORNER_BONUS * Vector2(it).dot(corner), it) for it in offsets)


def _box(centre: Spot, size: Spot) -> FRect:
    return FRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)
