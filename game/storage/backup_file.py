"""The one file that holds everything: a zip of JSON, saved games and boards. docs/formats.md describes it."""

import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from msgspec import Meta, Struct

from game.board_files.read_write import validate_board
from game.family.cups import Cup
from game.family.results import CUP, LATEST_TIME
from game.games.catalogue import GAMES
from game.i18n import N_, _
from game.storage import save_file
from game.storage.disk import read_up_to, unique_name
from game.storage.json_text import NotUtf8
from game.storage.records import Records
from game.storage.save_file import NewerSave, RuinedSave
from game.storage.saved_games import SavedGame
from game.yaml_files.text import MOST_BYTES

FORMAT = 1
SUFFIX = ".kitchentable"
"""Not `.zip`, which Safari unpacks as it downloads it."""
_LARGEST_FILE = 256 * 2**20
_LARGEST_INDEX = 128 * 2**20
_LARGEST_UNPACKED = 2 * 2**30
_MOST_FILES = 100_000
_INDEX = "backup.json"
_ZIP_MARK = b"PK\x03\x04"

_DAMAGED = N_("This file is damaged, or it is no backup from Kitchen Table.")
_NEWER = N_("This backup is from a newer Kitchen Table. Update the program.")
_TOO_LARGE = N_("This is more than a backup may hold: 256 MB, or 100,000 games and boards.")

_FileName = Annotated[str, Meta(pattern=r"\A[^./\x00][^/\x00]*\Z", max_length=255)]


class Refused(Exception):
    """Nothing was changed. The message is translated, and says why."""


class _Version(Struct):
    format: Annotated[int, Meta(ge=1)]


class _Index(_Version):
    records: Records
    games: dict[_FileName, Annotated[int, Meta(ge=0, le=LATEST_TIME)]]
    """When each was saved, which the first release's files do not say themselves."""
    boards: tuple[_FileName, ...]


@dataclass(frozen=True)
class Backup:
    """It is whole. Games and boards are unpacked one at a time, as there may be thousands."""

    _index: _Index
    _archive: ZipFile

    @property
    def records(self) -> Records:
        return self._index.records

    @property
    def board_count(self) -> int:
        """With the unfinished ones."""
        return len(self._index.boards) + sum(not (it.is_filed or it.deleted) for it in self.records.drafts)

    @property
    def game_count(self) -> int:
        """With the unfinished ones. A result stays when its saved game is deleted."""
        return max(len(self._index.games), sum(it.game != CUP for it in self.records.results))

    def games(self) -> Iterator[SavedGame]:
        for name, modified in self._index.games.items():
            content = _unpack(self._archive, f"games/{name}", save_file.SIZE_LIMIT)
            yield SavedGame(Path(name), content, save_file.decode(content), modified)

    def boards(self) -> Iterator[tuple[str, bytes]]:
        """Each with the name that its file had."""
        for name in self._index.boards:
            yield name, _unpack(self._archive, f"boards/{name}", MOST_BYTES)


def pack(records: Records, games: Iterable[SavedGame], boards: dict[str, bytes]) -> bytes:
    """Raises Refused rather than make a file that `read_backup` would refuse for its size."""
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        times = {_put(archive, "games", it.path.name, it.content): int(it.modified) for it in games}
        names = tuple(_put(archive, "boards", name, content) for name, content in boards.items())
        archive.writestr(_INDEX, msgspec.json.encode(_Index(FORMAT, records, times, names)))
    _check_size(archive, file.tell())
    return file.getvalue()


def _put(archive: ZipFile, folder: str, name: str, content: bytes) -> str:
    """Return the name that it got. Linux allows some that a zip cannot hold."""
    if not name.isprintable() or "\\" in name:
        name = unique_name()
    archive.writestr(f"{folder}/{name}", content)
    return name


def looks_like_backup(path: Path) -> bool:
    """As against a board. Raises OSError."""
    return path.suffix.lower() == SUFFIX or read_up_to(path, len(_ZIP_MARK)) == _ZIP_MARK


def read_backup(path: Path) -> Backup:
    """Check all of it, so that nothing is brought in from a damaged one. Raises Refused or OSError."""
    if path.stat().st_size > _LARGEST_FILE:
        raise Refused(_(_TOO_LARGE))
    content = read_up_to(path, _LARGEST_FILE)
    with _refusing_damage():
        archive = ZipFile(io.BytesIO(content))
        _check_size(archive, len(content))
        index = _unpack(archive, _INDEX, _LARGEST_INDEX)
        if msgspec.json.decode(index, type=_Version).format > FORMAT:
            raise Refused(_(_NEWER))
        backup = Backup(msgspec.json.decode(index, type=_Index), archive)
        for cup in backup.records.cups:
            _check_boards(cup)
        for part in (backup.boards(), backup.games()):
            for _checked in part:
                pass
    return backup


def _check_boards(cup: Cup) -> None:
    """The boards of a cup that has ended are never played again."""
    for name, plan in () if cup.ended else cup.plans.items():
        if validate_board(GAMES[name], plan.board_for(GAMES[name])):
            raise Refused(_(_DAMAGED))


def _check_size(archive: ZipFile, size: int) -> None:
    files = archive.infolist()
    unpacked = sum(it.file_size for it in files)
    if size > _LARGEST_FILE or len(files) > _MOST_FILES + 1 or unpacked > _LARGEST_UNPACKED:
        raise Refused(_(_TOO_LARGE))


def _unpack(archive: ZipFile, name: str, limit: int) -> bytes:
    entry = archive.getinfo(name)
    if entry.file_size > limit:
        raise Refused(_(_TOO_LARGE))
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)  # Without a number, it would unpack more than the entry admits.


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except NewerSave:
        raise Refused(_(_NEWER)) from None
    # The last four are what zipfile raises for a missing entry, a cut one, a password and a wrong offset.
    except (
        *(BadZipFile, zlib.error, msgspec.DecodeError, RuinedSave, NotUtf8),
        *(KeyError, EOFError, RuntimeError, ValueError),
    ):
        raise Refused(_(_DAMAGED)) from None
