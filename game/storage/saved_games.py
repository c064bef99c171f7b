"""The saved games: one file for each, finished or not, and their list in the database."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import Struct

from game.engine.definition import Game
from game.family.results import LATEST_TIME
from game.i18n import N_
from game.play.session import GameSession
from game.storage import save_file
from game.storage.database import Connection, Database
from game.storage.disk import (
    Writer,
    keep_aside,
    locked,
    move_aside,
    read_up_to,
    time_in,
    unique_name,
    write_whole,
)
from game.storage.json_text import NotUtf8
from game.storage.notices import NOT_UTF8, Notices
from game.storage.save_file import NewerSave, RuinedSave, Save
from game.system.folders import data_folder

SUFFIX = ".jsonl"
_LATEST_FIRST = "number DESC, time_in_name DESC, file DESC"
_HAS_NO_RESULT = "identity NOT IN (SELECT identity FROM results)"

RUINED = N_("A saved game was too damaged to open. Its file was kept aside.")
FAILING = N_("A saved game cannot be opened. It was left as it is.")
NEWER = N_("A saved game is from a newer Kitchen Table. It was left as it is.")


def read_content(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(save_file.SIZE_LIMIT + 1)


class SavedGame(Struct, frozen=True):
    path: Path
    content: bytes
    save: Save
    modified: float
    """When it was saved, by a clock that may have been wrong. It is only for showing."""


class SaveSlot:
    """The file of the game on the table.

    No two copies of the program ever save to the same file: a game gets a new name whenever it is resumed.
    If another copy has played it on meanwhile, both versions are kept.
    """

    def __init__(self, path: Path, games: "SavedGames", resumed: SavedGame | None) -> None:
        self.path = path
        self.resumed = resumed
        """The file that it is to take over at its first write."""
        self.has_file = resumed is not None
        self.unwritten: bytes | None = None
        self._games, self._writer = games, games.writer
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
                self._take_over(resumed)
                self.resumed = None
            stamped = save_file.stamp(content, self._games.number_for(self.path), int(time.time()))
            if (save := save_file.decode(stamped)).damaged:
                raise RuinedSave
            write_whole(self.path, stamped)
            self._games.put_on_list({self.path.name: save})
        with self._lock:
            if self.unwritten is content:
                self.unwritten = None

    def _take_over(self, resumed: SavedGame) -> None:
        with suppress(FileNotFoundError):
            if read_content(resumed.path) == resumed.content:
                if resumed.save.damaged:
                    keep_aside(resumed.path, resumed.content)
                move_aside(resumed.path, self.path)
                self._games.put_on_list({resumed.path.name: None})


class SavedGames:
    """Lists have the latest game first, and include what a slow or full disk has not taken yet."""

    def __init__(self, database: Database, writer: Writer, notices: Notices) -> None:
        self.folder = data_folder() / "games"
        self.writer = writer
        self.unreadable: set[str] = set()
        """The files in the folder that could not be opened, and so are not on the list."""
        self._database, self._notices = database, notices
        self._slots: dict[Path, SaveSlot] = {}
        self._deleted: set[str] = set()

    def slot(self, game: Game, resumed: SavedGame | None = None) -> SaveSlot | None:
        """Where a game on the table is to be saved. None if games are not kept."""
        self._slots = {path: slot for path, slot in self._slots.items() if slot.unwritten}
        if resumed and resumed.path in self._slots:
            self._slots[resumed.path] = self._slots.pop(resumed.path)  # The latest slot comes last.
            return self._slots[resumed.path]
        path = self.folder / f"{game.name}-{unique_name()}{SUFFIX}"
        self._slots[path] = SaveSlot(path, self, resumed)
        return self._slots[path]

    def delete(self, game: SavedGame) -> None:
        self._deleted.add(game.path.name)
        self.writer.submit(game.path, lambda: game.path.unlink(missing_ok=True))
        self.put_on_list({game.path.name: None})

    # Finding games

    def paths(self) -> list[Path]:
        """Of all games, the unfinished first."""
        query = f"SELECT file FROM saved_games ORDER BY stage != 'playing', {_LATEST_FIRST}"
        return list(self._paths(query))

    def identities(self) -> list[str]:
        return [
            row[0]
            for row in self._database.read(f"SELECT identity FROM saved_games ORDER BY {_LATEST_FIRST}")
        ]

    def to_continue(self, game: Game) -> SavedGame | None:
        """The latest unfinished game of a kind, unless a copy of it was finished."""
        condition = f"stage = 'playing' AND game = ? AND {_HAS_NO_RESULT}"
        found = self._where(lambda it: not it.is_over and it.setup.game is game, condition, game.name)
        return next(found, None)

    def with_identity(self, identity: str) -> list[SavedGame]:
        return list(self._where(lambda it: it.identity == identity, "identity = ?", identity))

    def of_cup(self, cup: str) -> list[SavedGame]:
        prefix = f"{cup}-"
        return list(self._where(lambda it: it.identity.startswith(prefix), "instr(identity, ?) = 1", prefix))

    def won_without_result(self) -> list[SavedGame]:
        """The oldest first. A game without a number is from the first release, whose wins are counted."""
        condition = f"stage = 'won' AND number > 0 AND {_HAS_NO_RESULT}"
        return list(self._where(lambda it: bool(it.winners and it.order), condition))[::-1]

    def latest(self, game: SavedGame) -> SavedGame:
        """The game as it stands now. Another copy of the program may have played on, under another name."""
        if found := self.read(game.path):
            return found
        self._database.refresh()
        self.list_new_files()
        return next(iter(self.with_identity(game.save.identity)), game)

    def _where(self, fits: Callable[[Save], bool], condition: str, *values: object) -> Iterator[SavedGame]:
        """The condition picks from the list, and `fits` from what is unwritten or has changed since."""
        query = f"SELECT file FROM saved_games WHERE {condition} ORDER BY {_LATEST_FIRST}"
        return (it for it in map(self.read, self._paths(query, *values)) if it and fits(it.save))

    def _paths(self, query: str, *values: object) -> Iterator[Path]:
        behind = [slot for slot in reversed(self._slots.values()) if slot.unwritten]
        outdated = {old.path.name for slot in behind if (old := slot.resumed)}
        names = [slot.path.name for slot in behind] + [row[0] for row in self._database.read(query, *values)]
        return (
            self.folder / it for it in dict.fromkeys(names) if it not in outdated and it not in self._deleted
        )

    # The list

    def list_new_files(self) -> None:
        """Bring the list in line with the folder. A finished game never changes, so it is read only once."""
        try:
            names = set(os.listdir(self.folder))  # noqa: PTH208  A path for each of thousands is slow.
        except FileNotFoundError:
            names = set()
        except OSError:
            return
        ((listed,),) = self._database.read("SELECT ifnull(group_concat(file, '/'), '') FROM saved_games")
        changed = {
            it for it in names.symmetric_difference(listed.split("/")) if it.endswith(SUFFIX) and it[0] != "."
        }
        changed |= {
            it for (it,) in self._database.read("SELECT file FROM saved_games WHERE stage = 'playing'")
        }
        changed -= {slot.path.name for slot in self._slots.values() if slot.unwritten} | self._deleted
        saves = {name: it.save if (it := self.read(self.folder / name)) else None for name in changed}
        self.unreadable = {name for name, save in saves.items() if not save and name in names}
        self.put_on_list(saves)

    def put_on_list(self, saves: dict[str, Save | None]) -> None:
        """By the name of the file. None takes a file off the list."""
        rows = {name: [_row(name, save)] if save else [] for name, save in saves.items()}
        query = "SELECT * FROM saved_games WHERE file = ?"
        rows = {name: row for name, row in rows.items() if row != self._database.read(query, name)}

        def change(connection: Connection) -> None:
            for name, row in rows.items():
                connection.execute("DELETE FROM saved_games WHERE file = ?", (name,))
                connection.executemany("INSERT INTO saved_games VALUES (?, ?, ?, ?, ?, ?)", row)

        if rows:
            self._database.change(change)

    def number_for(self, path: Path) -> int:
        """The number that puts a game after all others, whatever the clock says."""
        self._database.refresh()
        ((highest,),) = self._database.read("SELECT max(number) FROM saved_games WHERE file != ?", path.name)
        return int(highest or 0) + 1

    # One file

    def read(self, path: Path) -> SavedGame | None:
        """None if it cannot be opened. The family is then told why."""
        if (slot := self._slots.get(path)) and (content := slot.unwritten):
            return SavedGame(path, content, save_file.decode(content), time.time())
        with self.surviving_errors(), suppress(OSError):
            try:
                content = read_up_to(path, save_file.SIZE_LIMIT)
                save = save_file.decode(content)
            except NewerSave:
                self._notices.tell_once(NEWER)
            except NotUtf8:
                self._notices.tell_once(NOT_UTF8, path.name)
            except RuinedSave:
                self._notices.tell(RUINED)
                self._deleted.add(path.name)
                self.writer.submit(path, lambda: move_aside(path))
            else:
                modified = path.stat().st_mtime if save.saved_at is None else save.saved_at
                return SavedGame(path, content, save, min(max(modified, 0), LATEST_TIME))
        return None

    @contextmanager
    def surviving_errors(self) -> Iterator[None]:
        """One game that makes the rules fail must not hide the others."""
        try:
            yield
        except Exception:
            from game.storage.error_log import log_exception  # Logging is slow to import, and seldom needed.

            log_exception()
            self._notices.tell_once(FAILING)


def _row(name: str, save: Save) -> tuple[str, str, str, str, int, str]:
    stage = "won" if save.winners else "given up" if save.given_up else "playing"
    return name, save.identity, save.setup.game.name, stage, save.order, time_in(name)


class NoSavedGames(SavedGames):
    """Stands in where no game is kept, as in a kiosk."""

    def slot(self, game: Game, resumed: SavedGame | None = None) -> None:
        return None

    def list_new_files(self) -> None:
        """The family's games are none of a visitor's business."""
