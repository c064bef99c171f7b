"""Work on files, off the drawing thread, and the dialog that waits for it."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.i18n import _
from game.scenes.shared.app import App
from game.scenes.shared.notice import Notice
from game.scenes.shared.page import Dialog
from game.storage.backup_file import Refused
from game.storage.disk import Writer
from game.ui.drawing.layout import cut_top, padded
from game.ui.widgets import Label, Panel, Picture, Widget

T = TypeVar("T")

THREAD_NAME = "files"
_UNSEEN_SECONDS = 0.3
_SECONDS_FOR_THE_DISK = 2.0


def in_background(work: Callable[[], T], writer: Writer | None = None) -> "Future[T]":
    """Quitting waits for work that is given to the writer. Any other may hang on a drive, and is left."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    if writer:
        writer.submit(future, run)
    else:
        threading.Thread(target=run, name=THREAD_NAME, daemon=True).start()
    return future


class Waiting(Dialog, Generic[T]):
    """Closes when the work is done, and hands its result on. Short work shows nothing."""

    def __init__(
        self,
        app: App,
        work: Callable[[], T],
        done: Callable[[T], None],
        failure: str,
        *,
        stores: bool = False,
    ) -> None:
        """`failure` is told before the system's words. Work that `stores` in the data folder is not left."""
        super().__init__(app)
        self._done, self._failure, self._stores = done, failure, stores
        self._began, self._is_shown = app.clock(), False
        self._work = in_background(work, app.writer if stores else None)

    @property
    def needs_frames(self) -> bool:
        return True

    @property
    def speech(self) -> str:
        return _("One moment…") if self._is_shown else ""

    def back(self) -> None:
        if not self._stores:
            super().back()

    def update(self, seconds: float) -> None:
        if self._work.done():
            self.app.pages.close()
            try:
                result = self._work.result()
            except Refused as error:
                self.app.pages.open(Notice(self.app, str(error)))
            except OSError as error:
                self.app.pages.open(Notice(self.app, f"{self._failure} {error.strerror}."))
            else:
                self._done(result)
        elif self._is_shown:
            return
        elif self.clock() - self._began > _UNSEEN_SECONDS:
            self._is_shown = True
            self.refresh()
        else:
            self.dirty = False

    def build(self) -> list[Widget]:
        px, paper = self.screen.px, self.screen.centred(300, 200)
        room = padded(paper, px(16))
        picture = Picture(cut_top(room, px(110), px(6)), "common/thinking")
        return [Panel(paper), picture, Label(room, _("One moment…"), 19)]


class AfterWriting(Dialog):
    """Unseen. Goes on once the files that the next page needs are written, or the disk has had its time."""

    def __init__(self, app: App, go_on: Callable[[], None]) -> None:
        super().__init__(app)
        self._go_on, self._began = go_on, app.clock()

    @property
    def needs_frames(self) -> bool:
        return True

    def back(self) -> None:
        """It is over in a moment."""

    def update(self, seconds: float) -> None:
        if self.app.writer.busy and self.clock() - self._began < _SECONDS_FOR_THE_DISK:
            self.dirty = False
        else:
            self.app.pages.close()
            self._go_on()

    def build(self) -> list[Widget]:
        return []
