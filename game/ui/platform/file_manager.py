"""Hands a folder or a file to the desktop. The boards folder lies where most systems hide it."""

import os
import subprocess
import sys
import threading
from pathlib import Path


class Opening:
    """Has the system open a path with its usual program. A thread waits for the answer."""

    def __init__(self, path: Path) -> None:
        self.has_failed = False
        """It can take a moment to turn out that no program knows this kind of file."""
        threading.Thread(target=self._open, args=(path.absolute(),), name="viewer", daemon=True).start()

    def _open(self, path: Path) -> None:
        try:
            self.has_failed = not _open(path)
        except OSError:
            self.has_failed = True


def _open(path: Path) -> bool:
    """The packaged program's libraries would not suit another, so the viewer is not told of them."""
    if sys.platform == "win32":
        import ctypes

        apartment_without_dde = 0x2 | 0x4
        ctypes.windll.ole32.CoInitializeEx(None, apartment_without_dde)  # The shell needs COM in this thread.
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            os.startfile(path)
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))
        return True
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    command, quiet = ("open" if sys.platform == "darwin" else "xdg-open", path), subprocess.DEVNULL
    return subprocess.call(command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet) <= 0
