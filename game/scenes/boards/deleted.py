"""The boards that were deleted. A tap brings one back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.engine.definition import Game
from game.i18n import _
from game.i18n.letters import isolated
from game.scenes.shared.app import App
from game.scenes.shared.background import AfterWriting
from game.scenes.shared.boards.draft_renderer import draft_picture
from game.scenes.shared.page import Dialog
from game.storage.drafts import Draft
from game.storage.drawn_boards import DrawnBoards, file_of
from game.storage.edit_history import Step
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, Screen, columns, cut_bottom, cut_top, padded, rows
from game.ui.drawing.shapes import disc
from game.ui.widgets import Button, Image, Label, Picture, Widget
from game.ui.widgets.pager import Pager

_PER_PAGE = 3


class DeletedBoards(Dialog):
    def __init__(
        self, app: App, boards: DrawnBoards, drafts: list[Draft], brought_back: Callable[[Path | None], None]
    ) -> None:
        super().__init__(app)
        self._boards, self._drafts, self._brought_back = boards, drafts, brought_back
        self._pager = Pager(self.refresh)

    def build(self) -> list[Widget]:
        px, boards = self.screen.px, self._boards
        widgets, room = self.sheet(_("Deleted boards"), 720, 380)
        shown = self._pager.shown(self._drafts, _PER_PAGE)
        foot = cut_bottom(room, px(TOUCH), px(8)) if self._pager.pages > 1 else room
        cells = (rows if self.screen.portrait else columns)(room, len(shown), px(8))
        for draft, cell in zip(shown, cells, strict=True):
            button = Button(cell, ("deleted", draft.identity), partial(self._bring_back, draft))
            widgets += draft_card(
                self.screen, button, boards.game, boards.current(draft), "icons/out_of_trash", _("Bring back")
            )
        return widgets + self._pager.widgets(foot.inflate(px(176) - foot.width, 0), self.screen)

    def _bring_back(self, draft: Draft) -> None:
        self._boards.bring_back(draft)
        self.app.pages.open(AfterWriting(self.app, partial(self._leave_with, draft)))

    def _leave_with(self, draft: Draft) -> None:
        self.back()
        self._brought_back(file_of(self._boards.find(draft.identity) or draft))


def draft_card(screen: Screen, button: Button, game: Game, step: Step, sign: str, note: str) -> list[Widget]:
    """The button, with a picture of the board on it. `sign` shows what a tap does."""
    assert game.graphics.editor
    px = screen.px
    room = padded(button.rect, px(7))
    words = cut_bottom(room, px(36), px(2))
    corner = Rect(room.right - px(34), room.top + px(4), px(30), px(30))
    return [
        button,
        Image(room, draft_picture(game.graphics.editor.canvas, step.draft, room.size)),
        Image(corner, disc(corner.width, theme.GOLD, theme.WHITE, px(2))),
        Picture(padded(corner, px(7)), sign, theme.INK),
        Label(cut_top(words, px(20)), isolated(step.name), 15, bold=True),
        Label(words, note, 11, theme.SOFT_INK),
    ]
