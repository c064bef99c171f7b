"""Fetches the clipboard's text while the frames go on.

The program that was copied from hands the text over, and it may hang. pygame would wait for it with Python's
global lock held, so another process asks.
"""

import subprocess
import sys
import threading
from contextlib import suppress

import pygame

from game.helper_process import start_helper
from game.ui import clipboard_helper

_PATIENCE_SECONDS = 5


class Paste:
    def __init__(self) -> None:
        self.text: str | None = None
        """None until it has come. It is empty if the clipboard holds no text, or does not answer."""
        if pygame.display.get_driver() in ("x11", "windows", "cocoa"):
            threading.Thread(target=self._fetch, name="clipboard", daemon=True).start()
        else:  # Wayland answers only the focused window, and SDL gives up there after 14 ms of silence.
            self.text = ""
            with suppress(pygame.error, UnicodeError):
                self.text = pygame.scrap.get_text()

    def _fetch(self) -> None:
        text = ""
        with suppress(OSError, UnicodeError, subprocess.TimeoutExpired), _start_reader() as reader:
            try:
                text = reader.communicate(timeout=_PATIENCE_SECONDS)[0].decode()
            finally:
                reader.kill()
        self.text = text


def _start_reader() -> subprocess.Popen[bytes]:
    if sys.platform == "darwin":  # A helper of ours would show in the Dock.
        return subprocess.Popen(["/usr/bin/pbpaste"], env={"LANG": "en_US.UTF-8"}, stdout=subprocess.PIPE)
    return start_helper(clipboard_helper.__name__, clipboard_helper.FLAG, answers=True)
