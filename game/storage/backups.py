"""The rotating copies of the database. Each has its checksum in its name, so a good one is known at once."""

import zlib
from contextlib import suppress
from pathlib import Path

from game.storage.disk import read_up_to, write_whole
from game.system.folders import data_folder

KEPT = 5
_SIZE_LIMIT = 2**30


def backups_folder() -> Path:
    return data_folder() / "backups"


def newest_good_backup() -> bytes | None:
    for path in _newest_first():
        with suppress(OSError):
            content = read_up_to(path, min(path.stat().st_size, _SIZE_LIMIT))
            if path.stem.endswith(_checksum(content)):
                return content
    return None


def add_backup(content: bytes) -> None:
    """Nothing is added if the newest good one has this content."""
    if content != newest_good_backup():
        older = _newest_first()
        number = int(older[0].name[:6]) + 1 if older else 1  # The clock may be wrong, so it gives no order.
        write_whole(backups_folder() / f"{number:06}-{_checksum(content)}.sqlite", content)
        for path in older[KEPT - 1 :]:
            path.unlink(missing_ok=True)


def _newest_first() -> list[Path]:
    with suppress(OSError):
        return sorted(backups_folder().glob(f"{'[0-9]' * 6}-*.sqlite"), reverse=True)
    return []


def _checksum(content: bytes) -> str:
    return f"{zlib.crc32(content):08x}"
