"""Puts a board on paper: in colour or to colour in, as a whole set or as one picture."""

from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.engine.definition import Board, Game
from game.i18n import _
from game.printing.job import Order, PrintJob
from game.printing.paper import system_paper
from game.printing.printout import small_picture
from game.scenes.shared.app import App
from game.scenes.shared.notice import Notice
from game.scenes.shared.page import Page
from game.system.folders import printouts_folder
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, columns, cut_bottom, cut_left, cut_right, padded, rows
from game.ui.drawing.shapes import disc
from game.ui.platform.file_manager import Opening
from game.ui.widgets import Button, Image, Label, Picture, Widget


class PrintPage(Page):
    """Open it only where `permissions.may_open_files`. The board must be valid."""

    def __init__(self, app: App, game: Game, board: Board) -> None:
        super().__init__(app)
        self._game, self._board = game, board
        self.colour_in = False
        self.paper: str | None = system_paper()
        """None stands for a picture."""
        self.saved: Path | None = None
        self._job: PrintJob | None = None
        self._opening: Opening | None = None
        self._folder_opening: Opening | None = None
        self._pictures: dict[tuple[bool, tuple[int, int]], Surface | None] = {}
        """They are slow to paint, so they come one with each frame."""
        self.focus = "print"

    @property
    def is_printing(self) -> bool:
        return self._job is not None

    @property
    def needs_frames(self) -> bool:
        return None in self._pictures.values() or super().needs_frames

    @property
    def speech(self) -> str:
        return self._status()

    def update(self, seconds: float) -> None:
        if self._job and (outcome := self._job.outcome):
            self._job = None
            if isinstance(outcome, Path):
                self.saved, self._opening = outcome, Opening(outcome)
            else:
                self._apologise(outcome)
            self.refresh()
        elif self._opening and self._opening.has_failed:
            self._opening = None
            words = self._status() + " " + _("This computer has no program that opens it.")
            self.app.pages.open(Notice(self.app, words, "common/saved"))
        elif self._folder_opening and self._folder_opening.has_failed:
            self._folder_opening = None
            self._apologise(_("This computer has no program that shows folders."))
        elif not self.dirty and (key := next((it for it in self._pictures if not self._pictures[it]), None)):
            self._pictures[key] = small_picture(self._game, self._board, key[1], colour_in=key[0])
            self.refresh()

    def back(self) -> None:
        if self._job:
            self._job.stop()
        super().back()

    def build(self) -> list[Widget]:
        px, portrait = self.screen.px, self.screen.portrait
        widgets, room = self.sheet(_("Print"))
        foot = cut_bottom(room, px(124 if portrait else 60), px(8))
        papers = columns(cut_bottom(room, px(TOUCH + 4), px(8)), 3, px(8))
        painted, self._pictures = self._pictures, {}
        for colour_in, cell in zip(
            (False, True), (rows if portrait else columns)(room, 2, px(8)), strict=True
        ):
            widgets += self._card(cell, colour_in, painted)
        kinds = {"a4": _("PDF on A4"), "letter": _("PDF on Letter"), None: _("PNG picture")}
        for (paper, words), cell in zip(kinds.items(), papers, strict=True):
            button = Button(cell, ("paper", paper), partial(self._choose, self.colour_in, paper), size=15)
            button.label, button.enabled = words, not self._job
            button.picture = "icons/check" if paper == self.paper else None
            button.style = "primary" if paper == self.paper and not self._job else "plain"
            widgets.append(button)
        buttons = cut_bottom(foot, px(60), px(4)) if portrait else foot
        go = Button(cut_right(buttons, px(190), px(8)), "print", self._print, "icons/print", _("Print"))
        go.enabled, go.style = not self._job, "plain" if self._job else "primary"
        if self.saved:
            place = cut_left(buttons, px(190), px(10))
            widgets.append(
                Button(place, "folder", self._show_folder, "icons/folder", _("Open the folder"), size=15)
            )
        return [*widgets, Label(foot, self._status(), 14, centred=False), go]

    def _card(
        self, cell: Rect, colour_in: bool, painted: dict[tuple[bool, tuple[int, int]], Surface | None]
    ) -> list[Widget]:
        px, chosen = self.screen.px, colour_in == self.colour_in
        words = _("To colour in") if colour_in else _("In colour")
        choose = partial(self._choose, colour_in, self.paper)
        card = Button(
            cell, "colour_in" if colour_in else "colour", choose, spoken=words, enabled=not self._job
        )
        card.style = "primary" if chosen else "plain"
        room = padded(cell, px(7))
        title = Label(
            cut_bottom(room, px(30), px(2)), words, 17, theme.WHITE if chosen else theme.INK, bold=True
        )
        picture = self._pictures[colour_in, room.size] = painted.get((colour_in, room.size))
        widgets = [
            card,
            title,
            Image(room, picture) if picture else Picture(padded(room, px(40)), "icons/board", theme.LINE),
        ]
        if chosen:
            tick = Rect(room.right - px(34), room.top + px(4), px(30), px(30))
            widgets.append(Image(tick, disc(tick.width, theme.ACCENT, theme.WHITE, px(2))))
            widgets.append(Picture(padded(tick, px(7)), "icons/check", theme.WHITE))
        return widgets

    def _status(self) -> str:
        if self._job:
            return _("Getting it ready…")
        if self.saved:
            folder = " › ".join(self.saved.parent.parts[-2:])
            return _("It is saved in {folder} as “{name}”.").format(folder=folder, name=self.saved.name)
        return _("The board, pieces, dice and rules.") if self.paper else _("The board alone.")

    def _choose(self, colour_in: bool, paper: str | None) -> None:
        self.colour_in, self.paper, self.saved, self._opening = colour_in, paper, None, None
        self.refresh()

    def _print(self) -> None:
        language = self.app.preferences.language
        order = Order(self._game.name, self._board, printouts_folder(), self.paper, self.colour_in, language)
        self.saved = self._opening = None
        self._job = PrintJob(order)
        self.refresh()

    def _show_folder(self) -> None:
        assert self.saved
        self._folder_opening = Opening(self.saved.parent)

    def _apologise(self, message: str) -> None:
        self.app.pages.open(Notice(self.app, message))
