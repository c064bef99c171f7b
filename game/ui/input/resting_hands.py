"""Tells a finger that presses alone from a hand that rests on the glass."""

from pygame import Vector2

from game.ui.drawing.layout import TOUCH, Screen
from game.ui.input.intents import MOUSE, Confirm, Intent, Touch

_PALM = 3 * TOUCH
_LANDING_SECONDS = 0.3
"""The parts of a hand or an arm come down within this time of each other."""


class Contacts:
    """Follows everything that touches the glass, whichever page is on top."""

    def __init__(self) -> None:
        self.crowded: set[object] = set()
        """The pointers that came down with or beside another, or stayed down while somebody played on."""
        self._down: dict[object, tuple[Vector2, float]] = {}

    def follow(self, intent: Intent, screen: Screen, now: float) -> None:
        if intent == Confirm(down=True):
            self.crowded.update(self._down)
        if not isinstance(intent, Touch):
            return
        pointer = intent.pointer
        if intent.phase == "down":
            self._down.pop(pointer, None)
            self.crowded = set(self._down)
            if any(
                at.distance_to(intent.at) < screen.px(_PALM) or now - since < _LANDING_SECONDS
                for at, since in self._down.values()
            ):
                self.crowded.add(pointer)
            if pointer != MOUSE:
                self._down[pointer] = (intent.at, now)
        elif intent.phase == "up":
            self._down.pop(pointer, None)
