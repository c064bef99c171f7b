"""A game's boards as cards to choose from, and the button that leads to them."""

import math
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.board_files import title_of
from game.definition import Board, Game
from game.i18n import _
from game.letters import isolated
from game.scenes.app import App
from game.scenes.boards.library import BoardFile, Library, copy_to_own
from game.scenes.boards.pager import Pager
from game.scenes.boards.pictures import thumbnail
from game.scenes.boards.preview import LOOK_SECONDS, Preview
from game.scenes.notice import Notice
from game.scenes.page import Page
from game.ui import theme
from game.ui.layout import TOUCH, columns, cut_bottom, cut_left, cut_right, cut_top, grid, padded
from game.ui.shapes import disc
from game.ui.widgets import Button, Image, Label, Picture, Widget

_PER_PAGE = 6
_TALLEST_CARD = 280
_READING_SECONDS = 0.01
"""Of each frame, while there are files to read."""


def board_button(
    app: App, rect: Rect, game: Game, board: Board, choose: Callable[[Board], None]
) -> list[Widget]:
    """Shows the chosen board, and opens the chooser."""
    px = app.screen.px
    room = padded(rect, px(4))
    cut_bottom(room, px(4))
    cut_left(room, px(4))
    frame = cut_left(room, room.height * 4 // 3, px(8))
    return [
        Button(rect, "board", lambda: app.pages.open(Chooser(app, game, board, choose))),
        Image(frame, _picture(app, game, board, frame.size)),
        Picture(cut_right(room, px(22), px(4)).move(-px(6), 0), "icons/forward", theme.INK),
        Label(
            room,
            _("Board: {name}").format(name=isolated(title_of(game, board))),
            15,
            bold=True,
            centred=False,
        ),
    ]


def _picture(app: App, game: Game, board: Board, size: tuple[int, int]) -> Surface:
    try:
        return thumbnail(game, board, size)
    except Exception:  # One board that cannot be drawn must not hide the others.
        app.log_failure()
        return Surface(size)


class Chooser(Page):
    def __init__(self, app: App, game: Game, board: Board, choose: Callable[[Board], None]) -> None:
        super().__init__(app)
        self._game, self._board, self._choose = game, board, choose
        self._for_visitors = not app.permissions.may_open_files
        self._library = Library(game, with_broken=not self._for_visitors)
        self._looked = app.clock()
        self._pager = Pager(self.refresh)
        self._chosen: Path | None = None
        self._follows_chosen = True
        """Whether to turn to the chosen board's page as soon as its file has been read."""
        self._pictures: dict[tuple[Board, tuple[int, int]], Surface | None] = {}
        """Of the cards on this page. They are slow to paint, so they come one with each frame."""
        self.files: list[BoardFile] = []
        self._read_some()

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
            self._read_some()
        elif self.dirty:
            return
        elif wanted := next((key for key, picture in self._pictures.items() if picture is None), None):
            self._pictures[wanted] = _picture(self.app, self._game, *wanted)
            self.refresh()
        elif self._library.unread:
            self._read_some()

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
                self._pager.page, self.focus = files.index(selected) // _PER_PAGE, selected.path
            self._select(selected)  # Its file may have been saved anew.
        self.refresh()

    def build(self) -> list[Widget]:
        px, portrait = self.screen.px, self.screen.portrait
        widgets, room = self.sheet(_("Choose a board"))
        foot = cut_bottom(room, px(54), px(8))
        shown = self._pager.shown(self.files, _PER_PAGE)
        tools = cut_bottom(room, px(54), px(8)) if portrait and not self._for_visitors else foot
        done = cut_right(foot, px(200 if portrait else 150), px(8))
        leafing = cut_left(foot, px(176), px(8))
        slider = [self._pager.slider(cut_bottom(room, px(TOUCH)))] if self._pager.is_long else []
        across = 2 if portrait else 3
        # A few boards get larger cards.
        down = min(_PER_PAGE // across, max(2 if portrait else 1, math.ceil(len(self.files) / across)))
        room.inflate_ip(0, min(0, down * px(_TALLEST_CARD) - room.height))
        painted, self._pictures = self._pictures, {}
        for file, cell in zip(shown, grid(room, across, down, px(8)), strict=False):
            widgets += self._card(file, cell, painted)
        widgets += slider + self._pager.widgets(leafing, self.screen)
        if not self._for_visitors:
            widgets += self._tools(tools)
        return [*widgets, Button(done, "ok", self.back, "icons/check", _("OK"), style="primary")]

    def _tools(self, room: Rect) -> list[Widget]:
        look, make = columns(room, 2, self.screen.px(8))
        tool = partial(Button, size=15, enabled=self.selected is not None)
        return [
            tool(look, "preview", self._preview_selected, "icons/eye", _("Preview")),
            tool(make, "make", self._make_own, "icons/pencil", _("Make my own")),
        ]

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
        if chosen:
            tick = Rect(room.right - px(34), room.top + px(4), px(30), px(30))
            widgets.append(Image(tick, disc(tick.width, theme.ACCENT, theme.WHITE, px(2))))
            widgets.append(Picture(padded(tick, px(7)), "icons/check", theme.WHITE))
        if file.is_shipped or self._for_visitors:
            return [*widgets, Label(words, file.title, 17, ink, bold=True)]
        title = Label(cut_top(words, px(20)), file.title, 15, ink, bold=True)
        return [*widgets, title, Label(words, file.path.name, 11, soft_ink)]

    def _select(self, file: BoardFile) -> None:
        assert file.board
        self._chosen, self._follows_chosen = file.path, False
        if file.board != self._board:
            self._board = file.board
            self._choose(file.board)

    def _preview(self, path: Path) -> None:
        self.app.pages.open(Preview(self.app, path, self._take, self._game))

    def _preview_selected(self) -> None:
        assert self.selected
        self._preview(self.selected.path)

    def _take(self, game: Game, board: Board) -> None:
        """From the preview straight back to the set-up."""
        self._choose(board)
        self.app.pages.close()
        self.app.pages.close()

    def _make_own(self) -> None:
        assert self.selected
        try:
            path = copy_to_own(self.selected, self._game)
        except OSError as error:
            message = _("The board could not be copied into your boards folder: {cause}.")
            self.app.pages.open(Notice(self.app, message.format(cause=error.strerror)))
            return
        self._chosen, self._follows_chosen = path, True
        self._preview(path)
