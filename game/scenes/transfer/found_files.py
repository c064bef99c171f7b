"""Bring in: the backups and boards that lie in Downloads, in Documents or on a stick."""

from functools import cache, partial
from pathlib import Path

from pygame import Rect

from game.i18n import _
from game.i18n.letters import isolated
from game.scenes.shared.app import App
from game.scenes.shared.background import in_background
from game.scenes.shared.boards.library import BoardFile, read
from game.scenes.shared.page import Page
from game.scenes.transfer.offer import offer_file
from game.scenes.transfer.send import LOOK_SECONDS
from game.speech.sentences import sentences
from game.storage.backup_file import SUFFIX
from game.storage.places import find_files, place_of
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, cut_bottom, cut_left, cut_right, cut_top, grid, padded
from game.ui.widgets import Button, Label, Picture, Widget
from game.ui.widgets.pager import Pager

_PER_PAGE = 6


class FoundFiles(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.found: list[Path | BoardFile] | None = None
        """Backups and boards. None until the first search is over."""
        self._read = cache(lambda found: read(found.path))
        self._pager = Pager(self.refresh)
        self._looking, self._looked = in_background(self._search), app.clock()

    @property
    def speech(self) -> str:
        return sentences(_("Bring in"), self._advice())

    def update(self, seconds: float) -> None:
        if self._looking.done():
            if (found := self._looking.result()) != self.found:
                self.found = found
                self.refresh()
            if self.clock() - self._looked >= LOOK_SECONDS:
                self._looking, self._looked = in_background(self._search), self.clock()

    def _search(self) -> list[Path | BoardFile]:
        """Other programs have YAML files too, but those name none of our games."""
        files = (it.path if it.path.suffix.lower() == SUFFIX else self._read(it) for it in find_files())
        return [it for it in files if isinstance(it, Path) or it.game]

    def _advice(self) -> str:
        return _(
            "Plug in the stick with your backup or board, put the file into Downloads or Documents, "
            "or drop it on this window."
        )

    def build(self) -> list[Widget]:
        px = self.screen.px
        widgets, room = self.sheet(_("Bring in"))
        if self.found is None:
            return [*widgets, Label(room, _("One moment…"), 19, theme.SOFT_INK)]
        if not self.found:
            room.inflate_ip(min(0, px(440) - room.width), min(0, px(240) - room.height))
            words = Label(cut_bottom(room, px(120)), self._advice(), 19, theme.SOFT_INK)
            return [*widgets, words, Picture(room, "icons/stick", theme.SOFT_INK)]
        shown, foot = self._pager.shown(self.found, _PER_PAGE), cut_bottom(room, px(TOUCH + 8), px(8))
        cells = grid(room, *((1, 6) if self.screen.portrait else (2, 3)), px(8))
        for found, cell in zip(shown, cells, strict=False):
            widgets += self._card(found, cell)
        if self._pager.pages > 1:
            widgets += self._pager.widgets(cut_right(foot, px(160), px(8)), self.screen)
        return [*widgets, Label(foot, self._advice(), 14, theme.SOFT_INK)]

    def _card(self, found: Path | BoardFile, cell: Rect) -> list[Widget]:
        px = self.screen.px
        if isinstance(found, Path):
            path, picture, title = found, "album/album", isolated(found.stem)
        else:
            path, picture, title = found.path, "album/big_boards", found.title
        room = padded(cell, px(12))
        place = isolated(place_of(path))
        return [
            Button(cell, path, partial(offer_file, self.app, path)),
            Picture(cut_left(room, px(64), px(12)), picture),
            Label(cut_top(room, room.height * 11 // 20), title, 18, bold=True, centred=False),
            Label(room, place, 15, theme.SOFT_INK, centred=False),
        ]
