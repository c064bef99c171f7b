"""What can be done with a board as a whole: name it, copy it, print it or delete it."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.letters import isolated
from game.scenes.app import App
from game.scenes.editor.work import Work
from game.scenes.page import Dialog
from game.ui.layout import rows
from game.ui.widgets import Button, Widget


class EditorMenu(Dialog):
    def __init__(
        self,
        app: App,
        work: Work,
        rename: Callable[[], None],
        copy: Callable[[], None],
        delete: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._work, self._rename, self._copy, self._delete = work, rename, copy, delete

    def build(self) -> list[Widget]:
        widgets, room = self.sheet(isolated(self._work.name), 380, 380)
        name, copy, paper, delete = rows(room, 4, self.screen.px(8))
        return [
            *widgets,
            Button(name, "rename", partial(self._do, self._rename), "icons/pencil", _("Name")),
            Button(copy, "copy", partial(self._do, self._copy), "icons/copy", _("Make a copy")),
            Button(
                paper,
                "print",
                partial(self._do, self._print),
                "icons/print",
                _("Print"),
                enabled=not self._work.flaws,
            ),
            Button(
                delete,
                "delete",
                partial(self._do, self._delete),
                "icons/trash",
                _("Hold to delete"),
                style="danger",
                needs_hold=True,
            ),
        ]

    def _print(self) -> None:
        from game.scenes.printing import PrintPage  # It is slow to import, and seldom needed.

        self._work.save()  # A surprise that nobody has changed has no file yet.
        self.app.pages.open(PrintPage(self.app, self._work.game, self._work.board))

    def _do(self, action: Callable[[], None]) -> None:
        self.back()
        action()
