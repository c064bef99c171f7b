"""The ways in which a piece can move.

A motion takes a pose and the share `t` of its time that has passed, and returns the pose for that moment.
It adds to the pose that it is given, so motions combine: `hop(slide(start, t, end), t, height=1)` is a
jump from one square to another. At `t` = 1 a motion returns the given pose, unless it says otherwise.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace

from pygame import Vector2

from game.ui.board.offer import Spot
from game.ui.board.pose import Piece, Pose
from game.ui.drawing import easing

Motion = Callable[[Pose, float], Pose]
Tick = Callable[[float], None]
"""What a beat calls in each frame, with the share of its time that has passed."""


def between(start: Spot, end: Spot, share: float) -> Spot:
    return easing.mix(start[0], end[0], share), easing.mix(start[1], end[1], share)


def slide(pose: Pose, t: float, end: Pose) -> Pose:
    """Move in a straight line, in front of the other pieces, and finish in the pose `end`."""
    if t == 1:
        return end
    scale, lift = easing.mix(pose.scale, end.scale, t), easing.mix(pose.lift, end.lift, t)
    return Pose(between(pose.spot, end.spot, t), scale, lift, in_front=True)


def hop(pose: Pose, t: float, height: float, times: int = 1) -> Pose:
    """Rise and fall in an arc."""
    return replace(pose, lift=pose.lift + height * easing.arc(t * times % 1))


def somersault(pose: Pose, t: float, *, clockwise: bool) -> Pose:
    """Turn over once."""
    degrees = 360 * easing.smooth(t) % 360
    return replace(pose, lean=pose.lean + (degrees if clockwise else -degrees))


def tip(pose: Pose, t: float, degrees: float) -> Pose:
    """Lean to one side and straighten up again."""
    return replace(pose, lean=pose.lean + degrees * easing.arc(t))


def waddle(pose: Pose, t: float, degrees: float, steps: int) -> Pose:
    """Lean to the other side with each step."""
    return pose if t == 1 else replace(pose, lean=pose.lean + degrees * math.sin(math.pi * t * steps))


def wobble(pose: Pose, t: float, degrees: float, swings: int) -> Pose:
    """Lean from side to side, less each time."""
    return replace(pose, lean=pose.lean + degrees * easing.wobble(t, swings))


def rock(pose: Pose, t: float, reach: Vector2, swings: int) -> Pose:
    """Move to and fro along `reach`, less each time."""
    x, y = pose.spot + reach * easing.wobble(t, swings)
    return replace(pose, spot=(x, y))


def crouch(pose: Pose, t: float, depth: float) -> Pose:
    """Flatten by the share `depth`, and finish flattened."""
    return replace(pose, squash=pose.squash + depth * t)


def squash(pose: Pose, t: float, depth: float) -> Pose:
    """Flatten and recover, as on landing. A negative `depth` stretches the piece instead."""
    return crouch(pose, easing.arc(t), depth)


def jiggle(pose: Pose, t: float, depth: float, swings: int) -> Pose:
    """Flatten and stretch in turn, less each time."""
    return crouch(pose, easing.wobble(t, swings), depth)


def drop_in(pose: Pose, t: float, height: float) -> Pose:
    """Appear by falling onto the board while growing from nothing."""
    return replace(pose, scale=pose.scale * easing.slow_down(t), lift=pose.lift + height * (1 - t * t))


def pop_up(pose: Pose, t: float) -> Pose:
    """Appear by growing from nothing, a little too far at first."""
    return replace(pose, scale=pose.scale * easing.overshoot(t))


def play(pieces: Iterable[Piece], motion: Motion) -> Tick:
    """A tick that moves each of the pieces, starting from the pose that it has now."""
    starts = [(piece, piece.pose) for piece in pieces]

    def tick(t: float) -> None:
        for piece, start in starts:
            piece.pose = motion(start, t)

    return tick


def together(*ticks: Tick) -> Tick:
    """A tick that calls all of `ticks`, in this order."""

    def tick(t: float) -> None:
        for each in ticks:
            each(t)

    return tick


def section(whole: Tick, index: int, count: int) -> Tick:
    """One of `count` equal parts of `whole`, so that each part can be a beat with its own sound."""
    return lambda t: whole((index + t) / count)
