"""Starts SDL's video with the right driver and hints, and finds the monitors."""

import os
import sys

import pygame
from pygame import Rect

_INVISIBLE_DRIVERS = ("offscreen", "dummy")
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_X11_WMCLASS": "kitchen-table",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_IME_SHOW_UI": "1",  # Or Windows hides an input method's list of choices.
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}
_REQUIRED_HINTS = {
    # Then a close button sends no QUIT, and on Wayland a QUIT can only mean that the compositor has gone.
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",
    # Or SDL itself minimises a window that has grabbed the keyboard, as only the kiosk's does.
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
}


class NoDisplay(Exception):
    """There is no display, or it has gone."""


def start_video() -> None:
    """Raises NoDisplay."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    os.environ.update(_REQUIRED_HINTS)
    if sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
        os.environ["SDL_VIDEODRIVER"] = _linux_drivers()
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay from error
    # Without a display SDL falls back on an invisible one, where nobody could play.
    if is_invisible() and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay


def _linux_drivers() -> str:
    drivers = ["x11"]
    if os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_RUNTIME_DIR"):
        drivers.append("wayland")  # Merely trying it without either would print an error.
    # Where a desktop is named but not up yet, taking the bare screen would keep it from starting.
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        drivers.append("kmsdrm")
    return ",".join(drivers)


def is_invisible() -> bool:
    return pygame.display.get_driver() in _INVISIBLE_DRIVERS


def monitors() -> list[Rect]:
    """Where each monitor is on the desktop, the main one first."""
    sizes = pygame.display.get_desktop_sizes()
    if len(sizes) == 1:
        return [Rect((0, 0), sizes[0])]
    return [Rect((0, 0), size).move_to(center=_centre_of(index)) for index, size in enumerate(sizes)]


def _centre_of(monitor: int) -> tuple[int, int]:
    """pygame tells only a monitor's size."""
    import ctypes

    from game.ui.platform.sdl import sdl

    bounds = (ctypes.c_int * 4)()
    sdl.SDL_GetDisplayBounds(monitor, bounds)
    return Rect(*bounds).center
