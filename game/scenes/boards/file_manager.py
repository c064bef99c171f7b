"""Hands a folder or a file to the desktop. The boards folder lies where most systems hide it."""

import os
import subprocess
import sys
from pathlib import Path


class Opening:
    """Asks the system to open a path with its usual program, and does not wait."""

    def __init__(self, path: Path) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self.is_refused = False
        try:
            if sys.platform == "win32":
                os.startfile(path)
            else:
                self._process = _start("open" if sys.platform == "darwin" else "xdg-open", path)
        except OSError:
            self.is_refused = True

    @property
    def has_failed(self) -> bool:
        """It can take a moment to turn out that no program knows this kind of file."""
        return self.is_refused or bool(self._process and (self._process.poll() or 0) > 0)


def show_folder(folder: Path) -> bool:
    """False if the system has nothing to show it with."""
    return not Opening(folder).is_refused


def _start(program: str, path: Path) -> "subprocess.Popen[bytes]":
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # The packaged program's libraries would not suit another.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    quiet = subprocess.DEVNULL
    return subprocess.Popen(
        [program, path.absolute()], env=environment, stdin=quiet, stdout=quiet, stderr=quiet
    )
