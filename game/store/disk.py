"""Writing that survives a power cut, on the program's only background thread."""

import os
import secrets
import threading
import time
from collections.abc import Callable, Hashable
from pathlib import Path

from game.files.folders import data_folder

RETRY_SECONDS = 3.0


def unique_name() -> str:
    """Sorts by time, and differs between two copies of the program."""
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"


def write_whole(path: Path, content: bytes) -> None:
    """After a crash at any moment the file has either its old content or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def keep_aside(path: Path, content: bytes) -> None:
    """Keep what a damaged file held, under a name of its own."""
    write_whole(data_folder() / "damaged" / f"{unique_name()}-{path.name}", content)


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
            self._changed.wait_for(lambda: not self.busy, seconds)

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join()

    def _work(self) -> None:
        last_round = False
        while not last_round:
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
        from game.store.error_log import log_exception

        log_exception()
        return False
    return True
