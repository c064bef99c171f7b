"""Fetches the clipboard's text while the frames go on.

The program that was copied from hands the text over, and it may hang. pygame would wait for it with Python's
global lock held.
"""

import subprocess
import threading
import time
from contextlib import suppress

import pygame

from game.system.helper_process import start_helper
from game.ui.platform import clipboard_helper

_PATIENCE_SECONDS = 5


class Paste:
    def __init__(self) -> None:
        self._text: str | None = None
        self._deadline = time.monotonic() + _PATIENCE_SECONDS
        if (driver := pygame.display.get_driver()) in ("x11", "windows", "cocoa"):
            threading.Thread(target=self._fetch, args=(driver,), name="clipboard", daemon=True).start()
        else:  # Wayland answers only the focused window, and SDL gives up there after 14 ms of silence.
            self._text = ""
            with suppress(pygame.error, UnicodeError):
                self._text = pygame.scrap.get_text()

    @property
    def text(self) -> str | None:
        """None until it has come. It is empty if the clipboard holds no text, or does not answer."""
        return "" if self._text is None and time.monotonic() > self._deadline else self._text

    def _fetch(self, driver: str) -> None:
        try:
            self._text = (_ask_windows() if driver == "windows" else _ask_in_a_process(driver)).decode()
        except (OSError, UnicodeError, subprocess.TimeoutExpired):
            self._text = ""


def _ask_windows() -> bytes:
    """Any thread may ask there, and ctypes lets go of the lock."""
    import ctypes

    from game.ui.platform.sdl import sdl

    sdl.SDL_GetClipboardText.restype = ctypes.c_void_p
    address = ctypes.c_void_p(sdl.SDL_GetClipboardText())
    text = ctypes.string_at(address)
    sdl.SDL_free(address)
    return text


def _ask_in_a_process(driver: str) -> bytes:
    with _start_reader(driver) as reader:
        try:
            return reader.communicate(timeout=_PATIENCE_SECONDS)[0]
        finally:
            reader.kill()


def _start_reader(driver: str) -> subprocess.Popen[bytes]:
    if driver == "cocoa":  # A helper of ours would show in the Dock.
        return subprocess.Popen(["/usr/bin/pbpaste"], env={"LANG": "en_US.UTF-8"}, stdout=subprocess.PIPE)
    return start_helper(clipboard_helper.__name__, clipboard_helper.FLAG, answers=True)
