"""What can be done with a board as a whole: name it, copy it, print it, delete it, play it or leave it."""

from collections.abc import Callable

from game.board_files.read_write import LONGEST_NAME
from game.engine.definition import Board
from game.i18n import _
from game.scenes.editor.open_draft import Work, new_work
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.name_entry import NamePage
from game.scenes.shared.page import Page
from game.storage.disk import SECONDS_FOR_THE_DISK


class BoardActions:
    def __init__(
        self, app: App, work: Work, opener: routes.EditorOpener, editor_for: Callable[[Work], Page]
    ) -> None:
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
        self._work.save()  # A copy that nobody has changed has no file yet.
        self._app.pages.open(routes.Print(self._work.game, self._work.board))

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
