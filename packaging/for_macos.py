"""The macOS application, in a disk image."""

import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from project import COPYRIGHT, DIST, TITLE, VERSION, WORK, download, run

APP = DIST / f"{TITLE}.app"
IDENTIFIER = "games.kitchen-table"
INFO = {
    "CFBundleVersion": VERSION,
    "CFBundleLocalizations": ["en", "de", "cs"],
    "LSApplicationCategoryType": "public.app-category.board-games",
    # The Finder and the Dock set this, and a start from a terminal does not.
    "LSEnvironment": {"KITCHEN_TABLE_LAUNCHER": "1"},
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": COPYRIGHT,
}
_PAUSES = (5, 15, 45)


def wrap() -> list[Path]:
    content = WORK / "image"
    shutil.copytree(APP, content / APP.name, symlinks=True)
    (content / "Applications").symlink_to("/Applications")
    image = download("macos", ".dmg")
    create = ("hdiutil", "create", "-ov", "-format", "ULMO", "-volname", TITLE, "-srcfolder", content, image)
    # It fails with "Resource busy" while the system is still scanning the new files.
    for seconds in _PAUSES:
        with suppress(subprocess.CalledProcessError):
            run(*create)
            return [image]
        time.sleep(seconds)
    run(*create)
    return [image]
