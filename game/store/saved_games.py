"""The folder of saved games: one file for each game, finished or not."""

import os
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.definition import Game
from game.files.folders import data_folder
from game.game_session import GameSession
from game.i18n import N_
from game.store import save_file
from game.store.disk import Writer, keep_aside, locked, read_up_to, unique_name, write_whole
from game.store.save_file import NewerSave, RuinedSave, Save

FINISHED_KEPT = 50
SUFFIX = ".jsonl"
_TIME_IN_NAME = re.compile(r"[0-9]{8}-[0-9]{6}|$")
_LAST_SHOWN_TIME = 2**34
"""Windows cannot turn a time before 1970 or after the year 3000 into a date."""
_NOT_YET_WRITTEN = 2**62
"""An order number above any that is stored."""

MENDED = N_("A saved game was damaged. What could be read is back on the shelf.")
RUINED = N_("A saved game was too damaged to open. Its file was kept aside.")
FAILING = N_("A saved game cannot be opened. It was left as it is.")
NEWER = N_("A saved game is from a newer Kitchen Table. It was left as it is.")


def read_content(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(save_file.SIZE_LIMIT + 1)


@dataclass(frozen=True)
class SavedGame:
    path: Path
    content: bytes
    save: Save
    modified: float
    """When it was saved, by a clock that may have been wrong. It is only for showing."""

    @property
    def place(self) -> tuple[int, list[str], Path]:
        """Sorts the latest game last. Files without a number come first, by the time in their names."""
        return self.save.order, _TIME_IN_NAME.findall(self.path.name), self.path


class OrderNumbers:
    """Finds the number that puts a game after all others in its folder. Use it while holding the lock."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, int, int, int], int] = {}
        """By name, inode, size and time, so that only a file that has changed is read again."""

    def next_for(self, path: Path) -> int:
        known, self._known = self._known, {}
        with suppress(FileNotFoundError), os.scandir(path.parent) as entries:
            for entry in entries:
                if entry.name.endswith(SUFFIX) and entry.name != path.name:
                    with suppress(OSError):
                        status = entry.stat()
                        key = entry.name, status.st_ino, status.st_size, status.st_mtime_ns
                        self._known[key] = known[key] if key in known else _order_in(Path(entry.path))
        return max(self._known.values(), default=0) + 1


def _order_in(path: Path) -> int:
    try:
        return save_file.decode(read_up_to(path, save_file.SIZE_LIMIT)).order
    except Exception:  # `SavedGames.read` reports such a file. It must not stop the saving of another.
        return 0


def _write_checked(path: Path, content: bytes) -> None:
    def check(written: Path) -> None:
        if save_file.decode(read_content(written)).damaged:
            raise RuinedSave

    write_whole(path, content, check)


class SaveSlot:
    """The file of the game on the table.

    No two copies of the program ever save to the same file: a game gets a new name whenever it is resumed.
    If another copy has played it on meanwhile, both versions are kept.
    """

    def __init__(self, path: Path, writer: Writer, numbers: OrderNumbers, resumed: SavedGame | None) -> None:
        self.path = path
        self.resumed = resumed
        """The file that it is to take over at its first write."""
        self.has_file = resumed is not None
        self.unwritten: bytes | None = None
        self._writer = writer
        self._numbers = numbers
        self._lock = threading.Lock()

    def save(self, session: GameSession) -> None:
        content = save_file.encode(session)
        with self._lock:
            self.unwritten, self.has_file = content, True
        self._writer.submit(self.path, lambda: self._write(content))

    def has_no_write_pending(self, *, within: float) -> bool:
        """Whether the last save has been written or has failed. Waits for up to that many seconds."""
        if not self._writer.busy:
            return True
        self._writer.wait(within)
        return False

    def _write(self, content: bytes) -> None:
        with locked(self.path.parent):
            if resumed := self.resumed:
                with suppress(FileNotFoundError):
                    if read_content(resumed.path) == resumed.content and not resumed.save.damaged:
                        resumed.path.rename(self.path)
                self.resumed = None
            order = self._numbers.next_for(self.path)
            _write_checked(self.path, save_file.stamp(content, order, int(time.time())))
        with self._lock:
            if self.unwritten is content:
                self.unwritten = None


class SavedGames:
    """The saved games, including changes that a slow or full disk has not taken yet."""

    def __init__(self, writer: Writer) -> None:
        self.folder = data_folder() / "games"
        self.notices: list[str] = []
        """Untranslated messages about bad files, for somebody to show and remove."""
        self._writer = writer
        self._numbers = OrderNumbers()
        self._slots: dict[Path, SaveSlot] = {}
        self._deleted: set[Path] = set()
        self._told: set[Path] = set()

    def slot(self, game: Game, resumed: SavedGame | None = None) -> SaveSlot | None:
        """Where a game on the table is to be saved. None if games are not kept."""
        self._slots = {path: slot for path, slot in self._slots.items() if slot.unwritten}
        if resumed and resumed.path in self._slots:
            self._slots[resumed.path] = self._slots.pop(resumed.path)  # The latest slot comes last.
            return self._slots[resumed.path]
        path = self.folder / f"{game.name}-{unique_name()}{SUFFIX}"
        self._slots[path] = SaveSlot(path, self._writer, self._numbers, resumed)
        return self._slots[path]

    def games(self) -> list[SavedGame]:
        """Every game that can be opened, the latest first. Damaged files are mended on the way."""
        behind = [slot for slot in self._slots.values() if slot.unwritten]
        paths = {slot.path for slot in behind}
        outdated = {old.path for slot in behind if (old := slot.resumed)}
        with suppress(OSError):
            paths.update(self.folder.iterdir())
        games = [game for path in paths - outdated - self._deleted if (game := self.read(path))]
        return sorted(games, key=lambda game: game.place, reverse=True)

    def latest(self, game: SavedGame) -> SavedGame:
        """The game as it stands now. Another copy of the program may have played on, under another name."""
        if found := self.read(game.path):
            return found
        return next((it for it in self.games() if it.save.identity == game.save.identity), game)

    def read(self, path: Path) -> SavedGame | None:
        if (slot := self._slots.get(path)) and (content := slot.unwritten):
            save = replace(save_file.decode(content), order=_NOT_YET_WRITTEN + list(self._slots).index(path))
            return SavedGame(path, content, save, time.time())
        if path.name.startswith(".") or path.suffix != SUFFIX:
            return None
        try:
            return self._understand(path, read_up_to(path, save_file.SIZE_LIMIT))
        except OSError:
            return None
        except Exception:  # One game that makes the rules fail must not hide the others.
            from game.store.error_log import log_exception

            log_exception()
            self._tell(path, FAILING)
            return None

    def delete(self, game: SavedGame) -> None:
        self._deleted.add(game.path)
        self._writer.submit(game.path, lambda: game.path.unlink(missing_ok=True))

    def tidy(self, is_needed: Callable[[str], bool]) -> None:
        """Drop the oldest finished games beyond the number that is kept, and what a kill has left.

        `is_needed` is asked for each of those games, by its identity, and can spare it.
        """
        for game in [game for game in self.games() if game.save.is_over][FINISHED_KEPT:]:
            if not is_needed(game.save.identity):
                self.delete(game)
        if any(self.folder.glob(".*.tmp")):
            self._writer.submit(self.folder, self._remove_temporary_files)

    def _remove_temporary_files(self) -> None:
        with suppress(OSError), locked(self.folder):  # Whoever is writing one holds the lock.
            for path in self.folder.glob(".*.tmp"):
                path.unlink()

    def _understand(self, path: Path, content: bytes) -> SavedGame | None:
        file_time = path.stat().st_mtime
        try:
            save = save_file.decode(content)
        except NewerSave:
            self._tell(path, NEWER)
            return None
        except RuinedSave:
            self._tell(path, RUINED)
            aside = data_folder() / "damaged" / f"{unique_name()}-{path.name}"
            aside.parent.mkdir(exist_ok=True)
            path.rename(aside)
            return None
        if save.damaged:
            self._tell(path, MENDED)
            with suppress(OSError), locked(self.folder):  # On a full disk it can still be played.
                if read_content(path) == content:  # Another copy may have mended it first.
                    keep_aside(path, content)
                    mended = save_file.stamp(save_file.encode(save.open()), save.order, save.saved_at)
                    _write_checked(path, mended)
                    content, save = mended, save_file.decode(mended)
        modified = file_time if save.saved_at is None else save.saved_at
        return SavedGame(path, content, save, min(max(modified, 0), _LAST_SHOWN_TIME))

    def _tell(self, path: Path, notice: str) -> None:
        if path not in self._told and notice not in self.notices:
            self.notices.append(notice)
        self._told.add(path)


class NoSavedGames(SavedGames):
    """Stands in where no game is kept, as in a kiosk."""

    def slot(self, game: Game, resumed: SavedGame | None = None) -> None:
        return None

    def games(self) -> list[SavedGame]:
        return []

    def tidy(self, is_needed: Callable[[str], bool]) -> None:
        """There is nothing to tidy."""
