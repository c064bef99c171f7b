"""The three ways to begin: from the chosen board, from an empty table, or from a surprise."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct
from pygame import Rect

from game.engine.definition import Board
from game.i18n import _
from game.scenes.editor.open_draft import OpenDraft, new_draft, surprise_draft
from game.scenes.editor.page import EditorPage
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.boards.draft_renderer import draft_picture
from game.scenes.shared.page import Dialog
from game.storage.drafts import Draft
from game.storage.drawn_boards import DrawnBoards, was_drawn
from game.ui.drawing.layout import columns, cut_bottom, padded, rows
from game.ui.widgets import Button, Image, Label, Picture, Widget


def resume_draft(app: App, boards: DrawnBoards, draft: Draft, opener: routes.EditorOpener) -> EditorPage:
    return EditorPage(app, OpenDraft(boards, draft), opener)


class StartPage(Dialog):
    def __init__(
        self, app: App, boards: DrawnBoards, chosen: tuple[Path, Board] | None, opener: routes.EditorOpener
    ) -> None:
        super().__init__(app)
        assert boards.game.graphics.editor
        self._game, self._editor = boards.game, boards.game.graphics.editor
        self._boards, self._chosen, self._opener = boards, chosen, opener
        self.focus = "empty"

    def build(self) -> list[Widget]:
        widgets, room = self.sheet(_("Make my own"), 720, 340)
        edits = self._editor.edits
        cards: list[Callable[[Rect], list[Widget]]] = [
            partial(self._card, "empty", _("Empty table"), self._begin_empty, edits.empty(), "editor/pencil")
        ]
        if self._chosen:
            path, board = self._chosen
            words = _("Change this board") if was_drawn(path) else _("Change a copy")
            cards.append(partial(self._card, "change", words, self._change, edits.draft_of(board), None))
        if self._game.logic.surprise:
            words = _("Surprise me")
            cards.append(
                partial(self._card, "surprise", words, self._begin_surprise, None, "editor/surprise")
            )
        cells = (rows if self.screen.portrait else columns)(room, len(cards), self.screen.px(8))
        return [*widgets, *(it for card, cell in zip(cards, cells, strict=True) for it in card(cell))]

    def _card(
        self,
        key: str,
        words: str,
        action: Callable[[], None],
        draft: Struct | None,
        sign: str | None,
        cell: Rect,
    ) -> list[Widget]:
        px = self.screen.px
        room = padded(cell, px(8))
        widgets = [
            Button(cell, key, action, spoken=words),
            Label(cut_bottom(room, px(44)), words, 18, bold=True),
        ]
        if draft is not None:
            widgets.append(Image(room, draft_picture(self._editor.canvas, draft, room.size)))
        if sign:
            widgets.append(Picture(padded(room, min(room.size) // 5), sign))
        return widgets

    def _begin_empty(self) -> None:
        self._open(new_draft(self._boards, self._editor.edits.empty()))

    def _begin_surprise(self) -> None:
        open_draft = new_draft(self._boards, surprise_draft(self._game))
        open_draft.save()  # The same surprise never comes again.
        self._open(open_draft, is_surprise=True)

    def _change(self) -> None:
        assert self._chosen
        path, board = self._chosen
        if was_drawn(path):
            self._open(OpenDraft(self._boards, self._boards.draft_of(path, board)))
        else:
            self._open(new_draft(self._boards, self._editor.edits.draft_of(board)))

    def _open(self, open_draft: OpenDraft, *, is_surprise: bool = False) -> None:
        self.back()
        self.app.pages.open(EditorPage(self.app, open_draft, self._opener, is_surprise=is_surprise))
