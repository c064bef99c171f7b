"""Entering the operator's PIN, and choosing a new one."""

import math
from collections.abc import Callable
from functools import partial

from game.i18n import _, ngettext
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog
from game.speech.sentences import sentences
from game.storage.kiosk import PIN_LENGTHS, Kiosk, seal_pin
from game.ui.drawing import theme
from game.ui.drawing.layout import cut_bottom, cut_top, grid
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
            self._wrong_tries, self._next_pause = 0, FIRST_PAUSE
            return True
        self._wrong_tries += 1
        if self._wrong_tries >= FREE_TRIES:
            self._barred_until = self._clock() + self._next_pause
            self._next_pause = min(2 * self._next_pause, LONGEST_PAUSE)
        return False


class PinPage(Dialog):
    """It takes no text, so that the number row gives digits on every layout."""

    def __init__(self, app: App, title: str, note: str = "") -> None:
        super().__init__(app)
        self.title, self.note, self.complaint = title, note, ""
        self.is_barred = False
        self._pin = ""
        self.focus = "enter"

    def take_pin(self, pin: str) -> None:
        raise NotImplementedError

    @property
    def speech(self) -> str:
        return "" if self.is_barred else self.complaint or sentences(self.title, self.note)

    def build(self) -> list[Widget]:
        px, wait = self.screen.px, self.is_barred
        widgets, room = self.sheet(self.title, 460, 460)
        if self.note:
            widgets.append(Label(cut_bottom(room, px(44), px(6)), self.note, 14, theme.SOFT_INK))
        message, ink = ("•" * len(self._pin), theme.INK) if self._pin else (self.complaint, theme.DANGER)
        widgets.append(Label(cut_top(room, px(44), px(8)), message, 24, ink, bold=True))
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
        if not self.is_barred:
            self._pin = (self._pin + digit)[: PIN_LENGTHS[-1]]

    def _erase(self) -> None:
        self._pin = self._pin[:-1]

    def _enter(self) -> None:
        pin, self._pin = self._pin, ""
        if pin:
            self.take_pin(pin)


class UnlockPage(PinPage):
    def __init__(self, app: App, lock: Lock, opened: Callable[[], None]) -> None:
        super().__init__(app, _("PIN"))
        self._lock, self._opened, self._wait = lock, opened, 0
        self.update(0)

    def update(self, seconds: float) -> None:
        if self._wait != (wait := self._lock.seconds_to_wait):
            words = ngettext("Wait {count} second", "Wait {count} seconds", wait).format(count=wait)
            self._wait, self.is_barred, self.complaint = wait, wait > 0, words if wait else ""
            self.refresh()

    def take_pin(self, pin: str) -> None:
        if self._lock.opens_with(pin):
            self.back()
            self._opened()
        else:
            self.complaint = _("That was not the PIN")


class NewPinPage(PinPage):
    """It asks twice, since a slip would lock the operator out. `chosen` gets the PIN sealed."""

    def __init__(self, app: App, chosen: Callable[[str], None]) -> None:
        note = _(
            "To change the kiosk or leave it, hold the top left corner for 3 seconds and enter this PIN."
        )
        super().__init__(app, _("Choose a PIN"), note)
        self._chosen, self._first = chosen, ""

    def take_pin(self, pin: str) -> None:
        first, self._first, self.title, self.complaint = self._first, "", _("Choose a PIN"), ""
        if pin == first:
            self.back()
            self._chosen(seal_pin(pin))
        elif first:
            self.complaint = _("The two PINs differ")
        elif len(pin) not in PIN_LENGTHS:
            self.complaint = _("A PIN has {few} to {many} digits").format(
                few=PIN_LENGTHS[0], many=PIN_LENGTHS[-1]
            )
        else:
            self._first, self.title = pin, _("Once more")
