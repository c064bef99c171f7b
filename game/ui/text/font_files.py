"""The font files of this system, the most suitable first. A thread lists them, once."""

import os
import re
import subprocess
import sys
import threading
from collections.abc import Container
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:  # Every start lists the fonts, but few need HarfBuzz.
    import uharfbuzz as hb

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_FONTCONFIG_SECONDS = 2
# How the files' names begin, of the fonts that each system uses for its own windows.
_FAVOURITES = (
    *("notosans-", "notosans[", "notosanscjk", "notocoloremoji", "notosansarabicui", "notosans"),
    *("segoeui", "nirmala", "leelaw", "msyh", "yugoth", "malgun", "msjh", "ebrima", "gadugi", "segui"),
    *("helveticaneue", "geezapro", "arialhb", "kohinoor", "thonburi", "hiragino sans", "applesdgothic"),
    *("apple color emoji", "dejavusans.", "droidsans", "arial"),
)
_UNUSUAL_STYLE = re.compile(r"bold|black|heavy|light|thin|italic|oblique|condensed|mono|unifont")
_ONLY_BOXES = re.compile(r"last.?resort|notdef|tofu")


class FontFile:
    def __init__(self, path: Path, charset: str | None = None) -> None:
        """`charset` is fontconfig's list of ranges, such as "20-7e a0". It spares opening the file."""
        self.path = path
        self._charset = charset

    @cached_property
    def code_points(self) -> Container[int]:
        import uharfbuzz as hb

        if self._charset is None:
            return cast(Container[int], open_face(self.path).unicodes)
        points = hb.Set()
        for span in self._charset.split():
            first, _dash, last = span.partition("-")
            points.add_range(int(first, 16), int(last or first, 16))
        return cast(Container[int], points)


def open_face(path: Path) -> "hb.Face":
    """A file that is gone, unreadable or no font gives a face without letters."""
    import uharfbuzz as hb

    try:
        return hb.Face(hb.Blob.from_file_path(path))
    except (hb.HarfBuzzError, UnicodeError):
        return hb.Face(hb.Blob())


@cache
def start_listing() -> tuple[threading.Thread, list[FontFile]]:
    """Fontconfig can take seconds to answer, so the window asks before any name needs a font."""
    files: list[FontFile] = []
    thread = threading.Thread(target=lambda: files.extend(_list()), name="fonts", daemon=True)
    thread.start()
    return thread, files


def font_files() -> list[FontFile]:
    thread, files = start_listing()
    thread.join()
    return files


def _list() -> list[FontFile]:
    listed = _ask_fontconfig() if sys.platform not in ("win32", "darwin") else None
    files = _search_folders() if listed is None else listed
    usable = {
        it.path: it
        for it in files
        if it.path.suffix.lower() in _SUFFIXES and not _ONLY_BOXES.search(it.path.name.lower())
    }
    return sorted(usable.values(), key=_rank)


def _rank(file: FontFile) -> tuple[bool, int, int, str]:
    """A family's regular style has the shortest name, where the names do not spell the styles out."""
    name = file.path.name.lower()
    place = next((at for at, start in enumerate(_FAVOURITES) if name.startswith(start)), len(_FAVOURITES))
    return bool(_UNUSUAL_STYLE.search(name)), place, len(name), name


def _ask_fontconfig() -> list[FontFile] | None:
    command = ["fc-list", "--format", "%{charset}\t%{file}\n", ":index=0"]
    try:
        answer = subprocess.run(command, capture_output=True, check=True, timeout=_FONTCONFIG_SECONDS)
    except (OSError, subprocess.SubprocessError):
        return None
    rows = (line.partition("\t") for line in os.fsdecode(answer.stdout).split("\n"))
    return [FontFile(Path(path), charset) for charset, _tab, path in rows if path]


def _search_folders() -> list[FontFile]:
    return [
        FontFile(Path(folder, name))
        for top in _font_folders()
        for folder, _folders, names in os.walk(top)
        for name in names
    ]


def _font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - Path.home() raises for a user without one.
    if sys.platform == "win32":
        own = Path(os.environ.get("LOCALAPPDATA") or home / "AppData/Local") / "Microsoft/Windows"
        return [Path(os.environ.get("WINDIR") or "C:/Windows") / "Fonts", own / "Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    folders = [os.environ.get("XDG_DATA_HOME") or str(home / ".local/share"), *filter(None, shared)]
    return [home / ".fonts", *(Path(it, "fonts") for it in folders)]
