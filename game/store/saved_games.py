"""The folder of saved games: one file for each game, finished or not."""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.definition import Game
from game.files.folders import data_folder
from game.game_session import GameSession
from game.i18n import N_
from game.store import save_file
from game.store.disk import Writer, keep_aside, unique_name, write_whole
from game.store.save_file import NewerSave, RuinedSave, Save

FINISHED_KEPT = 50
SUFFIX = ".jsonl"
_STALE_SECONDS = 600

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


class SaveSlot:
    """The file of the game on the table.

    No two copies of the program ever write the same file, so no lock is needed: a game gets a new name
    whenever it is resumed. If another copy has played it on meanwhile, both versions are kept.
    """

    def __init__(self, path: Path, writer: Writer, resumed: SavedGame | None) -> None:
        self.path = path
        self.resumed = resumed
        """The file that it is to take over at its first write."""
        self.has_file = resumed is not None
        self.unwritten: bytes | None = None
        self._writer = writer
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
        if resumed := self.resumed:
            with suppress(FileNotFoundError):
                if read_content(resumed.path) == resumed.content and not resumed.save.damaged:
                    resumed.path.rename(self.path)
            self.resumed = None
        write_whole(self.path, content)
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
        self._slots: dict[Path, SaveSlot] = {}
        self._deleted: set[Path] = set()
        self._told: set[Path] = set()

    def slot(self, game: Game, resumed: SavedGame | None = None) -> SaveSlot | None:
        """Where a game on the table is to be saved. None if games are not kept."""
        self._slots = {path: slot for path, slot in self._slots.items() if slot.unwritten}
        if resumed and resumed.path in self._slots:
            return self._slots[resumed.path]
        path = self.folder / f"{game.name}-{unique_name()}{SUFFIX}"
        self._slots[path] = SaveSlot(path, self._writer, resumed)
        return self._slots[path]

    def games(self) -> list[SavedGame]:
        """Every game that can be opened, the latest first. Damaged files are mended on the way."""
        behind = [slot for slot in self._slots.values() if slot.unwritten]
        paths = {slot.path for slot in behind}
        outdated = {old.path for slot in behind if (old := slot.resumed)}
        with suppress(OSError):
            paths.update(self.folder.iterdir())
        games = [game for path in paths - outdated - self._deleted if (game := self.read(path))]
        return sorted(games, key=lambda game: (game.modified, game.path), reverse=True)

    def read(self, path: Path) -> SavedGame | None:
        if (slot := self._slots.get(path)) and (content := slot.unwritten):
            return SavedGame(path, content, save_file.decode(content), time.time())
        try:
            modified = path.stat().st_mtime
            if path.name.startswith("."):
                if path.suffix == ".tmp" and time.time() - modified > _STALE_SECONDS:
                    path.unlink()
                return None
            return self._understand(path, read_content(path), modified) if path.suffix == SUFFIX else None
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

    def tidy(self) -> None:
        """Drop the oldest finished games beyond the number that is kept."""
        for game in [game for game in self.games() if game.save.is_over][FINISHED_KEPT:]:
            self.delete(game)

    def _understand(self, path: Path, content: bytes, modified: float) -> SavedGame | None:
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
            with suppress(OSError):  # On a full disk it stays as it is, and can still be played.
                keep_aside(path, content)
                write_whole(path, mended := save_file.encode(save.open()))
                content, save = mended, save_file.decode(mended)
        return SavedGame(path, content, save, modified)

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
