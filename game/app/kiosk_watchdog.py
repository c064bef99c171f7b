"""Resets the kiosk when its visitor has left, and asks for the PIN when its corner is held."""

from pygame import Rect

from game.scenes.kiosk.attract_mode import IdlePrompt, attract_mode, is_attract_mode
from game.scenes.kiosk.pin import Lock, PinPage
from game.scenes.shared.app import App
from game.scenes.shared.table.page import Table
from game.storage.kiosk import Kiosk
from game.ui.input.intents import Hover, Intent, Touch

CORNER_SECONDS = 3
ANSWER_SECONDS = 15
_CORNER = 64
_RESTING_SECONDS = 8


class KioskWatchdog:
    def __init__(self, app: App, kiosk: Kiosk) -> None:
        self._app = app
        self._kiosk = kiosk
        self._lock = Lock(kiosk, app.clock)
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
        overdue = now - self._last_touched - self._kiosk.idle_seconds
        if overdue < 0 or is_attract_mode(app.pages.top):
            return
        if not isinstance(app.pages.top, IdlePrompt):
            self._last_touched = now - self._kiosk.idle_seconds
            app.pages.open(IdlePrompt(app))
        elif overdue >= ANSWER_SECONDS:
            app.preferences.reset()
            app.pages.go(attract_mode(app, self._kiosk))

    def _ask_pin(self) -> None:
        if self._kiosk.sealed_pin and not isinstance(self._app.pages.top, PinPage):
            self._app.pages.open(PinPage(self._app, self._lock))
