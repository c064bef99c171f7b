"""Watches over the kiosk, whatever page is up."""

from pygame import Rect

from game.scenes.app import App
from game.scenes.kiosk.pin import Lock, PinPage
from game.scenes.kiosk.show import Show, StillThere
from game.store.kiosk import Kiosk
from game.ui.intents import Hover, Intent, Touch

CORNER_SECONDS = 3
ANSWER_SECONDS = 15
_CORNER = 64


class KioskAttendant:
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
                self._in_corner.pop(intent.pointer, None)
            elif intent.phase == "down":
                self._in_corner[intent.pointer] = now
        # A magazine that lies on the glass makes it tremble, but is no visitor.
        if not isinstance(intent, Hover) and not (isinstance(intent, Touch) and intent.phase == "move"):
            self._last_touched = now

    def tick(self) -> None:
        app, now = self._app, self._app.clock()
        if any(now - since >= CORNER_SECONDS for since in self._in_corner.values()):
            self._in_corner.clear()
            if self._kiosk.sealed_pin and not isinstance(app.page, PinPage):
                app.open(PinPage(app, self._lock))
        overdue = now - self._last_touched - self._kiosk.idle_seconds
        if overdue < 0 or isinstance(app.page, Show):
            return
        if not isinstance(app.page, StillThere):
            self._last_touched = now - self._kiosk.idle_seconds
            app.open(StillThere(app))
        elif overdue >= ANSWER_SECONDS:
            app.load_settings()
            app.apply_settings()
            app.go(Show(app, self._kiosk))
