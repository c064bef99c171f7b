"""The window."""

import os
import sys

import pygame
from pygame import Surface, Vector2

from game.ui import art

TITLE = "Kitchen Table"
SMALLEST = (320, 320)
_USUAL = (1280, 800)
_INVISIBLE_DRIVERS = ("offscreen", "dummy")
_WAYLAND_SIGNS = ("WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")


class NoDisplay(Exception):
    pass


class Display:
    def __init__(self, size: tuple[int, int] | None, *, fullscreen: bool, locked: bool) -> None:
        """A `locked` window keeps the screen awake and the keyboard to itself."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "kitchen-table")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Or Windows hides an input method's list of choices.
        asked_for_driver = bool(os.environ.get("SDL_VIDEODRIVER"))
        if sys.platform == "linux" and not (asked_for_driver or any(map(os.environ.get, _WAYLAND_SIGNS))):
            os.environ["SDL_VIDEODRIVER"] = "x11,kmsdrm"  # Merely trying Wayland would print an error.
        try:
            pygame.display.init()
            # Without a display SDL falls back on an invisible one, where nobody could play.
            if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not asked_for_driver:
                raise NoDisplay
            self.window = pygame.Window(TITLE, size or _fitting_size(), resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplay from error
        self.window.minimum_size = SMALLEST
        pygame.display.set_allow_screensaver(not locked)
        self.window.grab_keyboard = locked  # Keeps Alt+Tab and the like from the desktop, where SDL can.
        self._fullscreen = False
        self._pointer_shown = True
        self.set_fullscreen(fullscreen)
        self.window.get_surface()  # Fixes the pixel format that pictures are converted to.
        self.window.set_icon(art.picture("icon", 128))

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    @property
    def density(self) -> Vector2:
        """Pixels to one unit of the mouse's coordinates."""
        return Vector2(self.surface.size).elementwise() / Vector2(self.window.size)

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted and not self._fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self._fullscreen and not wanted:
            self.window.set_windowed()
        self._fullscreen = wanted

    def show_pointer(self, shown: bool) -> None:
        """Hidden by a transparent cursor, since really hiding it stops touch on some systems."""
        if shown != self._pointer_shown and pygame.display.get_driver() not in _INVISIBLE_DRIVERS:
            transparent = pygame.Cursor((0, 0), Surface((8, 8), pygame.SRCALPHA))
            pygame.mouse.set_cursor(pygame.Cursor(pygame.SYSTEM_CURSOR_ARROW) if shown else transparent)
        self._pointer_shown = shown

    def close(self) -> None:
        self.window.destroy()


def _fitting_size() -> tuple[int, int]:
    """The usual size, smaller on a small desktop and larger on a huge one."""
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = min(0.9 * width / _USUAL[0], 0.85 * height / _USUAL[1], max(1, height / 1200))
    return round(_USUAL[0] * scale), round(_USUAL[1] * scale)
