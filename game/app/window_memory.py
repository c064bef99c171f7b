"""Stores where the window is, for the next start."""

from msgspec.structs import replace

from game.scenes.shared.app import App
from game.ui.input.intents import Intent
from game.ui.platform.video import is_invisible, monitors
from game.ui.platform.window_placement import monitor_under

_SETTLING_SECONDS = 0.5
"""A desktop reports a new size before it says that the window was maximised, and a drag in many steps."""


class WindowMemory:
    def __init__(self, app: App) -> None:
        self._app = app
        self._seen: object = None
        self._changed_at: float | None = None
        self._normal = app.display.opened_at

    def notice(self, intent: Intent) -> None:
        """Only the desktop moves the window."""

    def tick(self) -> None:
        display, now = self._app.display, self._app.clock()
        seen = (display.rect, display.is_maximised, display.is_fullscreen)
        if self._seen not in (None, seen):
            self._changed_at = now
        self._seen = seen
        if self._changed_at is not None and now - self._changed_at >= _SETTLING_SECONDS:
            self.store()

    def store(self) -> None:
        """Nothing is stored unless the window has changed, so a monitor that is away is not forgotten."""
        display, stored = self._app.display, self._app.settings.window
        if self._changed_at is None or display.is_hidden or is_invisible():
            return
        self._changed_at = None
        monitor = monitor_under(display.rect, monitors())
        # A desktop's own full screen shows only in the size.
        fills = display.is_maximised or display.rect.size == monitor.size
        if not (fills or display.is_fullscreen):
            self._normal = display.rect
        place = replace(
            stored, position=self._normal.topleft, size=self._normal.size, monitor=monitor.topleft
        )
        if not display.is_fullscreen:
            place = replace(place, maximised=fills)
        if place != stored:
            self._app.preferences.store.change(window=place)
