"""Sends an idle kiosk to its show, and lets the operator in when its corner is held."""

import time

from pygame import Rect

from game.scenes.kiosk.operator import OperatorPage
from game.scenes.kiosk.pin import Lock, PinPage, UnlockPage
from game.scenes.kiosk.show import Show, show_on, show_page
from game.scenes.kiosk.who_plays import IdlePrompt, WhoPlays
from game.scenes.shared.app import App
from game.scenes.shared.table.page import Table
from game.storage.kiosk import Kiosk
from game.ui.input.intents import Hover, Intent, Touch

CORNER_SECONDS = 3
ANSWER_SECONDS = 15
_CORNER = 64
_RESTING_SECONDS = 8
_OPERATORS_SECONDS = 60
"""The least that the operator may think, however short the idle time is."""


def minute_of_the_day() -> int:
    now = time.localtime()
    return 60 * now.tm_hour + now.tm_min


class KioskWatchdog:
    def __init__(self, app: App, kiosk: Kiosk) -> None:
        self._app = app
        self._kiosk = kiosk
        self._lock = Lock(kiosk, app.clock)
        self._operator: OperatorPage | None = None
        self._last_touched = app.clock()
        self._in_corner: dict[object, float] = {}
        """The pointers that are down in the corner, and since when."""

    def notice(self, intent: Intent) -> None:
        now = self._app.clock()
        if isinstance(intent, Touch):
            side = self._app.screen.px(_CORNER)
            if intent.phase == "up" or not Rect(0, 0, side, side).collidepoint(intent.at):
                held = now - self._in_corner.pop(intent.pointer, now)
                if intent.phase == "up" and CORNER_SECONDS <= held < _RESTING_SECONDS:
                    self._ask_pin()
            elif intent.phase == "down":
                self._in_corner[intent.pointer] = now
        # A magazine that lies on the glass makes it tremble, but is no visitor.
        if not isinstance(intent, Hover) and not (isinstance(intent, Touch) and intent.phase == "move"):
            self._last_touched = now

    def tick(self) -> None:
        app, now = self._app, self._app.clock()
        # Over a game the corner may be under somebody's palm, so there the PIN waits for the hand to lift.
        is_held = any(0 <= now - since - CORNER_SECONDS < 1 for since in self._in_corner.values())
        if is_held and not any(isinstance(it, Table) for it in app.pages.stack):
            self._in_corner.clear()
            self._ask_pin()
        if self._operator and self._operator not in app.pages.stack:
            if app.running and self._operator.kiosk != self._kiosk:
                app.go_on_as(self._operator.kiosk)
            self._operator = None
        if shown := show_on(app.pages.top):
            if shown != self._due_show:
                self._begin_show()
        else:
            self._watch_for_idleness(now)

    def _watch_for_idleness(self, now: float) -> None:
        app = self._app
        is_operator = self._operator or isinstance(app.pages.top, PinPage)
        patience = max(self._kiosk.idle_seconds, _OPERATORS_SECONDS if is_operator else 0)
        if (overdue := now - self._last_touched - patience) < 0:
            return
        if isinstance(app.pages.top, IdlePrompt):
            if overdue >= ANSWER_SECONDS:
                self._begin_show()
        elif self._has_something_to_lose and not is_operator:
            self._last_touched = now - patience
            if isinstance(app.pages.top, WhoPlays):
                app.pages.close()
            app.pages.open(IdlePrompt(app))
        else:
            self._begin_show()

    @property
    def _has_something_to_lose(self) -> bool:
        """Somebody who only touched the screen in passing is not asked whether they are still there."""
        app = self._app
        is_at_a_table = any(isinstance(it, Table) for it in app.pages.stack)
        return bool(is_at_a_table or app.settings.players or app.people.everybody or app.home.puzzles.on_file)

    @property
    def _due_show(self) -> Show:
        if self._kiosk.hours and minute_of_the_day() not in self._kiosk.hours:
            return "dark"
        return "moving" if self._kiosk.has_moving_show else "still"

    def _begin_show(self) -> None:
        self._app.preferences.reset()
        self._app.pages.go(show_page(self._app, self._due_show))

    def _ask_pin(self) -> None:
        if self._kiosk.sealed_pin and not self._operator and not isinstance(self._app.pages.top, PinPage):
            self._app.pages.open(UnlockPage(self._app, self._lock, self._let_operator_in))

    def _let_operator_in(self) -> None:
        self._operator = OperatorPage(self._app, self._kiosk)
        self._app.pages.open(self._operator)
