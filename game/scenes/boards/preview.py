"""One board file, drawn anew whenever it is saved; or its mistakes."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.definition import Game
from game.i18n import _
from game.scenes.app import App
from game.scenes.boards.choice import BoardChoice, choice_of
from game.scenes.boards.file_manager import Opening
from game.scenes.boards.library import BoardFile, copy_to_own, read, stamp_of
from game.scenes.boards.pager import Pager
from game.scenes.boards.pictures import numbered_picture
from game.scenes.notice import Notice
from game.scenes.page import Page
from game.store.drawn_boards import DrawnBoards
from game.ui import text, theme
from game.ui.layout import TOUCH, cut_bottom, cut_left, cut_right, cut_top, padded, rows
from game.ui.widgets import Button, Image, Label, Panel, Picture, Widget

LOOK_SECONDS = 0.5
_MISTAKES_PER_PAGE = 4


def take_dropped_file(app: App, path: Path, play: Callable[[Game, BoardChoice], None]) -> None:
    """Open the preview of a file that was dropped on the window."""
    if isinstance(app.pages.top, Preview):
        app.pages.close()
    app.pages.open(Preview(app, path, play))


def open_print_page(app: App, file: BoardFile) -> None:
    from game.scenes.printing import PrintPage  # Most evenings nobody prints.

    assert file.game and file.board
    app.pages.open(PrintPage(app, file.game, file.board))


def open_text_copy(
    app: App, original: BoardFile, play: Callable[[Game, BoardChoice], None], copied: Callable[[Path], None]
) -> None:
    """Copy a good board's file into the family's folder, and open the copy's preview."""
    assert original.game
    try:
        path = copy_to_own(original, DrawnBoards(original.game, app.home.database, app.writer))
    except OSError as error:
        message = _("The board could not be copied into your boards folder: {cause}.")
        app.pages.open(Notice(app, message.format(cause=error.strerror)))
        return
    copied(path)
    if isinstance(app.pages.top, Preview):
        app.pages.close()
    app.pages.open(Preview(app, path, play, original.game))


class Preview(Page):
    def __init__(
        self,
        app: App,
        path: Path,
        play: Callable[[Game, BoardChoice], None],
        game: Game | None = None,
        copied: Callable[[Path], None] = lambda path: None,
    ) -> None:
        """With a `game`, a board for any other is a mistake."""
        super().__init__(app)
        self._opening: Opening | None = None
        self._play, self._game, self._copied = play, game, copied
        self._pager = Pager(self.refresh)
        self._picture: Surface | None = None
        self._looked = app.clock()
        self._shown = self._seen = stamp_of(path)
        self.file = read(path, game)
        self.focus = "play"

    def update(self, seconds: float) -> None:
        if self._opening and self._opening.has_failed:
            self._opening = None
            self.app.pages.open(Notice(self.app, _("This computer has no program that shows folders.")))
        if self.clock() - self._looked >= LOOK_SECONDS:
            self._looked = self.clock()
            self._look()

    def _look(self, *, patient: bool = True) -> None:
        before, self._seen = self._seen, stamp_of(self.file.path)
        if self._seen == self._shown:
            return
        file = read(self.file.path, self._game)
        # In the middle of a save a file may be missing or empty: mistakes count once it has come to rest.
        if file.board or self._seen == before or not patient:
            self._shown = self._seen
            if file != self.file:
                self.file, self._picture, self._pager.page = file, None, 0
                self.refresh()

    def build(self) -> list[Widget]:
        px, file = self.screen.px, self.file
        widgets, room = self.sheet(file.title)
        side = cut_bottom(room, px(200), px(10)) if self.screen.portrait else cut_right(room, px(236), px(12))
        widgets += self._board(room, file) if file.board else self._mistakes(room)
        buttons = cut_bottom(side, px(56 if self.screen.portrait else 112), px(8))
        folder = (
            cut_left(buttons, px(220), px(8)) if self.screen.portrait else cut_top(buttons, px(TOUCH), px(8))
        )
        if file.is_shipped:
            advice = _("A board is a small text file. You can change a copy of it in a text editor.")
            widgets.append(Label(side, advice, 15, centred=False))
            copy = partial(open_text_copy, self.app, file, self._play, self._copied)
            widgets.append(Button(folder, "copy", copy, "icons/copy", _("Copy the file"), size=15))
        else:
            widgets += self._whereabouts(side)
            widgets.append(
                Button(folder, "folder", self._show_folder, "icons/folder", _("Open the folder"), size=15)
            )
        if file.board:
            paper = Rect(widgets[1].rect).move_to(
                right=widgets[0].rect.right - px(10)
            )  # Opposite the way back.
            widgets.append(
                Button(
                    paper, "print", partial(open_print_page, self.app, file), "icons/print", spoken=_("Print")
                )
            )
        use = Button(buttons, "play", self._use, "icons/play", _("Use this board"), enabled=bool(file.board))
        use.style = "primary" if file.board else "plain"
        return [*widgets, use]

    def _board(self, room: Rect, file: BoardFile) -> list[Widget]:
        assert file.game and file.board
        if self._picture is None or self._picture.size != room.size:
            self._picture = numbered_picture(file.game, file.board, room.size)
        return [Image(room, self._picture)]

    def _mistakes(self, room: Rect) -> list[Widget]:
        px = self.screen.px
        shown = self._pager.shown(self.file.mistakes, _MISTAKES_PER_PAGE)
        head = cut_top(room, px(TOUCH), px(6))
        widgets = self._pager.widgets(cut_right(head, px(160), px(6)), self.screen)
        widgets += [
            Picture(padded(cut_left(head, px(TOUCH), px(4)), px(6)), "icons/warning", theme.DANGER),
            Label(head, self.file.verdict, 20, theme.DANGER, bold=True, centred=False),
        ]
        for mistake, row in zip(shown, rows(room, _MISTAKES_PER_PAGE, px(8)), strict=False):
            widgets += [
                Panel(row, theme.CARD),
                Label(row.inflate(-px(24), -px(8)), mistake, 16, centred=False),
            ]
        return widgets

    def _whereabouts(self, room: Rect) -> list[Widget]:
        px = self.screen.px
        advice = _(
            "Change this file in a text editor such as Notepad. Each time you save it, you see it here."
        )
        top = cut_top(room, room.height * 2 // 5, px(6))
        inner = padded(room, px(8))
        place = _folded(str(self.file.path), inner.width, self.screen.type_size(14))
        return [
            Label(top, advice, 15, centred=False),
            Panel(room, theme.CARD),
            Label(inner, place, 14, centred=False),
        ]

    def _show_folder(self) -> None:
        self._opening = Opening(self.file.path.parent)

    def _use(self) -> None:
        self._look(patient=False)  # It may have been saved a moment ago.
        if self.file.game and self.file.board:
            self._play(self.file.game, choice_of(self.file))


def _folded(path: str, room: int, size: int) -> str:
    """A path has no spaces to wrap at. Break it after its slashes, or else anywhere."""
    lines = [""]
    for part in re.split(r"(?<=[/\\])", path):
        for piece in [part] if text.width(part, size) <= room else part:
            if text.width(lines[-1] + piece, size) > room:
                lines.append("")
            lines[-1] += piece
    return "\n".join(lines)
