"""The menu that names, copies, prints or deletes a board."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.i18n.letters import isolated
from game.scenes.editor.board_actions import BoardActions
from game.scenes.editor.open_draft import OpenDraft
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog
from game.ui.drawing.layout import rows
from game.ui.widgets import Button, Widget


class EditorMenu(Dialog):
    def __init__(self, app: App, open_draft: OpenDraft, actions: BoardActions) -> None:
        super().__init__(app)
        self._open_draft, self._actions = open_draft, actions

    def build(self) -> list[Widget]:
        widgets, room = self.sheet(isolated(self._open_draft.name), 380, 380)
        name, copy, paper, delete = rows(room, 4, self.screen.px(8))
        return [
            *widgets,
            Button(name, "rename", partial(self._do, self._actions.ask_name), "icons/pencil", _("Name")),
            Button(copy, "copy", partial(self._do, self._actions.copy), "icons/copy", _("Make a copy")),
            Button(
                paper,
                "print",
                partial(self._do, self._actions.print),
                "icons/print",
                _("Print"),
                enabled=not self._open_draft.flaws,
            ),
            Button(
                delete,
                "delete",
                partial(self._do, self._actions.delete),
                "icons/trash",
                _("Hold to delete"),
                style="danger",
                needs_hold=True,
            ),
        ]

    def _do(self, action: Callable[[], None]) -> None:
        self.back()
        action()
