"""Ways over the square grid, and what stands in their way."""

import heapq
import math
from collections.abc import Collection, Iterable
from itertools import pairwise

from game.board_files.grid import DIRECTIONS, Cell, offset

Way = tuple[Cell, ...]
"""Cells, each of which is next to the one before."""

REACH = 2
"""A stroke that misses a square by this many steps is still taken to it."""
_FARTHEST_CARRY = 3
_WIDEST_DETOUR = 6


def steps_between(a: Cell, b: Cell) -> int:
    return max(map(abs, offset(a, b)))


def straight(start: Cell, end: Cell) -> Way:
    """The cells after `start` on the shortest way to `end`."""
    count, (right, down) = steps_between(start, end), offset(start, end)
    shares = (step / count for step in range(1, count + 1))
    return tuple((start[0] + round(right * share), start[1] + round(down * share)) for share in shares)


def is_hairpin(before: Cell, after: Cell) -> bool:
    """Whether a way turns by more than a right angle on the square between these two."""
    return math.dist(before, after) <= 1


def nearest(cell: Cell, among: Iterable[Cell], reach: int) -> Cell | None:
    near = (it for it in among if steps_between(cell, it) <= reach)
    return min(near, key=lambda it: math.dist(cell, it), default=None)


def carried_over(cells: Collection[Cell], old: Way, new: Way) -> dict[Cell, Cell]:
    """Where things stand after their track was redrawn.

    Each keeps its square. One whose square has gone moves to a new one nearby, or else is left out.
    """
    kept, known = set(new), set(old)
    places = {cell: cell for cell in cells if cell in kept}
    fresh = [cell for cell in new if cell not in known]
    for cell in cells:
        if cell not in kept and (place := nearest(cell, fresh, _FARTHEST_CARRY)):
            places[cell] = place
            fresh.remove(place)
    return places


class Obstacles:
    """The ways that are there already. A new one may neither lie on them nor cross them."""

    def __init__(self, *ways: Way) -> None:
        self._cells = {cell for way in ways for cell in way}
        self._midpoints = {_midpoint(a, b) for way in ways for a, b in pairwise(way)}

    def clear_part(self, way: Way) -> Way:
        """The way up to its first collision. Its first cell is the square that it leaves from."""
        cells, midpoints = set(way[:1]), set[Cell]()
        for count, (before, cell) in enumerate(pairwise(way), 1):
            midpoint = _midpoint(before, cell)
            is_taken = cell in self._cells or cell in cells
            is_crossing = midpoint in self._midpoints or midpoint in midpoints
            if is_taken or is_crossing or steps_between(before, cell) != 1:
                return way[:count]
            cells.add(cell)
            midpoints.add(midpoint)
        return way

    def allow(self, way: Way) -> bool:
        return self.clear_part(way) == way

    def allow_link(self, way: Way) -> bool:
        """Whether a way can lead from one square that is there already to another."""
        if len(way) < 2 or steps_between(*way[-2:]) != 1 or not self.allow(way[:-1]):
            return False
        own = {_midpoint(a, b) for a, b in pairwise(way[:-1])}
        return _midpoint(*way[-2:]) not in self._midpoints | own

    def link(self, stroke: Way, ends: Collection[Cell]) -> Way | None:
        """The stroke as far as the first of `ends` that it meets. If it stops just short, it is led there."""
        clear = self.clear_part(stroke)
        met = stroke[: len(clear) + 1]
        if met != clear and met[-1] in ends and met[-1] != met[0] and self.allow_link(met):
            return met
        if len(clear) < 2:
            return None
        near = [it for it in ends if it != clear[0] and steps_between(it, clear[-1]) <= REACH]
        for end in sorted(near, key=lambda it: math.dist(it, clear[-1])):
            way = clear + straight(clear[-1], end)
            if self.allow_link(way) and not is_hairpin(clear[-2], way[len(clear)]):
                return way
        return None

    def shortest_link(self, start: Cell, end: Cell) -> Way | None:
        """From one square that is there already to another, over at least one free cell."""
        longest = steps_between(start, end) + 2 * _WIDEST_DETOUR
        ways: list[tuple[float, Way]] = [(0, (start,))]
        seen = {start}
        while ways:
            length, way = heapq.heappop(ways)
            if len(way) > 1 and self.allow_link((*way, end)) and not is_hairpin(way[-2], end):
                return (*way, end)
            for right, down in DIRECTIONS.values():
                cell = way[-1][0] + right, way[-1][1] + down
                is_near = len(way) + steps_between(cell, end) <= longest
                if is_near and cell not in seen and self.allow((way[-1], cell)):
                    seen.add(cell)
                    heapq.heappush(ways, (length + math.hypot(right, down), (*way, cell)))
        return None


def _midpoint(a: Cell, b: Cell) -> Cell:
    """Doubled, so that it is whole. Two diagonal steps cross if they share it."""
    return a[0] + b[0], a[1] + b[1]
