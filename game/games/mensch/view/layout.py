"""Where the things lie that a board file does not place: the homes, the board's edge and the greenery."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

from pygame import FRect, Vector2

from game.games.mensch.board import HOME, SEAT_CORNERS, MenschBoard
from game.ui.board.offer import Spot
from game.ui.drawing import easing

HOUSE = (3.5, 3.8)
WINDOWS = ((-0.6, -0.04), (0.6, -0.04), (-0.6, 1.08), (0.6, 1.08))
"""From the middle of a house to its windows."""
PAVING = 1.54
"""The width of the paved ground under the squares."""

_FRAME = 0.2
_MARGIN_IN_FRAMES = 3.4
_GROWTH_COST, _OWN_CORNER_BONUS = 2, 0.1
"""What counts in placing a house, compared with one unit of distance from its start square."""
_WALLS = (2.3, 3.4)
"""The part of a house that plants keep clear of. They may grow behind the rest."""
_PLANTS = (("tree", 1.5), ("tree", 0.8), ("bush", 0.6), ("flowers", 0.48), ("grass", 0.36))
_FLIGHT_SEGMENTS, _FLIGHT_BOW = 24, 0.3
_SUN_SIZE = 1.05
_PLANTING_TRIES = 200
_WIDEST_WITH_SMALL_SCENERY = 20


@dataclass(frozen=True)
class Ornament:
    picture: str
    spot: Spot
    size: float


class MenschLayout:
    def __init__(self, board: MenschBoard) -> None:
        self.board = board
        self._taken = [_box(cell, (PAVING, PAVING)) for cell in board.cells]
        paved = self._taken[0].unionall(self._taken)
        self.homes: list[Spot] = []
        for start, corner in zip(board.starts, SEAT_CORNERS, strict=False):  # A draft may lack some.
            self.homes.append(self._plot_near(Vector2(board.cells[start]), corner, paved))
            self._taken.append(_box(self.homes[-1], HOUSE))
        built = paved.unionall(self._taken)
        # The frame and the plants grow with a large board, so that they stay visible.
        self._scale = max(1.0, max(built.size) / _WIDEST_WITH_SMALL_SCENERY)
        self.frame = _FRAME * self._scale
        self.bounds = built.inflate(_MARGIN_IN_FRAMES * self.frame, _MARGIN_IN_FRAMES * self.frame)

    def home_spot(self, seat: int, index: int) -> Spot:
        """Where a seat's pawn waits at home."""
        (x, y), (right, down) = self.homes[seat], WINDOWS[index]
        return x + right, y + down

    def house_front(self, seat: int) -> Spot:
        """The middle of a seat's windows."""
        x, y = sum(map(Vector2, WINDOWS), Vector2()) / len(WINDOWS) + self.homes[seat]
        return x, y

    def stands(self, seat: int, own: Sequence[int]) -> Iterator[tuple[Spot, int]]:
        """The spot and the place of each of a seat's pawns."""
        for index, place in enumerate(own):
            yield self.home_spot(seat, index) if place == HOME else self.board.cells[place], place

    def flight(self, origin: Spot, gate: Spot) -> tuple[Spot, ...]:
        """A jump as a line, bowed to the side where it stays on the board and crosses fewer squares."""
        start, along = Vector2(origin), Vector2(gate) - origin
        shares = [index / _FLIGHT_SEGMENTS for index in range(_FLIGHT_SEGMENTS + 1)]

        def bowed(degrees: int) -> list[Vector2]:
            bow = along.rotate(degrees) * _FLIGHT_BOW
            return [start + along * share + bow * easing.arc(share) for share in shares]

        def cost(line: list[Vector2]) -> tuple[int, int]:
            off_board = sum(not self.bounds.collidepoint(it) for it in line)
            return off_board, sum((round(x), round(y)) in self.board.cells for x, y in line)

        return tuple((x, y) for x, y in min(bowed(90), bowed(-90), key=cost))

    def _plot_near(self, start: Vector2, corner: Spot, paved: FRect) -> Spot:
        """Free ground for a house: near its start, on the board if possible, and towards its player."""

        reach = 5
        while True:
            near = [box for box in self._taken if start.distance_to(box.center) < 2 * (reach + max(HOUSE))]
            best: tuple[float, Spot] | None = None
            for least_cost, (right, down) in _offsets_by_cost(corner, reach):
                if best and least_cost > best[0]:
                    break
                plot = start.x + right, start.y + down
                if (house := _box(plot, HOUSE)).collidelist(near) < 0:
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
        """Plants on the open ground, the same every time, and a sun where the zones meet."""
        generator = random.Random(len(self.board.cells))
        lawn = self.bounds.inflate(-3 * self.frame, -3 * self.frame)
        taken = [_box(cell, (PAVING, PAVING)) for cell in self.board.cells]
        taken += [_box(home, _WALLS) for home in self.homes]
        for picture, size in _PLANTS:
            for _try in range(_PLANTING_TRIES):
                spot = generator.uniform(lawn.left, lawn.right), generator.uniform(lawn.top, lawn.bottom)
                box = _box(spot, (size * self._scale, size * self._scale))
                if lawn.contains(box) and box.collidelist(taken) < 0:
                    taken.append(box.inflate(box.width / 2, box.height / 2))
                    yield Ornament(picture, spot, size * self._scale)
        tops = [Vector2(zone.cells[-1]) for zone in self.board.zones]
        if not tops:
            return
        x, y = sum(tops, Vector2()) / len(tops)
        crowded = any(math.dist((x, y), cell) < 1 for cell in self.board.cells)
        if not crowded and all(top.distance_to((x, y)) < PAVING for top in tops):
            yield Ornament("sun", (x, y), _SUN_SIZE)


@cache
def _offsets_by_cost(corner: Spot, reach: int) -> list[tuple[float, Spot]]:
    """From a start to its house, with what each costs if the board need not grow."""
    steps = [(2 * half + 1) / 4 for half in range(-2 * reach, 2 * reach)]
    offsets = product(steps, steps)
    return sorted((Vector2(it).length() - _OWN_CORNER_BONUS * Vector2(it).dot(corner), it) for it in offsets)


def _box(centre: Spot, size: Spot) -> FRect:
    return FRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)
