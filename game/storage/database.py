"""The family's SQLite file.

Pages read and change a copy in memory, so that no frame waits for a slow or full disk. The writer's thread
then makes each change to the file too, as that is by then: another copy of the program may have changed it.
"""

import errno
import secrets
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from game.i18n import N_
from game.storage import schema
from game.storage.backups import add_backup, newest_good_backup
from game.storage.disk import Writer, locked, move_aside, read_if_there, write_whole
from game.storage.notices import Notices
from game.system.folders import data_folder

Connection = sqlite3.Connection
Change = Callable[[Connection], object]
"""It may be made twice, and to a database that has changed meanwhile, so it must do no harm then."""

RESTORED = N_("The album was damaged or missing. It was brought back from a backup and the saved games.")
REBUILT = N_("The album was damaged. What the saved games tell was brought back.")
NEWER = N_("The album is from a newer Kitchen Table. It was left as it is.")
UNREADABLE = N_("The album cannot be read just now. Another program may be using it. It was left as it is.")

_HEADER = 100
_DISK_ERRORS = ("BUSY", "LOCKED", "CANTOPEN", "IOERR", "FULL", "READONLY", "PERM")


class _Unusable(Exception):
    """The file is damaged or missing."""


class _Newer(Exception):
    """A later version of the program has written the file."""


def database_path() -> Path:
    return data_folder() / "family.sqlite"


class Database:
    """Any thread may use it. Without a writer it is only in memory, as in a kiosk."""

    def __init__(self, writer: Writer | None, notices: Notices) -> None:
        self.was_lost = False
        """The file was damaged or missing at the start."""
        self.is_new = False
        """It was lost, or never there, and there was no backup."""
        self.obstacle = ""
        """NEWER or UNREADABLE, while the copy in memory may lack what the file holds."""
        self.loads = 0
        """How often the file's content was taken in. What was read before the last time may be outdated."""
        self._writer, self._notices, self._path = writer, notices, database_path()
        self._lock = threading.RLock()
        self._memory = _in_memory(None)
        self._unwritten: list[Change] = []
        self._afterwards: list[Callable[[], None]] = []
        self._last_good = b""
        """The file's content when it was last seen whole."""
        self._mark: int | None = None
        """The mark of the latest write that the copy in memory has taken in."""
        if writer:
            self._open(writer)

    def read(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._memory.execute(query, values).fetchall()

    def execute(self, statement: str, *values: object) -> None:
        """A change that is one statement."""
        self.change(lambda connection: connection.execute(statement, values))

    def change(self, change: Change) -> None:
        """It is one transaction. If it raises, nothing has changed."""
        with self._lock:
            _make(self._memory, [change])
            if self._writer:
                self._unwritten.append(change)
                self._writer.submit(self, self._write)

    def after_writing(self, job: Callable[[], None]) -> None:
        """Run a job on the writer's thread once all changes so far are in the file."""
        if self._writer:
            with self._lock:
                self._afterwards.append(job)
            self._writer.submit(self, self._write)

    def refresh(self) -> None:
        """Take in what another running copy has changed. Damage is left for the next write to mend."""
        if self._writer:
            with suppress(OSError, _Unusable, _Newer):
                # The mark is read first. Later it may be a mended file's, while we hold the damaged one.
                unwritten, mark = list(self._unwritten), self._mark
                with _connected(self._path, patience=0.1) as file:
                    if _mark_of(file) not in (mark, self._mark):
                        self._load(self._checked_content(file), unwritten)
                self.obstacle = ""

    def back_up(self) -> None:
        """Call it from the writer's thread. A backup that fails is no reason to alarm anybody."""
        with suppress(OSError, _Newer):
            if self._last_good:
                self._write()
                add_backup(self._last_good)

    def _open(self, writer: Writer) -> None:
        self._last_good = backup = newest_good_backup() or b""
        try:
            if backup and read_if_there(self._path, _HEADER) == backup[:_HEADER]:
                self._load(backup, [])  # Nothing was written since. The writer checks the file itself.
            else:
                with _connected(self._path, patience=2) as file:
                    self._load(self._checked_content(file), [])
            writer.submit(add_backup, self.back_up)  # The last run may have been killed.
        except _Newer:
            self.obstacle = NEWER
            self._notices.tell_once(NEWER)
        except (OSError, _Unusable) as error:
            if backup:
                self._load(backup, [])
            if isinstance(error, _Unusable):
                self.was_lost, self.is_new = True, not backup
                if backup or self._path.exists():
                    self._notices.tell_once(RESTORED if backup else REBUILT)
                    writer.submit(self, self._write)
            else:
                self.obstacle = UNREADABLE
                self._notices.tell_once(UNREADABLE)

    def _load(self, content: bytes, unwritten_before: list[Change]) -> None:
        """A change that was written while `content` was read may be missing in it, so it is made again."""
        memory = _in_memory(content)
        with self._lock:
            _make(memory, dict.fromkeys(unwritten_before + self._unwritten))
            self._memory.close()
            self._memory, self._last_good, self._mark = memory, content, _mark_of(memory)
            self.loads += 1

    def _checked_content(self, file: Connection) -> bytes:
        (version,) = file.execute("PRAGMA user_version").fetchone()
        content, known = file.serialize(), self._last_good
        if content != known:
            # Every write changes the header, so other content under the same header is damage.
            if content[:_HEADER] == known[:_HEADER]:
                raise _Unusable
            if version > schema.FORMAT:
                raise _Newer
            if not _is_whole(file):
                raise _Unusable
        return content

    def _write(self) -> None:
        with self._lock:
            changes, jobs = list(self._unwritten), list(self._afterwards)
        with locked(self._path):
            try:
                self._change_file(changes)
            except _Newer:
                self._notices.tell_once(NEWER)
                return
            except _Unusable:
                self._replace_file()
        with self._lock:
            del self._unwritten[: len(changes)]
        for job in jobs:
            job()
            self._afterwards.remove(job)

    def _change_file(self, changes: list[Change]) -> None:
        with _connected(self._path, patience=5) as file:
            content = self._checked_content(file)
            is_taken_in = _mark_of(file) == self._mark
            if changes:
                file.executescript(
                    "PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON"
                )
                _make(file, [*changes, _mark_anew])
                content = file.serialize()
            with self._lock:
                self._last_good, self._mark = content, _mark_of(file) if is_taken_in else None

    def _replace_file(self) -> None:
        with self._lock:
            _mark_anew(self._memory)
            content, mark = self._memory.serialize(), _mark_of(self._memory)
        if self._mark is not None and not self.was_lost:
            self._notices.tell_once(RESTORED)
        # A journal belongs to the old file, and SQLite would play it back into the new one.
        for path in (self._path.with_name(f"{self._path.name}-journal"), self._path):
            move_aside(path)
        write_whole(self._path, content)
        self._last_good, self._mark = content, mark


@contextmanager
def _connected(path: Path, *, patience: float) -> Iterator[Connection]:
    """Raises OSError for trouble with the disk, which may pass, and _Unusable for any other."""
    try:
        if not path.stat().st_size:
            raise _Unusable
        with closing(sqlite3.connect(path, timeout=patience, isolation_level=None)) as file:
            file.execute("SELECT count(*) FROM sqlite_master").fetchall()
            yield file
    except (FileNotFoundError, NotADirectoryError, UnicodeDecodeError):
        raise _Unusable from None
    except sqlite3.DatabaseError as error:
        # Python names no code for a failure to read all the bytes, which a lock can cause.
        name = getattr(error, "sqlite_errorname", "SQLITE_IOERR")
        if name.split("_")[1] in _DISK_ERRORS:
            raise OSError(errno.EIO, str(error), str(path)) from error
        raise _Unusable from error


def _in_memory(content: bytes | None) -> Connection:
    memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    if content:
        memory.deserialize(content)
    else:
        memory.executescript(f"{schema.TABLES} PRAGMA user_version = {schema.FORMAT}")
    memory.execute("PRAGMA foreign_keys = ON")
    return memory


def _make(connection: Connection, changes: Iterable[Change]) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for change in changes:
            change(connection)


def _is_whole(file: Connection) -> bool:
    tables = "SELECT sql FROM sqlite_master"
    with closing(_in_memory(None)) as new:
        return (
            set(new.execute(tables)) <= set(file.execute(tables))
            and file.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
            and not file.execute("PRAGMA foreign_key_check").fetchall()
        )


def _mark_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA application_id").fetchone()[0])


def _mark_anew(connection: Connection) -> None:
    """Put a random number into the header. SQLite's own count of writes can be the same on two computers."""
    connection.execute(f"PRAGMA application_id = {secrets.randbits(31)}")
