"""How a train moves, put together from the shared motions. Every tick leaves it at rest when `t` is 1."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Vector2

from game.games.vlacek.board import STATION
from game.games.vlacek.view.pieces import Puff, Sign, TrainPiece, VlacekPieces, pose_at
from game.ui.board import motions
from game.ui.board.motions import Tick
from game.ui.board.pose import Pose
from game.ui.drawing import easing

# Lengths are in board units.
_PUFF_SPACING = 0.36
_STEAM_LENGTH = 1.7
"""How far the trail of steam reaches behind a train."""
_WHEELBASE = 0.5
_STEERING_LENGTH = 0.35
"""Over this much of each end of a run, a train turns between its resting direction and that of the rails."""
_HOP_HEIGHT, _SECOND_HOP_HEIGHT = 0.28, 0.08
_LEAP_HEIGHT, _LEAP_REACH = 0.9, 1
_SPRAY_REACH, _SPRAY_SAG = 0.75, 0.3
_SPRAY_DEGREES = range(-30, 211, 40)

# These say when something happens within its motion, as shares of the time.
_STEAM_THINS = 0.8
_FIRST_HOP_LANDS = 0.6
_SIGN_IS_GROWN = 0.5

_EASED_SHARE = 0.65
"""A run is this much speeding up and slowing down, and the rest an even speed."""
_SIGN_SWELL = 0.6


def _steer(start: Vector2, end: Vector2, share: float) -> Vector2:
    """Turn from one direction towards another by the shorter way round."""
    return start.rotate(((start.angle_to(end) + 180) % 360 - 180) * share)


class TrainRun:
    """Drives a train along some squares, forwards or backwards. It leaps over the trains in its way."""

    def __init__(self, pieces: VlacekPieces, seat: int, squares: Sequence[int], *, backing: bool) -> None:
        self._pieces, self._train, self._backing = pieces, pieces.trains[seat], backing
        self._rails = pieces.layout.rails(squares, seat)
        self._aside = self._train.pose.spot - self._rails.points[0]
        """After a duel the train starts beside the rails."""
        self._first_facing = self._train.facing
        self._last_facing = pieces.layout.facing(squares[-1], self._train.homeward)
        self._train.square = squares[-1]
        taken = {it.square for it in pieces.trains.values()} - {STATION, squares[0], squares[-1]}
        self._in_the_way = [pieces.layout.spots[it] for it in squares if it in taken]

    def tick(self, t: float) -> None:
        rails, train = self._rails, self._train
        distance = rails.length * easing.mix(t, easing.smooth(t), _EASED_SHARE)
        spot = rails.point(distance) + self._aside * (1 - t)
        nearest = min([_LEAP_REACH, *map(spot.distance_to, self._in_the_way)]) / _LEAP_REACH
        train.pose = replace(pose_at(spot), lift=_LEAP_HEIGHT * (1 - nearest**3))
        train.facing = self._facing(distance)
        # Steam thins out as the train brakes, so that none is left when it stands.
        trail = _STEAM_LENGTH * (1 - easing.part(t, _STEAM_THINS, 1))
        marks = (index * _PUFF_SPACING for index in range(math.ceil(distance / _PUFF_SPACING)))
        self._pieces.puffs = [
            Puff(rails.point(it), (distance - it) / trail) for it in marks if distance - it < trail
        ]
        if t == 1:
            train.pose, train.facing = pose_at(rails.points[-1]), self._last_facing

    def _facing(self, distance: float) -> Vector2:
        along = self._rails.direction(distance, _WHEELBASE) * (-1 if self._backing else 1)
        along = _steer(self._first_facing, along, easing.part(distance, 0, _STEERING_LENGTH))
        remaining = self._rails.length - distance
        return _steer(self._last_facing, along, easing.part(remaining, 0, _STEERING_LENGTH))


def turn_round(pieces: VlacekPieces, train: TrainPiece) -> Tick:
    """Make half a turn together with the turntable."""
    train.homeward = not train.homeward
    last = pieces.layout.facing(train.square, train.homeward)

    def tick(t: float) -> None:
        train.facing = last.rotate(180 * (easing.smooth(t) - 1))
        pieces.turntable = train.facing if t < 1 else None

    return tick


def jolt(train: TrainPiece, reach: float) -> Tick:
    """Rock to and fro along the rails."""
    return motions.play([train], partial(motions.rock, reach=train.facing * reach, swings=2))


def bounce(train: TrainPiece, end: Pose | None = None) -> Tick:
    """Make a large hop and a small one, on the spot or over to `end`."""

    def motion(pose: Pose, t: float) -> Pose:
        if end:
            pose = motions.slide(pose, easing.slow_down(t), end)
        pose = motions.hop(pose, easing.part(t, 0, _FIRST_HOP_LANDS), _HOP_HEIGHT)
        return motions.hop(pose, easing.part(t, _FIRST_HOP_LANDS, 1), _SECOND_HOP_HEIGHT)

    return motions.play([train], motion)


def spray(pieces: VlacekPieces, train: TrainPiece, colour: str) -> Tick:
    """Send out a burst of steam, sparks or water."""
    drifts = [Vector2(_SPRAY_REACH, 0).rotate(-degrees) for degrees in _SPRAY_DEGREES]

    def tick(t: float) -> None:
        source = Vector2(train.pose.spot)
        pieces.puffs = [Puff(source, t, colour, (it.x, it.y + _SPRAY_SAG)) for it in drifts if t < 1]

    return tick


def steer(train: TrainPiece, facing: Vector2) -> Tick:
    start = train.facing

    def tick(t: float) -> None:
        train.facing = _steer(facing, start, 1 - easing.smooth(t))

    return tick


def raise_sign(train: TrainPiece, sign: Sign) -> Tick:
    def tick(t: float) -> None:
        train.sign, train.sign_scale = sign, easing.overshoot(easing.part(t, 0, _SIGN_IS_GROWN))

    return tick


def pulse_sign(train: TrainPiece) -> Tick:
    """Let the sign swell and shrink again, so that players look at it."""

    def tick(t: float) -> None:
        train.sign_scale = 1 + _SIGN_SWELL * easing.arc(t)

    return tick
