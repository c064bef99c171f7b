"""The file that a command is told to write."""

import os
from pathlib import Path

from game.cli.output import Failure
from game.i18n import _


def write_obstacle(path: Path) -> str | None:
    """`write_whole` alone would make a mistyped folder, and replace a file that is write-protected."""
    if not path.parent.is_dir():
        return _("There is no such folder.")
    if path.exists() and not path.is_file():
        return _("A folder or a device has that name.")
    if path.exists() and not os.access(path, os.W_OK):
        return _("It is write-protected.")
    return None


def unwritable(out: Path, cause: str) -> Failure:
    return Failure(f"{out}: {_('The file cannot be written.')} {cause}")
