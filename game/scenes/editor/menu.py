"""The menu that names, copies, prints or deletes a board."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.letters import isolated
from game.scenes.app import App
from game.scenes.editor.filing import Filing
from game.scenes.editor.work import Work
from game.scenes.page import Dialog
from game.ui.layout import rows
from game.ui.widgets import Button, Widget


class EditorMenu(Dialog):
    def __init__(self, app: App, work: Work, filing: Filing) -> None:
        super().__init__(app)
        self._work, self._filing = work, filing

    def build(self) -> list[Widget]:
        widgets, room = self.sheet(isolated(self._work.name), 380, 380)
        name, copy, paper, delete = rows(room, 4, self.screen.px(8))
        return [
            *widgets,
            Button(name, "rename", partial(self._do, self._filing.ask_name), "icons/pencil", _("Name")),
            Button(copy, "copy", partial(self._do, self._filing.copy), "icons/copy", _("Make a copy")),
            Button(
                paper,
                "print",
                partial(self._do, self._filing.print),
                "icons/print",
                _("Print"),
                enabled=not self._work.flaws,
            ),
            Button(
                delete,
                "delete",
                partial(self._do, self._filing.delete),
                "icons/trash",
                _("Hold to delete"),
                style="danger",
                needs_hold=True,
            ),
        ]

    def _do(self, action: Callable[[], None]) -> None:
        self.back()
        action()
