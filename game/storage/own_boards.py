"""The board files in the family's folder."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.storage.disk import locked, read_up_to, write_whole
from game.system.folders import boards_folder

_SUFFIXES = (".yaml", ".yml")
_NOT_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]')
_DEVICE_ON_WINDOWS = re.compile(r"(?i)(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)")
_LONGEST_STEM = 200
"""In bytes. Most file systems allow 255, and the temporary file's name is longer."""


def own_paths() -> list[Path]:
    """Of all games. Hidden files are left out: editors and macOS keep their own notes in such."""
    try:
        paths = [it for it in boards_folder().iterdir() if it.suffix.lower() in _SUFFIXES]
        return sorted((it for it in paths if it.name[0] != "." and it.is_file()), key=_natural_order)
    except OSError:
        return []


def _natural_order(path: Path) -> str:
    """Puts 2 before 10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(9), path.name.casefold())


def keep_board(name: str, content: bytes) -> Path:
    """Put a board among the family's own, never over another, and return its file. Raises OSError.

    If a file has these bytes already, nothing is added. `name` is only a wish, and may come from outside.
    """
    stem, suffix = safe_name(name)
    with locked(boards_folder()):
        if same := file_holding(content, name):
            return same
        paths = (boards_folder() / f"{stem}{f'-{it}' if it > 1 else ''}{suffix}" for it in count(1))
        path = next(it for it in paths if not os.path.lexists(it))
        write_whole(path, content)
        return path


def file_holding(content: bytes, likely_name: str) -> Path | None:
    """A board is known by its content, because people and sync tools rename files."""
    for path in sorted(own_paths(), key=lambda it: it.name != likely_name):
        with suppress(OSError):
            if path.stat().st_size == len(content) and read_up_to(path, len(content)) == content:
                return path
    return None


def safe_name(name: str) -> tuple[str, str]:
    """A stem that every system allows and none hides, and a suffix that is listed."""
    suffix = next((name[-len(it) :] for it in _SUFFIXES if name.lower().endswith(it)), "")
    stem = _NOT_IN_A_FILE_NAME.sub(" ", name.removesuffix(suffix))
    stem = stem.encode(errors="ignore")[:_LONGEST_STEM].decode(errors="ignore").strip(". ") or "board"
    return f"board-{stem}" if _DEVICE_ON_WINDOWS.match(stem) else stem, suffix or ".yaml"
