"""The operator's way out."""

import math
from collections.abc import Callable
from functools import partial

from game.i18n import _, ngettext
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog
from game.storage.kiosk import PIN_LENGTHS, Kiosk
from game.ui.drawing import theme
from game.ui.drawing.layout import cut_top, grid
from game.ui.input.intents import Command, Intent, Typed
from game.ui.widgets import Button, Label, Widget

FREE_TRIES = 3
FIRST_PAUSE, LONGEST_PAUSE = 30, 900
_DIGITS = "1234567890"


class Lock:
    """Counts wrong tries for as long as the program runs, so closing the page does not end a pause."""

    def __init__(self, kiosk: Kiosk, clock: Callable[[], float]) -> None:
        self._kiosk = kiosk
        self._clock = clock
        self._wrong_tries = 0
        self._next_pause = FIRST_PAUSE
        self._barred_until = 0.0

    @property
    def seconds_to_wait(self) -> int:
        return max(0, math.ceil(self._barred_until - self._clock()))

    def opens_with(self, pin: str) -> bool:
        if self.seconds_to_wait:
            return False
        if self._kiosk.opens_with(pin):
            return True
        self._wrong_tries += 1
        if self._wrong_tries >= FREE_TRIES:
            self._barred_until = self._clock() + self._next_pause
            self._next_pause = min(2 * self._next_pause, LONGEST_PAUSE)
        return False


class PinPage(Dialog):
    """It takes no text, so that the number row gives digits on every layout."""

    def __init__(self, app: App, lock: Lock) -> None:
        super().__init__(app)
        self._lock = lock
        self._pin = ""
        self._was_wrong = False
        self._wait = lock.seconds_to_wait
        self.focus = "enter"

    def update(self, seconds: float) -> None:
        if self._wait != self._lock.seconds_to_wait:
            self._wait = self._lock.seconds_to_wait
            self.refresh()

    def build(self) -> list[Widget]:
        px, wait = self.screen.px, self._lock.seconds_to_wait
        widgets, room = self.sheet(_("PIN"), 420, 420)
        if wait:
            message = ngettext("Wait {count} second", "Wait {count} seconds", wait).format(count=wait)
        else:
            message = "•" * len(self._pin) or (_("That was not the PIN") if self._was_wrong else "")
        widgets.append(
            Label(
                cut_top(room, px(44), px(8)), message, 24, theme.INK if self._pin else theme.DANGER, bold=True
            )
        )
        *digits, erase, zero, enter = grid(room, 3, 4, px(6))
        for digit, cell in zip(_DIGITS, [*digits, zero], strict=True):
            widgets.append(
                Button(cell, digit, partial(self._type, digit), None, digit, size=26, enabled=not wait)
            )
        return [
            *widgets,
            Button(erase, "erase", self._erase, "icons/backspace"),
            Button(enter, "enter", self._enter, "icons/check", style="primary", enabled=not wait),
        ]

    def on_other(self, intent: Intent) -> None:
        if isinstance(intent, Typed):
            self._type(intent.text)
        elif intent == Command("erase"):
            self._erase()
        else:
            super().on_other(intent)
        self.refresh()

    def _type(self, digit: str) -> None:
        self._pin = (self._pin + digit)[: PIN_LENGTHS[-1]]

    def _erase(self) -> None:
        self._pin = self._pin[:-1]

    def _enter(self) -> None:
        if self._pin and self._lock.opens_with(self._pin):
            self.app.quit()
        self._was_wrong, self._pin = bool(self._pin), ""
