"""How a piece moves, put together from the shared motions. `t` is the share of the time that has passed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Vector2

from game.games.mensch.view.pieces import Pawn, Spring
from game.ui.board import motions
from game.ui.board.motions import Tick
from game.ui.board.offer import Spot
from game.ui.board.pose import Pose
from game.ui.drawing import easing

# Heights are in board units.
STEP_HEIGHT = 0.36
ENTER_HEIGHT = 1.0
_PUSHED_HEIGHT = 0.45
_PERCH_HEIGHT = 0.5
"""How high a piece is when it has come down on another."""
_CHEER_HEIGHT = 0.28
_BOUNCE_HEIGHT = 0.3
_LEAP_HEIGHT, _LEAP_HEIGHT_PER_UNIT = 0.8, 0.14

# These are the shares by which a piece is flattened or stretched.
_LANDING_SQUASH = 0.2
_SITTER_SQUASH = 0.25
_CROUCH_SQUASH = 0.35
_HOP_STRETCH = 0.1
_BOUNCE_STRETCH = 0.14

_HOP_DEGREES = 10
_CHEER_DEGREES = 14
_HEAD_SHAKE_DEGREES = 12

# These say when something happens within its motion, as shares of the time.
_HOP_LANDS = 0.78
_PERCH_RISES = (0.3, 0.8)
_SITTER_GIVES_WAY = 0.75
_PUSHER_LANDS = 0.4
_LEAP_TAKES_OFF = 0.22
# These two are shares of a leap's time in the air.
_SOMERSAULT_LASTS = (0.15, 0.85)
_SPRING_RESTS = 0.45

_SPRING_LENGTH, _SPRING_STRETCH = 0.3, 0.7


def hop(pawn: Pawn, origin: Spot, target: Spot, height: float, t: float) -> None:
    """Hop to another square, stretched in the air and flattened on landing."""
    flight, rightward = easing.part(t, 0, _HOP_LANDS), max(-1, min(1, target[0] - origin[0]))
    pose = motions.hop(motions.slide(Pose(origin), flight, Pose(target)), flight, height)
    pose = motions.tip(motions.squash(pose, flight, -_HOP_STRETCH), flight, _HOP_DEGREES * rightward)
    pawn.pose = motions.squash(pose, easing.part(t, _HOP_LANDS, 1), _LANDING_SQUASH)


def leap(pawn: Pawn, origin: Spot, target: Spot, t: float) -> None:
    """Press the spring down, then fly in an arc with a somersault."""
    flight = easing.part(t, _LEAP_TAKES_OFF, 1)
    if flight:
        pose = motions.slide(Pose(origin), flight, Pose(target))
        pose = motions.hop(pose, flight, _leap_height(origin, target))
        turned = easing.part(flight, *_SOMERSAULT_LASTS)
        pawn.pose = motions.somersault(pose, turned, clockwise=target[0] >= origin[0])
    else:
        pawn.pose = motions.crouch(Pose(origin), easing.slow_down(t / _LEAP_TAKES_OFF), _CROUCH_SQUASH)
    pawn.glad = 0 < flight < 1
    recoil = easing.part(flight, 0, _SPRING_RESTS)
    length = _SPRING_LENGTH + _SPRING_STRETCH * easing.arc(recoil)
    pawn.spring = Spring(origin, length) if 0 < recoil < 1 else None


def _leap_height(origin: Spot, target: Spot) -> float:
    return _LEAP_HEIGHT + _LEAP_HEIGHT_PER_UNIT * Vector2(origin).distance_to(target)


def perch(pawn: Pawn, sitters: Sequence[Pawn], t: float) -> None:
    """Call this after `hop` or `leap`, so that the piece ends on top of a sitter and does not hide it."""
    for sitter in sitters:
        pawn.pose = replace(pawn.pose, lift=pawn.pose.lift + _PERCH_HEIGHT * easing.part(t, *_PERCH_RISES))
        pressed = easing.part(t, _SITTER_GIVES_WAY, 1)
        sitter.pose = motions.crouch(Pose(sitter.pose.spot), pressed, _SITTER_SQUASH)


def push(pusher: Pawn, pawn: Pawn, origin: Spot, target: Spot, t: float) -> None:
    """The pusher drops from its perch, and the piece below hops on with its arms in the air."""
    falling = Pose(origin, lift=_PERCH_HEIGHT * (1 - easing.part(t, 0, _PUSHER_LANDS) ** 2))
    pusher.pose = motions.squash(falling, easing.part(t, _PUSHER_LANDS, 1), _LANDING_SQUASH)
    hop(pawn, origin, target, _PUSHED_HEIGHT, t)
    pawn.glad = True


def settle(pawn: Pawn) -> Tick:
    """Come to rest after a move."""
    return motions.play([pawn], partial(motions.jiggle, depth=-_HOP_STRETCH, swings=1))


def bounce(pawn: Pawn) -> Tick:
    """Bounce twice on a springboard, whose coil comes up to show that it is one."""

    def motion(pose: Pose, t: float) -> Pose:
        pose = motions.hop(pose, t, _BOUNCE_HEIGHT * (1 - t), times=2)
        return motions.jiggle(pose, t, -_BOUNCE_STRETCH, swings=2)

    def spring_up(t: float) -> None:
        pawn.spring = Spring(spot, _SPRING_LENGTH + pawn.pose.lift) if 0 < t < 1 else None

    spot = pawn.pose.spot
    return motions.together(motions.play([pawn], motion), spring_up)


def cheer(pawns: Sequence[Pawn]) -> Tick:
    """Hop twice for joy. The smile stays until `stop_cheering`, so that reduced motion shows it too."""

    def motion(pose: Pose, t: float) -> Pose:
        return motions.wobble(motions.hop(pose, t, _CHEER_HEIGHT, times=2), t, _CHEER_DEGREES, swings=1)

    def smile(t: float) -> None:
        for pawn in pawns:
            pawn.glad, pawn.sparkle = True, t

    return motions.together(motions.play(pawns, motion), smile)


def stop_cheering(pawns: Sequence[Pawn]) -> Tick:
    def tick(_t: float) -> None:
        for pawn in pawns:
            pawn.glad, pawn.sparkle = False, 0

    return tick


def shake_heads(pawns: Sequence[Pawn]) -> Tick:
    """Show that these pieces cannot move."""
    return motions.play(pawns, partial(motions.wobble, degrees=_HEAD_SHAKE_DEGREES, swings=2))
