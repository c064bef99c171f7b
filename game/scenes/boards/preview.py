"""One board file, drawn anew whenever it is saved; or its mistakes."""

import re
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.engine.definition import Game
from game.i18n import _
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.background import Waiting, in_background
from game.scenes.shared.boards.choice import BoardChoice, choice_of
from game.scenes.shared.boards.library import BoardFile, Stamp, copy_to_own, read, stamp_of
from game.scenes.shared.boards.pictures import numbered_picture
from game.scenes.shared.notice import Notice
from game.scenes.shared.page import Page
from game.storage.disk import read_up_to
from game.storage.drawn_boards import DrawnBoards
from game.storage.own_boards import keep_board
from game.system.folders import boards_folder
from game.ui import text
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, cut_bottom, cut_left, cut_right, cut_top, padded, rows
from game.ui.platform.file_manager import Opening
from game.ui.widgets import Button, Image, Label, Panel, Picture, Widget
from game.ui.widgets.pager import Pager
from game.yaml_files.text import MOST_BYTES

LOOK_SECONDS = 0.5
_MISTAKES_PER_PAGE = 4


def open_print_page(app: App, file: BoardFile) -> None:
    assert file.game and file.board
    app.pages.open(routes.Print(file.game, file.board))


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
    shows_a_file = True

    def __init__(
        self,
        app: App,
        path: Path,
        play: Callable[[Game, BoardChoice], None],
        game: Game | None = None,
        copied: Callable[[Path], None] = lambda path: None,
        file: BoardFile | None = None,
    ) -> None:
        """With a `game`, a board for any other is a mistake. `file` has been read already."""
        super().__init__(app)
        self._opening: Opening | None = None
        self._play, self._game, self._copied = play, game, copied
        self._pager = Pager(self.refresh)
        self._picture: Surface | None = None
        self._looked = app.clock()
        self._looking: Future[tuple[Stamp, BoardFile | None]] | None = None
        self._shown = self._seen = () if file else stamp_of(path)
        self.file = file or read(path, game)
        self.focus = "play"

    @property
    def _is_from_outside(self) -> bool:
        return not self.file.is_shipped and self.file.path.parent != boards_folder()

    def update(self, seconds: float) -> None:
        if self._opening and self._opening.has_failed:
            self._opening = None
            self.app.pages.open(Notice(self.app, _("This computer has no program that shows folders.")))
        if not self._looking and self.clock() - self._looked >= LOOK_SECONDS:
            self._looked, self._looking = self.clock(), in_background(self._read_if_changed)
        elif self._looking and self._looking.done():
            before, (self._seen, file) = self._seen, self._looking.result()
            self._looking = None
            # In the middle of a save a file may be missing or empty: mistakes count once it has come to rest.
            if file and (file.board or self._seen == before):
                self._shown = self._seen
                self._show(file)

    def _read_if_changed(self) -> tuple[Stamp, BoardFile | None]:
        stamp = stamp_of(self.file.path)
        return stamp, None if stamp == self._shown else read(self.file.path, self._game)

    def _show(self, file: BoardFile) -> None:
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
        elif file.board and self._is_from_outside:
            advice = _("This board can stay among your own.")
            widgets.append(Label(side.union(folder), advice, 17))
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
        icon, words = (
            ("icons/bring_in", _("Keep it")) if self._is_from_outside else ("icons/play", _("Use this board"))
        )
        use = Button(buttons, "play", self._use, icon, words, enabled=bool(file.board))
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
        failure = _("The board could not be kept.")
        self.app.pages.open(Waiting(self.app, self._read_and_keep, self._play_if_good, failure))

    def _read_and_keep(self) -> BoardFile:
        file = read(self.file.path, self._game)  # It may have been saved a moment ago.
        if not (file.board and self._is_from_outside):
            return file
        return read(keep_board(f"{file.board.name}.yaml", read_up_to(file.path, MOST_BYTES)), self._game)

    def _play_if_good(self, file: BoardFile) -> None:
        self._show(file)
        if file.game and file.board:
            self._play(file.game, choice_of(file))


def _folded(path: str, room: int, size: int) -> str:
    """A path has no spaces to wrap at. Break it after its slashes, or else anywhere."""
    lines = [""]
    for part in re.split(r"(?<=[/\\])", path):
        for piece in [part] if text.width(part, size) <= room else part:
            if text.width(lines[-1] + piece, size) > room:
                lines.append("")
            lines[-1] += piece
    return "\n".join(lines)
