"""What can be done with a board as a whole: name it, copy it, print it, delete it, play it or leave it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from game.board_files import LONGEST_NAME
from game.definition import Board
from game.i18n import _
from game.scenes.app import App
from game.scenes.editor.work import Work, new_work
from game.scenes.name import NamePage
from game.scenes.page import Page

SECONDS_FOR_THE_DISK = 2.0


@dataclass(frozen=True)
class Opener:
    """What the editor knows of the page that has opened it."""

    house_rules: Mapping[str, bool]
    """Those that the board will be played with, besides any that it needs."""
    on_close: Callable[[Path | None, Board | None], None]
    """Is told the board's file if it has one, and the board too if it is to be played."""


class Filing:
    def __init__(self, app: App, work: Work, opener: Opener, editor_for: Callable[[Work], Page]) -> None:
        self._app, self._work, self._opener, self._editor_for = app, work, opener, editor_for

    def ask_name(self) -> None:
        question, work = _("What is this board called?"), self._work
        page = NamePage(
            self._app, question, work.name, work.rename, limit=LONGEST_NAME, is_default=work.has_default_name
        )
        self._app.pages.open(page)

    def copy(self) -> None:
        self._work.save()
        self._app.writer.wait(SECONDS_FOR_THE_DISK)  # The copy must see that this file's name is taken.
        copy = new_work(self._work.boards, self._work.draft)
        copy.save()
        self._app.pages.close()
        self._app.pages.open(self._editor_for(copy))

    def print(self) -> None:
        from game.scenes.printing import PrintPage  # It is slow to import, and seldom needed.

        self._work.save()  # A copy that nobody has changed has no file yet.
        self._app.pages.open(PrintPage(self._app, self._work.game, self._work.board))

    def delete(self) -> None:
        self._work.delete()
        self._close(None)

    def play(self) -> None:
        self._work.save()
        self._close(self._work.board)

    def leave(self) -> None:
        self._close(None)

    def _close(self, board: Board | None) -> None:
        self._app.writer.wait(SECONDS_FOR_THE_DISK)
        self._app.pages.close()
        self._opener.on_close(self._work.path, board)
