"""Keeps a game at the speed `instant` from flickering."""

import math
from collections.abc import Callable

_SECONDS_FOR_A_PICTURE = 0.2
"""A flash takes two pictures, so there are fewer than three in a second."""


class FlashGuard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._last_picture = -math.inf
        self._is_one_owed = False

    def should_draw(self, *, has_changed: bool, is_rushing: bool) -> bool:
        """Ask in each frame. While actions rush by unanimated, most of their pictures are left out."""
        self._is_one_owed |= has_changed
        if not self._is_one_owed or (
            is_rushing and self._clock() - self._last_picture < _SECONDS_FOR_A_PICTURE
        ):
            return False
        self._last_picture, self._is_one_owed = self._clock(), False
        return True
