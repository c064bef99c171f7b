"""Where everything lies, in board units: the curves of the rails, the station and the lakes."""

import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, count, pairwise, product
from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine.rules import SEATS
from game.games.vlacek.board import ARROW, STATION, VlacekBoard
from game.ui.board.offer import Spot

SHORE = 0.72
"""How far a lake reaches beyond its squares."""
_CURVE_SAMPLES = 16
_MARGIN = 0.85
_ARROW_TO_YARD, _YARD_TO_HALL = 1.5, 1.4
_TURNTABLE_SIZE, _CRAMPED_TURNTABLE_SIZE = 1.3, 1.05
_POST_DISTANCE = 1
_POST_DEGREES = (-90, 0, 180, 90, -45, -135, 45, 135)
"""The directions from its square in which a post may stand, the best first."""

# Each thing keeps a disc of ground with this radius to itself.
_SQUARE_RADIUS, _RAILS_RADIUS, _SIDING_RADIUS = 0.46, 0.34, 0.3
_TURNTABLE_RADIUS, _STATION_RADIUS, _POST_RADIUS = 0.75, 0.85, 0.5
_LAKE_RADIUS = SHORE + 0.15
# These need a free disc with this radius to be placed.
_STATION_NEEDS, _POST_NEEDS, _SHARK_NEEDS = 0.6, 0.3, 0.5

_AXES = ((0, 1), (1, 0), (-1, 0), (0, -1))


def curve(start: Vector2, leaving: Vector2, end: Vector2, arriving: Vector2) -> list[Vector2]:
    """Points on a smooth curve that has the given directions at its ends."""
    way = end - start
    return [start + it for it in _bend((leaving.x, leaving.y), (way.x, way.y), (arriving.x, arriving.y))]


@lru_cache(maxsize=256)
def _bend(leaving: Spot, way: Spot, arriving: Spot) -> list[Vector2]:
    """A curve from the origin. Rails on a grid have only a few different ones."""
    end = Vector2(way)
    reach = end.length() / 3
    a, b = Vector2(leaving) * reach, end - Vector2(arriving) * reach
    shares = (index / _CURVE_SAMPLES for index in range(_CURVE_SAMPLES + 1))
    return [(a * (1 - t) + b * t) * 3 * t * (1 - t) + end * t**3 for t in shares]


def _directions(points: Sequence[Vector2]) -> list[Vector2]:
    """At each point, the direction halfway between the step to it and the step from it."""
    steps = [(after - before).normalize() for before, after in pairwise(points)]
    return [(a + b).normalize() for a, b in pairwise([steps[0], *steps, steps[-1]])]


def _turntable_size(board: VlacekBoard) -> float:
    """It may reach over the square that leads to it, but not over one of another stretch."""
    others = set(board.cells) - set(board.line[-2:])
    is_cramped = any(math.dist(cell, board.line[-1]) <= 1 for cell in others)
    return _CRAMPED_TURNTABLE_SIZE if is_cramped else _TURNTABLE_SIZE


class Polyline:
    """A line of points, measured along its length."""

    def __init__(self, points: Iterable[Vector2]) -> None:
        self.points = list(points)
        self._marks = [0.0, *accumulate(a.distance_to(b) for a, b in pairwise(self.points))]
        self.length = self._marks[-1]

    def point(self, distance: float) -> Vector2:
        distance = min(max(distance, 0), self.length)
        index = min(bisect(self._marks, distance), len(self.points) - 1)
        before, after = self._marks[index - 1 : index + 1]
        share = (distance - before) / (after - before) if after > before else 0
        return self.points[index - 1].lerp(self.points[index], share)

    def direction(self, distance: float, wheelbase: float = 0.1) -> Vector2:
        chord = self.point(distance + wheelbase / 2) - self.point(distance - wheelbase / 2)
        return chord.normalize() if chord else Vector2(1, 0)


class TakenGround:
    """Remembers which ground is taken, as discs."""

    def __init__(self) -> None:
        self._discs: defaultdict[tuple[int, int], list[tuple[Vector2, float]]] = defaultdict(list)

    def take(self, centre: Vector2, radius: float) -> None:
        for cell in self._cells(centre, radius):
            self._discs[cell].append((centre, radius))

    def is_free(self, centre: Vector2, radius: float) -> bool:
        return not any(
            centre.distance_to(other) < radius + reach
            for cell in self._cells(centre, radius)
            for other, reach in self._discs.get(cell, ())
        )

    def nearest(self, wanted: Vector2, radius: float) -> Vector2:
        """Free ground close to `wanted`, or `wanted` itself if there is none."""
        around = (wanted + Vector2(ring / 8, 0).rotate(30 * turn) for ring in range(10) for turn in range(12))
        return next((spot for spot in around if self.is_free(spot, radius)), wanted)

    @staticmethod
    def _cells(centre: Vector2, radius: float) -> Iterable[tuple[int, int]]:
        x, y = centre
        columns = range(math.floor(x - radius), math.floor(x + radius) + 1)
        return product(columns, range(math.floor(y - radius), math.floor(y + radius) + 1))


class Lake(NamedTuple):
    outline: list[Vector2]
    """The water reaches SHORE beyond this."""
    shark: Vector2


class VlacekLayout:
    def __init__(self, board: VlacekBoard) -> None:
        self.board = board
        self.spots = [Vector2(cell) for cell in board.cells]
        self.outward = _directions(self.spots[: board.terminus + 1])
        """Which way a train that is heading out faces on each square."""
        self.ground = TakenGround()
        self._links: dict[tuple[int, int], list[Vector2]] = {}
        self.main_line = self._lay(range(ARROW, board.terminus + 1), self.outward[ARROW:])
        self.side_lines = []
        for squares in board.side_routes:
            directions = _directions([self.spots[square] for square in squares])
            self.outward += directions[1:-1]
            self.side_lines.append(self._lay(squares, directions))
        self.turntable_size = _turntable_size(board)
        self.ground.take(self.spots[board.terminus], _TURNTABLE_RADIUS)
        self._place_station()
        self.posts = {square: self._place_post(square) for square in (*board.signals, *board.brakes)}
        """Where the sign stands while a train is held on a signal or a brake."""
        routes = zip(board.side_tracks, self.side_lines, strict=True)
        self.lakes = [self._place_lake(line) for track, line in routes if track.kind == "doksy"]
        corners = [
            *self.spots,
            *self.bays,
            *(lake.shark for lake in self.lakes),
            self.hall - self.outward[STATION] * 0.2,
        ]
        first, *others = (FRect(spot, (0, 0)).inflate(2 * _MARGIN, 2 * _MARGIN) for spot in corners)
        self.bounds = first.unionall(others)

    def spot(self, square: int, seat: int) -> Vector2:
        """The station is one square, in which each seat has a bay of its own."""
        return self.bays[seat] if square == STATION else self.spots[square]

    def facing(self, square: int, homeward: bool, *, turning_off: bool = False) -> Vector2:
        if turning_off:
            ahead = self.spots[self.board.step(square, homeward, turn_off=True)]
            return (ahead - self.spots[square]).normalize()
        return -self.outward[square] if homeward else self.outward[square]

    def link(self, origin: int, target: int, seat: int) -> list[Vector2]:
        """The rails from one square to a neighbour."""
        if STATION in (origin, target):
            return self.sidings[seat] if origin == STATION else self.sidings[seat][::-1]
        return self._links[origin, target]

    def rails(self, squares: Sequence[int], seat: int) -> Polyline:
        links = (self.link(origin, target, seat)[1:] for origin, target in pairwise(squares))
        return Polyline([self.spot(squares[0], seat), *(point for link in links for point in link)])

    def _lay(self, squares: Sequence[int], directions: Sequence[Vector2]) -> Polyline:
        for (a, leaving), (b, arriving) in pairwise(zip(squares, directions, strict=True)):
            link = curve(self.spots[a], leaving, self.spots[b], arriving)
            self._links[a, b], self._links[b, a] = link, link[::-1]
            self.ground.take(link[_CURVE_SAMPLES // 2], _RAILS_RADIUS)
            self.ground.take(self.spots[a], _SQUARE_RADIUS)
            self.ground.take(self.spots[b], _SQUARE_RADIUS)
        return self.rails(squares, SEATS[0])

    def _place_station(self) -> None:
        """Put the station behind the arrow, or on the nearest free ground if that is taken."""
        arrow, leaving = self.spots[ARROW], self.outward[STATION]
        axes = sorted(map(Vector2, _AXES), key=lambda axis: -axis.dot(leaving))
        for distance, axis in ((_ARROW_TO_YARD + extra, axis) for extra in count() for axis in axes):
            self.yard = arrow - axis * distance
            self.hall = self.yard - axis * _YARD_TO_HALL
            across = axis.rotate(90)
            self.bays = [self.yard + across * (seat - (len(SEATS) - 1) / 2) for seat in SEATS]
            site = [*self.bays, *(self.hall + across * side for side in (-1, 0, 1))]
            if all(self.ground.is_free(spot, _STATION_NEEDS) for spot in site):
                break
        self.outward[STATION] = axis
        self.sidings = [[bay, *curve(bay + axis * 0.3, axis, arrow, axis)] for bay in self.bays]
        for spot in site:
            self.ground.take(spot, _STATION_RADIUS)
        for siding in self.sidings:
            for spot in siding[::4]:
                self.ground.take(spot, _SIDING_RADIUS)

    def _place_post(self, square: int) -> Vector2:
        around = (self.spots[square] + Vector2(_POST_DISTANCE, 0).rotate(it) for it in _POST_DEGREES)
        spot = next(
            (it for it in around if self.ground.is_free(it, _POST_NEEDS)), self.spots[square] + (0.5, 0.5)
        )
        self.ground.take(spot, _POST_RADIUS)
        return spot

    def _place_lake(self, track: Polyline) -> Lake:
        """Put the lake under the whole side track except its ends, which stay on dry land."""
        count = round(track.length * 2)
        outline = [track.point(1 + (track.length - 2) * index / count) for index in range(count + 1)]
        shark = self.ground.nearest(sum(track.points, Vector2()) / len(track.points), _SHARK_NEEDS)
        outline += [outline[-1].lerp(shark, 0.8), outline[0].lerp(shark, 0.8)]
        for spot in outline:
            for step in range(math.ceil(reach := spot.distance_to(shark))):
                self.ground.take(spot.lerp(shark, step / reach), _LAKE_RADIUS)
        self.ground.take(shark, _LAKE_RADIUS)
        return Lake(outline, shark)
