"""Every saved game, to go on with, watch again or delete."""

import time
from functools import cache, partial

from pygame import Rect

from game.i18n import _
from game.scenes.shared.app import App
from game.scenes.shared.saved_game_cards import PageWithSavedGames, resume, watch
from game.storage.saved_games import SavedGame
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, cut_bottom, cut_left, cut_right, grid
from game.ui.widgets import Button, Label, Widget

_PER_PAGE = 8


class SavedGamesPage(PageWithSavedGames):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = app.home.saved_games.paths()
        self._read = cache(app.home.saved_games.read)
        self._first = 0

    def build(self) -> list[Widget]:
        px = self.screen.px
        widgets, room = self.sheet(_("Our games"))
        foot = cut_bottom(room, px(TOUCH), px(8))
        if len(self._games) > _PER_PAGE:
            earlier, later = self._first - _PER_PAGE, self._first + _PER_PAGE
            left, right = cut_left(foot, px(56), px(8)), cut_right(foot, px(56), px(8))
            widgets += [
                Button(left, "earlier", partial(self._turn_to, earlier), "icons/back", enabled=earlier >= 0),
                Button(
                    right,
                    "later",
                    partial(self._turn_to, later),
                    "icons/forward",
                    enabled=later < len(self._games),
                ),
            ]
        if not self._games:
            widgets.append(Label(room, _("Games that you play are kept here."), 19, theme.SOFT_INK))
        across = 1 if self.screen.portrait else 2
        cells = grid(room, across, _PER_PAGE // across, px(8))
        for path, cell in zip(self._games[self._first :], cells, strict=False):
            if game := self._read(path):
                widgets += self._row(game, cell)
        return widgets

    def _row(self, game: SavedGame, cell: Rect) -> list[Widget]:
        bin_ = cut_right(cell, self.screen.px(TOUCH), self.screen.px(4))
        delete = Button(
            bin_,
            ("delete", game.path),
            partial(self._delete, game),
            "icons/trash",
            style="danger",
            needs_hold=True,
        )
        day = time.localtime(game.modified)
        when = _("{day}/{month}, {time}").format(
            day=day.tm_mday, month=day.tm_mon, time=time.strftime("%H:%M", day)
        )
        if game.save.is_over:
            card = self.card(cell, game, when, "icons/replay", partial(watch, self.app, game))
        else:
            card = self.card(cell, game, when, "icons/play", partial(resume, self.app, game))
        return [*card, delete]

    def _turn_to(self, first: int) -> None:
        self._first = first
        self.forget_pictures()

    def _delete(self, game: SavedGame) -> None:
        self.app.home.saved_games.delete(game)
        self._games.remove(game.path)
        if self._first >= len(self._games):
            self._turn_to(max(0, self._first - _PER_PAGE))
