"""Writing that survives a power cut and a second copy of the program, and the thread that does it."""

import errno
import os
import re
import secrets
import stat
import sys
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from game.system.folders import data_folder

RETRY_SECONDS = 3.0
_LOCK_SECONDS = 5.0
_SECONDS_FOR_A_WRITE = 0.3
_TEMPORARY = re.compile(r"\..+\.[0-9]+\.tmp")
_PAUSES_FOR_A_READER = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


def unique_name(when: str = "") -> str:
    """The time, for people to read, and a part that differs between two copies of the program."""
    return f"{when or time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"


def time_in(name: str) -> str:
    """The time that `unique_name` put into a name, or an empty text."""
    found = re.search(r"[0-9]{8}-[0-9]{6}", name)
    return found[0] if found else ""


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other copies and threads from changing a file or folder. Raises OSError if one keeps the lock.

    The system frees the lock of a program that is killed. Reading needs none, as files are always whole.
    """
    from filelock import FileLock, Timeout  # It is slow to import, and not needed before the first write.

    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path.with_name(f".{path.name}.lock"))
    with ExitStack() as held:
        try:
            held.enter_context(lock.acquire(_LOCK_SECONDS, poll_interval=0.005))
        except Timeout as error:
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY), str(path)) from error
        except (OSError, NotImplementedError):
            pass  # Some network drives have no locks. Writing without one is better than never writing.
        yield


def write_whole(path: Path, content: bytes, check: Callable[[Path], None] = lambda written: None) -> None:
    """After a crash at any moment the file has either its old content or the new.

    The new file is read back and given to `check` first. If that raises, the old file stays.
    """
    path = Path(os.path.realpath(path))  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            _copy_access(path, file.fileno())
            file.write(content)
            file.flush()
            _flush_to_drive(file.fileno())
        if temporary.read_bytes() != content:
            raise OSError(errno.EIO, os.strerror(errno.EIO), str(path))
        check(temporary)
        _replace(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot open a folder, and some file systems cannot flush one.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _flush_to_drive(folder)
        finally:
            os.close(folder)


def _replace(new: Path, old: Path) -> None:
    """Windows refuses while a virus scanner or any other reader has either file open."""
    for seconds in _PAUSES_FOR_A_READER:
        try:
            new.replace(old)
            return
        except PermissionError:
            time.sleep(seconds)
    new.replace(old)


def _copy_access(original: Path, descriptor: int) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            status = original.stat()
            os.fchmod(descriptor, stat.S_IMODE(status.st_mode))
            os.fchown(descriptor, status.st_uid, status.st_gid)


def _flush_to_drive(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's cache. Network drives refuse this stronger call.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def read_up_to(path: Path, limit: int) -> bytes:
    """The first bytes of a file. Raises OSError for a pipe or a device, which could keep us waiting."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise OSError(errno.EINVAL, "Not a file", str(path))
    with path.open("rb") as file:
        return file.read(limit)


def read_if_there(path: Path, limit: int) -> bytes | None:
    """As `read_up_to`, but None if there is no such file."""
    try:
        return read_up_to(path, limit)
    except (FileNotFoundError, NotADirectoryError):
        return None


def damaged_folder() -> Path:
    return data_folder() / "damaged"


def keep_aside(path: Path, content: bytes) -> None:
    """Keep what a damaged file held, under a name of its own."""
    write_whole(damaged_folder() / f"{unique_name()}-{path.name}", content)


def move_aside(path: Path, target: Path | None = None) -> None:
    """Move a file, if it is there. Without a target it goes to the damaged files."""
    if path.exists():
        target = target or damaged_folder() / f"{unique_name()}-{path.name}"
        target.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):  # Another copy was quicker.
            path.replace(target)


def remove_temporary_files(*folders: Path) -> None:
    """Those that a kill has left. One that another copy is writing is gone or changed a moment later."""
    found = {}
    for folder in folders:
        with suppress(OSError):
            for name in filter(_TEMPORARY.fullmatch, os.listdir(folder)):  # noqa: PTH208
                found[folder / name] = (folder / name).stat().st_mtime_ns
    time.sleep(_SECONDS_FOR_A_WRITE if found else 0)
    for path, modified in found.items():
        with suppress(OSError):
            if path.stat().st_mtime_ns == modified:
                path.unlink()


class Writer:
    """Runs jobs that write, in order. A job that the disk refuses is tried again until it succeeds."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: dict[Hashable, Callable[[], None]] = {}
        self._failed: dict[Hashable, Callable[[], None]] = {}
        self._working = self._closing = False
        self.failing = False
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        with self._changed:
            return self._working or bool(self._waiting)

    def submit(self, key: Hashable, job: Callable[[], None]) -> None:
        """The job replaces any with the same key that has not succeeded yet."""
        with self._changed:
            self._waiting[key] = job
            self._changed.notify_all()

    def wait(self, seconds: float | None = None) -> None:
        """Until every job has been tried."""
        with self._changed:
            self._changed.wait_for(lambda: not self.busy or self._closing, seconds)

    def flush(self, seconds: float) -> bool:
        """Try the failed jobs again now. Return whether everything was written within that time."""
        with self._changed:
            self._changed.wait_for(lambda: not self._working, seconds)
            if not self._working:
                self._waiting = self._failed | self._waiting
                self._changed.notify_all()
                self.wait(seconds)
            return not (self.busy or self.failing)

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join()

    def _work(self) -> None:
        last_round = False
        while not last_round or self._waiting:  # A job may submit another.
            with self._changed:
                timeout = RETRY_SECONDS if self._failed else None
                self._changed.wait_for(lambda: self._waiting or self._closing, timeout)
                jobs, self._waiting = self._failed | self._waiting, {}
                self._working, last_round = True, self._closing
            failed = {key: job for key, job in jobs.items() if not _succeeds(job)}
            with self._changed:
                self._failed, self.failing, self._working = failed, bool(failed), False
                self._changed.notify_all()


def _succeeds(job: Callable[[], None]) -> bool:
    try:
        job()
    except OSError:
        return False
    except Exception:  # A dead writer would make the table wait for ever.
        from game.storage.error_log import log_exception

        log_exception()
        return False
    return True
