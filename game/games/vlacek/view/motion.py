"""The ways in which a train can move. Each gives a tick, which leaves it at rest when called with 1."""

import math
from collections.abc import Callable, Sequence

from pygame import Vector2

from game.games.vlacek.view.pieces import Piece, Pieces, Puff
from game.ui import easing

Tick = Callable[[float], None]

_PUFF_SPACING, _PUFF_LIFE = 0.36, 1.7
"""In board units of the way."""


def _swing(start: Vector2, end: Vector2, share: float) -> Vector2:
    """From one direction to another by the shorter way round."""
    return start.rotate(((start.angle_to(end) + 180) % 360 - 180) * share)


class Run:
    """A train's way along some squares, forwards or backing."""

    def __init__(self, pieces: Pieces, seat: int, squares: Sequence[int], *, backing: bool) -> None:
        self._pieces, self._train, self._backing = pieces, pieces.trains[seat], backing
        self._route = pieces.layout.route(squares, seat)
        self._aside = self._train.spot - self._route.points[0]
        self._first = self._train.facing
        self._last = pieces.layout.facing(squares[-1], self._train.homeward)
        self._train.square = squares[-1]

    def tick(self, t: float) -> None:
        route, train = self._route, self._train
        distance = self._distance(t)
        train.spot = route.point(distance) + self._aside * (1 - t)
        train.facing = self._facing(distance)
        # Steam thins out as the train brakes, so that none is left when it stands.
        life = _PUFF_LIFE * (1 - easing.part(t, 0.8, 1))
        marks = (index * _PUFF_SPACING for index in range(math.ceil(distance / _PUFF_SPACING)))
        self._pieces.puffs = [
            Puff(route.point(it), (distance - it) / life) for it in marks if distance - it < life
        ]
        if t == 1:
            train.spot, train.facing = route.points[-1], self._last

    def _distance(self, t: float) -> float:
        return self._route.length * (0.35 * t + 0.65 * easing.smooth(t))

    def _facing(self, distance: float) -> Vector2:
        along = self._route.direction(distance, wheelbase=0.5) * (-1 if self._backing else 1)
        along = _swing(self._first, along, easing.part(distance, 0, 0.35))
        return _swing(self._last, along, easing.part(self._route.length - distance, 0, 0.35))


def turn_round(pieces: Pieces, train: Piece) -> Tick:
    train.homeward = not train.homeward
    last = pieces.layout.facing(train.square, train.homeward)

    def tick(t: float) -> None:
        train.facing = last.rotate(180 * (easing.smooth(t) - 1))
        pieces.deck = train.facing if t < 1 else None

    return tick


def jolt(train: Piece, reach: float) -> Tick:
    """Rock to and fro on the spot."""
    spot = train.spot

    def tick(t: float) -> None:
        train.spot = spot + train.facing * reach * easing.wobble(t, 2)

    return tick


def hop(train: Piece) -> Tick:
    def tick(t: float) -> None:
        train.hop = 0.28 * easing.arc(easing.part(t, 0, 0.6)) + 0.08 * easing.arc(easing.part(t, 0.6, 1))

    return tick


def slide(train: Piece, target: Vector2) -> Tick:
    origin = train.spot

    def tick(t: float) -> None:
        train.spot = target + (origin - target) * (1 - easing.slow_down(t))

    return tick


def spray(pieces: Pieces, train: Piece, colour: str) -> Tick:
    """A burst of steam, sparks or water."""
    drifts = [Vector2(0.75, 0).rotate(-degrees) for degrees in range(-30, 211, 40)]

    def tick(t: float) -> None:
        pieces.puffs = [Puff(train.spot, t, colour, (it.x, it.y + 0.3)) for it in drifts if t < 1]

    return tick


def pin(train: Piece, badge: str) -> Tick:
    def tick(t: float) -> None:
        train.badge, train.badge_size = badge, easing.overshoot(easing.part(t, 0, 0.5))

    return tick


def throb(train: Piece) -> Tick:
    """Draw the eye to the badge."""

    def tick(t: float) -> None:
        train.badge_size = 1 + 0.6 * easing.arc(t)

    return tick


def together(*ticks: Tick) -> Tick:
    def tick(t: float) -> None:
        for each in ticks:
            each(t)

    return tick


def stretch(whole: Tick, index: int, count: int) -> Tick:
    """One of `count` equal parts of a motion."""
    return lambda t: whole((index + t) / count)
