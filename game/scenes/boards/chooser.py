"""A game's boards as cards to choose from, and the button that leads to them."""

import math
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.board_files.read_write import classic_board
from game.engine.definition import Board, Game
from game.i18n import _
from game.i18n.letters import without_isolates
from game.scenes.boards.deleted import DeletedBoards, draft_card
from game.scenes.boards.preview import LOOK_SECONDS, Preview, open_print_page, open_text_copy
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.boards.choice import BoardChoice, choice_of, classic_choice
from game.scenes.shared.boards.library import BoardFile, Library, stamp_of
from game.scenes.shared.boards.pictures import safe_thumbnail
from game.scenes.shared.playing_time import PageWithTimeTags, TimeTag, estimate_for
from game.storage.drafts import Draft
from game.storage.drawn_boards import DrawnBoards, finished_text
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, columns, cut_bottom, cut_left, cut_right, cut_top, grid, padded
from game.ui.drawing.shapes import disc
from game.ui.widgets import Button, Image, Label, Picture, Widget
from game.ui.widgets.pager import Pager

_PER_PAGE = 6
_TALLEST_CARD = 280
_READING_SECONDS = 0.01
"""Of each frame, while there are files to read."""


def _shape(cards: int, *, portrait: bool) -> tuple[int, int]:
    """How many go across and down. A second row flattens the pictures, so it comes as late as it can."""
    if portrait:
        return 2, max(2, math.ceil(cards / 2))
    return (max(3, cards), 1) if cards < _PER_PAGE else (3, 2)


class Chooser(PageWithTimeTags):
    def __init__(
        self,
        app: App,
        game: Game,
        board: Board,
        house_rules: Mapping[str, bool],
        choose: Callable[[BoardChoice], None],
    ) -> None:
        super().__init__(app)
        self._game, self._board, self._choose = game, board, choose
        self._opener = routes.EditorOpener(house_rules, self._editor_closed)
        self._for_visitors = not app.permissions.may_open_files
        self._library = Library(
            game, with_broken=not self._for_visitors, only=app.permissions.boards.get(game.name)
        )
        self._looked = app.clock()
        self._pager = Pager(self.refresh)
        self._chosen: Path | None = None
        self._follows_chosen = True
        """Whether to turn to the chosen board's page as soon as its file has been read."""
        self._pictures: dict[tuple[Board, tuple[int, int]], Surface | None] = {}
        """Of the cards on this page. They are slow to paint, so they come one with each frame."""
        self.files: list[BoardFile] = []
        self._boards = DrawnBoards(game, app.home.database, app.writer)
        self._drafts: list[Draft] = []
        self._deleted: list[Draft] = []
        app.home.database.refresh()
        self._read_drafts()
        for draft in self._drafts:  # A kill or a full disk may have kept a finished one from its file.
            self._boards.file_soon(draft.identity)
        self._read_some()

    @property
    def _cards(self) -> list[BoardFile | Draft]:
        return [*self._drafts, *self.files]

    @property
    def selected(self) -> BoardFile | None:
        return next((it for it in self.files if it.path == self._chosen and it.board), None)

    @property
    def needs_frames(self) -> bool:
        return bool(self._library.unread) or None in self._pictures.values() or super().needs_frames

    def update(self, seconds: float) -> None:
        if not self._library.unread and self.clock() - self._looked >= LOOK_SECONDS:
            self._looked = self.clock()
            self._library.look()
            if self._library.unread:
                self._read_drafts()
            self._read_some()
        elif self.dirty:
            return
        elif wanted := next((key for key, picture in self._pictures.items() if picture is None), None):
            self._pictures[wanted] = safe_thumbnail(self.app, self._game, *wanted)
            self.refresh()
        elif self._library.unread:
            self._read_some()

    def _read_drafts(self) -> None:
        if self._game.graphics.editor and not self._for_visitors:
            self._drafts, self._deleted = self._boards.unfiled(), self._boards.deleted()
            self.refresh()

    def _read_some(self) -> None:
        until = time.perf_counter() + _READING_SECONDS
        while self._library.unread and time.perf_counter() < until:
            self._library.read_next()
        if (files := self._library.files) == self.files:
            return
        self.files = files
        self._chosen = self._chosen or next((it.path for it in files if it.board == self._board), None)
        if selected := self.selected:
            if self._follows_chosen:
                self._pager.page, self.focus = self._cards.index(selected) // _PER_PAGE, selected.path
            self._select(selected)  # Its file may have been saved anew.
        self.refresh()

    def build(self) -> list[Widget]:
        px, portrait = self.screen.px, self.screen.portrait
        widgets, room = self.sheet(_("Choose a board"))
        foot = cut_bottom(room, px(54), px(8))
        shown = self._pager.shown(self._cards, _PER_PAGE)
        tools = cut_bottom(room, px(54), px(8)) if portrait and not self._for_visitors else foot
        done = cut_right(foot, px(200 if portrait else 150), px(8))
        leafing = cut_left(foot, px(176), px(8))
        line = cut_bottom(room, px(40 if portrait else 20), px(4))
        sign = Rect(0, 0, px(190), px(26)).move_to(center=line.center)
        widgets += self.saving_sign(sign) or [Label(line, self._note(), 14, theme.SOFT_INK)]
        slider = [self._pager.slider(cut_bottom(room, px(TOUCH)))] if self._pager.is_long else []
        across, down = _shape(min(len(self._cards), _PER_PAGE), portrait=portrait)
        room.inflate_ip(0, min(0, down * px(_TALLEST_CARD) - room.height))
        painted, self._pictures = self._pictures, {}
        for file, cell in zip(shown, grid(room, across, down, px(8)), strict=False):
            widgets += (
                self._card(file, cell, painted)
                if isinstance(file, BoardFile)
                else self._draft_card(file, cell)
            )
        widgets += slider + self._pager.widgets(leafing, self.screen)
        if not self._for_visitors:
            widgets += self._tools(tools) + self._send_and_bring_in(title=widgets[2].rect)
        return [*widgets, Button(done, "ok", self.back, "icons/check", _("OK"), style="primary")]

    def _note(self) -> str:
        note = _("The classic board is a reconstruction.")
        if self._game.graphics.editor and not self._for_visitors:
            return note + " " + _("If you own the real game, draw its board here.")
        return note

    def _tools(self, room: Rect) -> list[Widget]:
        paper = cut_left(room, self.screen.px(TOUCH + 8), self.screen.px(8))
        deleted: list[Widget] = []
        if self._deleted:
            slot = cut_left(room, paper.width, self.screen.px(8))
            deleted.append(
                Button(slot, "deleted", self._show_deleted, "icons/out_of_trash", spoken=_("Deleted boards"))
            )
        look, make = columns(room, 2, self.screen.px(8))
        is_chosen = self.selected is not None
        tool = partial(Button, size=15, enabled=is_chosen)
        return [
            tool(paper, "print", self._print_selected, "icons/print", spoken=_("Print")),
            *deleted,
            tool(look, "preview", self._preview_selected, "icons/eye", _("Preview")),
            tool(
                make,
                "make",
                self._make_own,
                "icons/pencil",
                _("Make my own"),
                enabled=is_chosen or bool(self._game.graphics.editor),
            ),
        ]

    def _send_and_bring_in(self, title: Rect) -> list[Widget]:
        """They stand opposite the way back, and take their room from the title."""
        px, portrait = self.screen.px, self.screen.portrait
        title.width += px(TOUCH + 16)
        send, bring = columns(cut_right(title, px(160 if portrait else 290), px(8)), 2, px(8))
        tool = partial(Button, size=11 if portrait else 15)
        return [
            tool(send, "send", self._send_selected, "icons/send", _("Send"), enabled=bool(self.selected)),
            tool(
                bring,
                "bring_in",
                partial(self.app.pages.open, routes.BringIn()),
                "icons/bring_in",
                _("Bring in"),
            ),
        ]

    def _send_selected(self) -> None:
        assert self.selected
        self.app.pages.open(routes.SendBoard(self.selected.path, without_isolates(self.selected.title)))

    def _card(
        self, file: BoardFile, cell: Rect, painted: dict[tuple[Board, tuple[int, int]], Surface | None]
    ) -> list[Widget]:
        px, chosen = self.screen.px, file is self.selected
        action = partial(self._select, file) if file.board else partial(self._preview, file.path)
        widgets: list[Widget] = [Button(cell, file.path, action, style="primary" if chosen else "plain")]
        room = padded(cell, px(7))
        words = cut_bottom(room, px(36), px(2))
        ink, soft_ink = (theme.WHITE, theme.WHITE) if chosen else (theme.INK, theme.SOFT_INK)
        if not file.board:
            widgets += [
                Picture(padded(room, px(22)), "icons/warning", theme.DANGER),
                Label(cut_top(words, px(20)), file.verdict, 15, theme.DANGER, bold=True),
            ]
            return [*widgets, Label(words, file.path.name, 11, soft_ink)]
        key = (file.board, room.size)
        self._pictures[key] = picture = painted.get(key)
        widgets.append(
            Image(room, picture) if picture else Picture(padded(room, px(30)), "icons/board", theme.LINE)
        )
        corner = padded(room, px(4))
        widgets.append(TimeTag(cut_bottom(corner, px(24)), estimate_for(self._game, file.board)))
        if chosen:
            tick = Rect(room.right - px(34), room.top + px(4), px(30), px(30))
            widgets.append(Image(tick, disc(tick.width, theme.ACCENT, theme.WHITE, px(2))))
            widgets.append(Picture(padded(tick, px(7)), "icons/check", theme.WHITE))
        if file.is_shipped or file.is_drawn or self._for_visitors:
            return [*widgets, Label(words, file.title, 17, ink, bold=True)]
        title = Label(cut_top(words, px(20)), file.title, 15, ink, bold=True)
        return [*widgets, title, Label(words, file.path.name, 11, soft_ink)]

    def _draft_card(self, draft: Draft, cell: Rect) -> list[Widget]:
        action = partial(self.app.pages.open, routes.EditBoard(self._boards, draft, self._opener))
        step = self._boards.current(draft)
        note = _("Not being saved") if finished_text(self._game, step) else _("Not finished yet")
        button = Button(cell, ("draft", draft.identity), action)
        return draft_card(self.screen, button, self._game, step, "icons/pencil", note)

    def _select(self, file: BoardFile) -> None:
        assert file.board
        if (file.board, file.path) != (self._board, self._chosen):
            self._choose(choice_of(file))
        self._board, self._chosen, self._follows_chosen = file.board, file.path, False

    def _preview(self, path: Path) -> None:
        self.app.pages.open(Preview(self.app, path, self._take, self._game, self._follow))

    def _preview_selected(self) -> None:
        assert self.selected
        self._preview(self.selected.path)

    def _print_selected(self) -> None:
        assert self.selected
        open_print_page(self.app, self.selected)

    def _take(self, game: Game, choice: BoardChoice) -> None:
        """From the preview straight back to the set-up."""
        self._choose(choice)
        self.app.pages.close()
        self.app.pages.close()

    def _follow(self, path: Path) -> None:
        """Choose this file as soon as it has been read."""
        self._chosen, self._follows_chosen = path, True

    def _make_own(self) -> None:
        file = self.selected
        if self._game.graphics.editor:
            chosen = (file.path, file.board) if file and file.board else None
            self.app.pages.open(routes.NewBoard(self._boards, chosen, self._opener))
        elif file:
            open_text_copy(self.app, file, self._take, self._follow)

    def _show_deleted(self) -> None:
        self.app.pages.open(DeletedBoards(self.app, self._boards, self._deleted, self._show_change))

    def _editor_closed(self, path: Path | None, to_play: Board | None) -> None:
        if to_play:
            self._choose(BoardChoice(to_play, path or Path(), is_drawn=True))
            self.back()
        else:
            self._show_change(path)

    def _show_change(self, path: Path | None) -> None:
        """Turn to the board that was drawn or brought back. `path` is its file, if it has one."""
        if path:
            self._follow(path)
        elif self._chosen and not stamp_of(self._chosen):  # It has been deleted.
            self._chosen, self._board = None, classic_board(self._game)
            self._choose(classic_choice(self._game))
        before = self._drafts
        self._read_drafts()
        if changed := next((it for it in self._drafts if it not in before), None):
            self._pager.page, self._follows_chosen = self._drafts.index(changed) // _PER_PAGE, False
        self._library.look()
        if path:
            self._library.read_now(path)
        self._read_some()
