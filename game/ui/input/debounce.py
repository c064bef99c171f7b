"""The second half of a double click, or a child's drumming, must not land on the page that comes up."""

import math
from collections.abc import Callable

from pygame import Vector2

from game.ui.drawing.layout import TOUCH, Screen
from game.ui.input.intents import Intent, Touch

REPEAT_SECONDS = 0.5
_LONGEST_DRUMMING = 4


class TapDebouncer:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._tapped = self._changed = -math.inf
        self._at = Vector2()

    def page_changed(self) -> None:
        self._changed = self._clock()

    def is_repeat(self, intent: Intent, screen: Screen) -> bool:
        """Whether a touch only repeats one that was meant for the page before."""
        if not (isinstance(intent, Touch) and intent.phase == "down"):
            return False
        now = self._clock()
        repeats = now - self._tapped < REPEAT_SECONDS and intent.at.distance_to(self._at) < screen.px(
            TOUCH / 2
        )
        self._tapped, self._at = now, intent.at
        if not repeats:
            self._changed = -math.inf
        return now - self._changed < _LONGEST_DRUMMING
