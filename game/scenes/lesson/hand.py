"""The hand that shows a learner what to touch."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface, Vector2

from game.ui.drawing import art
from game.ui.drawing.layout import Screen
from game.ui.drawing.theme import PlayerColour

_SIZE, _SWING, _SHORT_OF_THE_MIDDLE = 64, 12, 8
_FINGERTIP = Vector2(-0.09, -0.39)
"""From the middle of the picture, as a share of its size."""
_TAPS, _TAP_SECONDS = 4, 0.8


@dataclass(frozen=True)
class Aim:
    """What the hand points at, and from which side."""

    at: Vector2
    quarters: int

    def place(self, screen: Screen, lift: float = 0) -> Rect:
        size = screen.px(_SIZE)
        offset = Vector2(0, screen.px(_SHORT_OF_THE_MIDDLE + lift * _SWING)) - _FINGERTIP * size
        return Rect(0, 0, size, size).move_to(center=self.at + offset.rotate(90 * self.quarters))

    def area(self, screen: Screen) -> Rect:
        """All that the hand covers while it taps."""
        return self.place(screen).union(self.place(screen, 1))


def aim_at(screen: Screen, at: Vector2, quarters: int, in_use: Sequence[Rect]) -> Aim:
    """The hand comes from the player's side, unless it would leave the window or hide more there."""

    def cost(aim: Aim) -> tuple[bool, int]:
        palm = aim.place(screen).scale_by(0.6)
        return not screen.rect.contains(palm), len(palm.collidelistall(in_use))

    return min((Aim(at, (quarters + turn) % 4) for turn in (0, 3, 1, 2)), key=cost)


class PointingHand:
    """It taps a few times and then rests, so that a lesson that waits draws nothing."""

    def __init__(self) -> None:
        self._seconds_left = 0.0

    @property
    def is_moving(self) -> bool:
        return self._seconds_left > 0

    def wave(self) -> None:
        self._seconds_left = _TAPS * _TAP_SECONDS

    def advance(self, seconds: float) -> None:
        self._seconds_left = max(0, self._seconds_left - seconds)

    def draw(self, surface: Surface, screen: Screen, aim: Aim, colour: PlayerColour) -> None:
        lift = math.sin(math.pi * self._seconds_left / _TAP_SECONDS) ** 2
        hand = art.turned(art.picture("common/tap", screen.px(_SIZE), colour), aim.quarters)
        surface.blit(hand, aim.place(screen, lift))
