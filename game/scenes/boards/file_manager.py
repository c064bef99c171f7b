"""Shows a folder on the desktop. The boards folder lies where most systems hide it."""

import os
import subprocess
import sys
from pathlib import Path


def show_folder(folder: Path) -> bool:
    """False if the system has nothing to show it with."""
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            _start("open" if sys.platform == "darwin" else "xdg-open", folder)
    except OSError:
        return False
    return True


def _start(program: str, folder: Path) -> None:
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # The packaged program's libraries would not suit another.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    quiet = subprocess.DEVNULL
    subprocess.Popen([program, folder.absolute()], env=environment, stdin=quiet, stdout=quiet, stderr=quiet)
