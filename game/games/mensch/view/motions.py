"""How a pawn moves. Each motion poses it for the share `t` of its time, and ends with it standing."""

from collections.abc import Sequence

from pygame import Vector2

from game.games.mensch.view.pieces import Pawn
from game.ui import easing
from game.ui.offer import Spot

_WOUND_UP = 0.22
"""The share of a jump that goes into pressing the spring down."""
_PERCH = 0.5
"""How high a pawn is when it comes down on another."""


def hop(pawn: Pawn, origin: Spot, target: Spot, height: float, t: float) -> None:
    flight = easing.part(t, 0, 0.78)
    air = easing.arc(flight)
    pawn.spot = Vector2(origin).lerp(target, flight) if flight < 1 else Vector2(target)
    pawn.lift = height * air
    pawn.squash = 0.2 * easing.arc(easing.part(t, 0.78, 1)) - 0.1 * air
    pawn.lean = 10 * air * max(-1, min(1, target[0] - origin[0]))


def settle(pawn: Pawn, t: float) -> None:
    pawn.rest()
    pawn.squash = -0.1 * easing.wobble(t, 1)


def perch(pawn: Pawn, sitters: Sequence[Pawn], t: float) -> None:
    """Turn a hop or a leap into one that ends on top of whoever stands there, instead of hiding them."""
    for sitter in sitters:
        pawn.lift += _PERCH * easing.part(t, 0.3, 0.8)
        sitter.squash = 0.25 * easing.part(t, 0.75, 1)


def bump(pusher: Pawn, pawn: Pawn, origin: Spot, target: Spot, t: float) -> None:
    """The pusher drops from its perch, and the pawn below pops out with its arms in the air."""
    pusher.lift = _PERCH * (1 - easing.part(t, 0, 0.4) ** 2)
    pusher.squash = 0.2 * easing.arc(easing.part(t, 0.4, 1))
    hop(pawn, origin, target, 0.45, t)
    pawn.glad = True


def cheer(pawns: Sequence[Pawn], t: float) -> None:
    """Two skips for joy. The smile stays to the end, so that it is seen with reduced motion too."""
    for pawn in pawns:
        pawn.glad, pawn.sparkle = True, t
        pawn.lift = 0.28 * easing.arc(2 * t % 1)
        pawn.lean = 14 * easing.wobble(t, 1) if t < 1 else 0


def rest(pawns: Sequence[Pawn], _t: float) -> None:
    for pawn in pawns:
        pawn.rest()


def fidget(pawns: Sequence[Pawn], t: float) -> None:
    """Shake the head: nothing doing."""
    for pawn in pawns:
        pawn.lean = 12 * easing.wobble(t, 2)


def bounce(pawn: Pawn, t: float) -> None:
    """Try the springboard out."""
    pawn.lift = 0.3 * (1 - t) * easing.arc(2 * t % 1)
    pawn.squash = -0.14 * easing.wobble(t, 2)


def leap(pawn: Pawn, origin: Spot, target: Spot, t: float) -> None:
    """Press the spring down, then fly in an arc with a somersault."""
    flight = easing.part(t, _WOUND_UP, 1)
    pawn.spot = Vector2(origin).lerp(target, flight) if flight < 1 else Vector2(target)
    pawn.lift = leap_height(origin, target) * easing.arc(flight)
    pawn.squash = 0 if flight else 0.35 * easing.slow_down(t / _WOUND_UP)
    turn = 360 * easing.smooth(easing.part(flight, 0.15, 0.85)) % 360
    pawn.lean = turn if target[0] >= origin[0] else -turn
    pawn.glad = 0 < flight < 1
    recoil = easing.part(flight, 0, 0.45)
    pawn.coil = (Vector2(origin), 0.3 + 0.7 * easing.arc(recoil)) if 0 < recoil < 1 else None


def leap_height(origin: Spot, target: Spot) -> float:
    return 0.8 + 0.14 * Vector2(origin).distance_to(target)
