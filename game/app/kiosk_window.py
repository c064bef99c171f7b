"""Brings the kiosk's window back when the desktop has hidden, covered, moved or shrunk it."""

import math

import pygame
from pygame import Rect

from game.scenes.shared.app import App
from game.ui.input.intents import Intent
from game.ui.platform.video import is_invisible

_FIRST_PATIENCE, _LONGEST_PATIENCE = 0.3, 10
"""How long a fault may last. It doubles with each new window, for a desktop that is slow or stubborn."""
_CALM_SECONDS = 3
_TRIES_FOR_FOCUS = 4
"""Another program may take the focus from a new window too. But an unplugged keyboard takes it for good."""


class WindowKeeper:
    def __init__(self, app: App) -> None:
        self._app = app
        self._patience = _FIRST_PATIENCE
        self._reopened = app.clock()
        self._fault_seen: float | None = None
        """Patience counts from here, for the frame before may be long ago on a page that rests."""
        self._tries_for_focus = 0
        self._focus_is_due = app.clock() + _CALM_SECONDS if pygame.display.get_driver() == "x11" else math.inf
        """X11 has a focus even without a keyboard, and another program may take it during the start."""
        self._replaced: Rect | None = None
        """Where the last window was. If the new one is put there too, the desktop has no better place."""

    def notice(self, intent: Intent) -> None:
        """Only the desktop moves the window."""

    def tick(self) -> None:
        if is_invisible():
            return
        display, now = self._app.display, self._app.clock()
        if display.window.focused:
            self._tries_for_focus, self._focus_is_due = _TRIES_FOR_FOCUS, math.inf
        elif now > self._focus_is_due:
            self._tries_for_focus, self._focus_is_due = 1, math.inf
        # A touch screen without a keyboard may never get the focus, so the tries run out.
        is_covered = self._tries_for_focus > 0 and not display.window.focused
        if self._covers_its_monitor():
            self._replaced = None
        is_in_place = self._covers_its_monitor() or display.rect == self._replaced
        has_same_monitors = pygame.display.get_desktop_sizes() == [it.size for it in display.monitors]
        if is_in_place and has_same_monitors and not is_covered and not display.is_hidden:
            self._fault_seen = None
            if now - self._reopened > self._patience + _CALM_SECONDS:
                self._patience = _FIRST_PATIENCE
        elif self._fault_seen is None:
            self._fault_seen = now
        elif now - self._fault_seen > self._patience:
            self._reopen()

    def _covers_its_monitor(self) -> bool:
        display = self._app.display
        monitor = display.locked_monitor
        # Wayland gives a monitor's size in pixels, and a window's in larger units.
        return display.rect.topleft == monitor.topleft and monitor.size in (
            display.rect.size,
            display.surface.size,
        )

    def _reopen(self) -> None:
        """Asking for the old window back is not enough: Wayland has no way to, and X11 may refuse."""
        app = self._app
        self._replaced = app.display.rect
        app.display.reopen()
        app.pages.top.presses.clear()
        app.pages.top.dirty = True
        self._tries_for_focus = max(0, self._tries_for_focus - 1)
        self._patience = min(2 * self._patience, _LONGEST_PATIENCE)
        self._fault_seen, self._reopened = None, app.clock()
