"""Tells when the presses that run on from a game have stopped."""

from collections.abc import Callable

from pygame import Rect

from game.ui.input.intents import Confirm, Hover, Intent, Touch

QUIET_SECONDS = 1.2
LONG_QUIET_SECONDS = 2.5
"""For the key that confirms, and a finger where a button is about to appear: a slow rhythm would hit it."""


class InputGuard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._quiet_at = clock() + LONG_QUIET_SECONDS  # Nobody knows yet where the fingers are.

    @property
    def has_stopped(self) -> bool:
        return self._clock() >= self._quiet_at

    def notice(self, intent: Intent, buttons: Rect) -> bool:
        """Returns whether it was a press. Letting go counts too, as the loop keeps some presses back."""
        if isinstance(intent, Hover) or (isinstance(intent, Touch) and intent.phase == "move"):
            return False
        would_hit = (
            buttons.collidepoint(intent.at) if isinstance(intent, Touch) else isinstance(intent, Confirm)
        )
        self._quiet_at = self._clock() + (LONG_QUIET_SECONDS if would_hit else QUIET_SECONDS)
        return True
