"""What can be done with a board as a whole: name it, copy it, print it, delete it, play it or leave it."""

from collections.abc import Callable

from game.board_files.read_write import LONGEST_NAME
from game.engine.definition import Board
from game.i18n import _
from game.scenes.editor.open_draft import OpenDraft, new_draft
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.background import AfterWriting
from game.scenes.shared.name_entry import NamePage
from game.scenes.shared.page import Page


class BoardActions:
    def __init__(
        self,
        app: App,
        open_draft: OpenDraft,
        opener: routes.EditorOpener,
        editor_for: Callable[[OpenDraft], Page],
    ) -> None:
        self._app, self._open_draft, self._opener, self._editor_for = app, open_draft, opener, editor_for

    def ask_name(self) -> None:
        question, open_draft = _("What is this board called?"), self._open_draft
        page = NamePage(
            self._app,
            question,
            open_draft.name,
            open_draft.rename,
            limit=LONGEST_NAME,
            is_default=open_draft.has_default_name,
        )
        self._app.pages.open(page)

    def copy(self) -> None:
        self._open_draft.save()
        # The copy must see that this file's name is taken.
        self._app.pages.open(AfterWriting(self._app, self._open_copy))

    def _open_copy(self) -> None:
        copy = new_draft(self._open_draft.boards, self._open_draft.draft)
        copy.save()
        self._app.pages.close()
        self._app.pages.open(self._editor_for(copy))

    def print(self) -> None:
        self._open_draft.save()  # A copy that nobody has changed has no file yet.
        self._app.pages.open(routes.Print(self._open_draft.game, self._open_draft.board))

    def delete(self) -> None:
        self._open_draft.delete()
        self._close(None)

    def play(self) -> None:
        self._open_draft.save()
        self._close(self._open_draft.board)

    def leave(self) -> None:
        self._close(None)

    def _close(self, board: Board | None) -> None:
        def close() -> None:
            self._app.pages.close()
            self._opener.on_close(self._open_draft.path, board)

        self._app.pages.open(AfterWriting(self._app, close))
