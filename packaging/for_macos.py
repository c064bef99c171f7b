"""The macOS application, in a disk image."""

import shutil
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


def wrap() -> list[Path]:
    content = WORK / "image"
    shutil.copytree(APP, content / APP.name, symlinks=True)
    (content / "Applications").symlink_to("/Applications")
    image = download("macos", ".dmg")
    run("hdiutil", "create", "-ov", "-format", "ULMO", "-volname", TITLE, "-srcfolder", content, image)
    return [image]
