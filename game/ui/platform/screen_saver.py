"""Holds the screen saver off, and lets it come again."""

from contextlib import suppress

import pygame


def hold_off_screen_saver(window: pygame.Window, wanted: bool) -> None:
    pygame.display.set_allow_screensaver(not wanted)
    if not wanted and pygame.display.get_driver() == "x11":
        with suppress(OSError, AttributeError):  # Without libXss, SDL has suspended nothing.
            _resume_on_x11(window)


def _resume_on_x11(window: pygame.Window) -> None:
    """Where no D-Bus service answers, SDL 2 suspends the X server's screen saver, but never resumes it.

    Only the connection that suspended it can resume it, and pygame does not hand that out for a `Window`.
    """
    import ctypes

    from game.ui.platform.sdl import sdl

    class WindowInfo(ctypes.Structure):
        """The start of `SDL_SysWMinfo`, and room for the rest."""

        _fields_ = (
            ("version", ctypes.c_uint8 * 3),
            ("subsystem", ctypes.c_int),
            ("connection", ctypes.c_void_p),
            ("rest", ctypes.c_uint8 * 64),
        )

    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    info = WindowInfo(tuple(pygame.get_sdl_version()))
    if sdl.SDL_GetWindowWMInfo(ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id)), ctypes.byref(info)):
        extension, connection = ctypes.CDLL("libXss.so.1"), ctypes.c_void_p(info.connection)
        unused = ctypes.byref(ctypes.c_int())
        if extension.XScreenSaverQueryExtension(connection, unused, unused):
            extension.XScreenSaverSuspend(connection, False)
