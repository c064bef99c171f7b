"""Where people keep and find files: Documents, Downloads and sticks. Any of these can be slow to answer."""

import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path

import platformdirs

from game.storage.backup_file import SUFFIX
from game.storage.disk import read_up_to, write_whole
from game.storage.own_boards import safe_name
from game.system.folders import AMONG_DOCUMENTS, sent_folder
from game.yaml_files.text import MOST_BYTES

_MOST_ENTRIES = 20_000
"""Of one folder."""
_REMOVABLE_DRIVE = 2
_NO_DIALOG_FOR_AN_EMPTY_DRIVE = 1


@dataclass(frozen=True)
class Found:
    path: Path
    modified: float


def usual_folders() -> list[Path]:
    return [platformdirs.user_downloads_path(), platformdirs.user_documents_path()]


def sticks() -> list[Path]:
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        kernel.SetThreadErrorMode(_NO_DIALOG_FOR_AN_EMPTY_DRIVE, None)
        drives = (f"{letter}:\\" for letter in "DEFGHIJKLMNOPQRSTUVWXYZ")
        removable = (it for it in drives if kernel.GetDriveTypeW(it) == _REMOVABLE_DRIVE)
        return [Path(it) for it in removable if os.access(it, os.R_OK)]  # A card reader may be empty.
    user = Path.home().name
    parents = (
        ("/Volumes",) if sys.platform == "darwin" else ("/media", f"/media/{user}", f"/run/media/{user}")
    )
    return sorted(it for parent in parents for it in _entries(Path(parent)) if os.path.ismount(it))


def writable_sticks() -> list[Path]:
    """Not a CD, nor the disk image that the program came in."""
    return [it for it in sticks() if os.access(it, os.W_OK)]


def find_files() -> list[Found]:
    """What may be a backup or a board, the newest first."""
    places = *usual_folders(), *sticks()
    folders = [*places, *(it / AMONG_DOCUMENTS for it in places), sent_folder()]
    found = []
    for path in (it for folder in dict.fromkeys(folders) for it in _entries(folder)):
        if (suffix := path.suffix.lower()) in (SUFFIX, ".yaml", ".yml"):
            with suppress(OSError):
                status = path.stat()
                if path.is_file() and (suffix == SUFFIX or status.st_size <= MOST_BYTES):
                    found.append(Found(path, status.st_mtime))
    return sorted(found, key=lambda it: (-it.modified, it.path))


def place_of(path: Path) -> str:
    """The folder or stick that holds a file, as people call it."""
    folders = [path.parent.parent, path.parent] if path.parent.name == AMONG_DOCUMENTS else [path.parent]
    return " › ".join(it.name or it.drive for it in folders)


def write_new(folder: Path, title: str, suffix: str, content: bytes) -> Path:
    """No file is ever replaced. One that holds this very content is used again. Raises OSError."""
    name, _suffix = safe_name(title)
    paths = (folder / f"{name}{f' ({it})' if it > 1 else ''}{suffix}" for it in count(1))
    path = next(it for it in paths if not os.path.lexists(it) or _holds(it, content))
    if not path.exists():
        write_whole(path, content)
    return path


def _holds(path: Path, content: bytes) -> bool:
    try:
        return read_up_to(path, len(content) + 1) == content
    except OSError:
        return False


def _entries(folder: Path) -> list[Path]:
    """Without hidden ones, such as the notes that macOS leaves on a stick."""
    try:
        with os.scandir(folder) as entries:
            return [Path(it) for it in islice(entries, _MOST_ENTRIES) if it.name[0] != "."]
    except OSError:
        return []
