"""Every saved game, to go on with, watch again or delete; and the family's tally."""

import time
from functools import partial

from pygame import Rect

from game.i18n import _, ngettext
from game.letters import isolated
from game.scenes.app import App
from game.scenes.saved_game_cards import PageWithSavedGames, resume
from game.store.saved_games import SavedGame
from game.ui import theme
from game.ui.layout import TOUCH, cut_bottom, cut_left, cut_right, grid
from game.ui.widgets import Button, Label, Picture, Widget

_PER_PAGE = 8
_TALLY_SHOWN = 6


class SavedGamesPage(PageWithSavedGames):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = sorted(app.saved_games.games(), key=lambda game: game.save.is_over)
        self._first = 0

    def back(self) -> None:
        self.app.pages.go_home()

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
        if tally := self._tally():
            widgets += [
                Picture(cut_left(foot, px(40), px(6)), "common/trophy"),
                Label(foot, tally, 15, centred=False),
            ]
        if not self._games:
            widgets.append(Label(room, _("Games that you play are kept here."), 19, theme.SOFT_INK))
        across = 1 if self.screen.portrait else 2
        cells = grid(room, across, _PER_PAGE // across, px(8))
        for game, cell in zip(self._games[self._first :], cells, strict=False):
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
            card = self.card(cell, game, when, "icons/replay", partial(self._watch, game))
        else:
            card = self.card(cell, game, when, "icons/play", partial(resume, self.app, game))
        return [*card, delete]

    def _tally(self) -> str:
        best = sorted(self.app.settings.tally.items(), key=lambda entry: -entry[1])[:_TALLY_SHOWN]
        return "  ·  ".join(
            ngettext("{name}: {count} win", "{name}: {count} wins", wins).format(
                name=_(name) if name in theme.PLAYER_COLOURS else isolated(name), count=wins
            )
            for name, wins in best
        )

    def _turn_to(self, first: int) -> None:
        self._first = first
        self.forget_pictures()

    def _watch(self, game: SavedGame) -> None:
        from game.scenes.replay import Replay  # The menu comes up sooner without it.

        self.app.pages.open(Replay(self.app, game.save.open()))

    def _delete(self, game: SavedGame) -> None:
        self.app.saved_games.delete(game)
        self._games.remove(game)
        if self._first >= len(self._games):
            self._turn_to(max(0, self._first - _PER_PAGE))
