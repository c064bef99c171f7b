"""The first page: a box for each game, on the table."""

from functools import partial

from pygame import Rect, Surface

from game.engine.definition import Game
from game.games.catalogue import GAMES
from game.i18n import _
from game.scenes.menu.game_box import Box
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.language_button import language_button
from game.scenes.shared.new_visitor import new_visitor_button
from game.scenes.shared.playing_time import Minutes, classic_minutes, estimate_for
from game.scenes.shared.saved_game_cards import PageWithSavedGames, resume
from game.speech.sentences import sentences
from game.storage.saved_games import SavedGame
from game.ui.drawing.layout import TOUCH, columns, cut_bottom, cut_left, cut_right, cut_top, grid, padded
from game.ui.platform.display import TITLE
from game.ui.widgets import Button, Label, Panel, Picture, Widget

_BOXES_THAT_FILL_A_ROW = 3
"""With fewer games, as a kiosk may have, the row gets shorter and the boxes do not grow."""


class Menu(PageWithSavedGames):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished: dict[Game, SavedGame] = {}

    def on_top(self) -> None:
        home = self.app.home
        home.catch_up()
        self._unfinished = {it: saved for it in GAMES.values() if (saved := home.saved_games.to_continue(it))}

    def back(self) -> None:
        """There is nothing behind the menu, and a stray key should not end the program."""

    def draw_ground(self, surface: Surface) -> None:
        for box in self.widgets:
            if isinstance(box, Box):
                box.begin_cover(self.screen)
        super().draw_ground(surface)

    def build(self) -> list[Widget]:
        px, portrait = self.screen.px, self.screen.portrait
        room = self.screen.centred(*((464, 900) if portrait else (860, 500)))
        head = cut_top(room, px(TOUCH + 12), px(12))
        games = [GAMES[name] for name in self.app.permissions.games]
        entries = self._entries(cut_bottom(room, px(60 if portrait else 54), px(12)))
        if not portrait and len(games) < _BOXES_THAT_FILL_A_ROW:
            room.inflate_ip(room.width * len(games) // _BOXES_THAT_FILL_A_ROW - room.width, 0)
        cells = grid(room, *((1, len(games)) if portrait else (len(games), 1)), px(14))
        widgets: list[Widget] = []
        for game, cell in zip(games, cells, strict=True):
            widgets += self._game(game, cell, len(games))
        return widgets + entries + self._head(head)

    def _game(self, game: Game, cell: Rect, count: int) -> list[Widget]:
        app, px = self.app, self.screen.px
        below: list[Widget] = []
        strip = cut_bottom(cell, px(60), px(8)) if self._unfinished else None
        if strip and (saved := self._unfinished.get(game)):
            below = self.card(strip, saved, _("Continue"), "icons/play", partial(resume, app, saved))
        if not self.screen.portrait:
            # In a fuller row the boxes get narrower but keep their height, so that their words still fit.
            tallest = cell.width * max(count, _BOXES_THAT_FILL_A_ROW) * 4 // 10
            cell.inflate_ip(0, min(0, tallest - cell.height))
        route = routes.QuickStart(game) if app.permissions.has_visitors else routes.SetUp(game)
        return [Box(cell, game.name, partial(app.pages.open, route), game, self._minutes(game)), *below]

    def _minutes(self, game: Game) -> Minutes | None:
        """On the board with which a kiosk begins, or else on the classic one."""
        if not self.app.permissions.has_visitors:
            return classic_minutes(game)
        from game.scenes.shared.boards.choice import remembered_choice  # A family's menu needs no PyYAML.

        return estimate_for(game, remembered_choice(game, self.app.settings.boards[game.name]).board).minutes

    def _head(self, bar: Rect) -> list[Widget]:
        app, px = self.app, self.screen.px
        room = padded(bar, px(6))

        def slot() -> Rect:
            return cut_right(room, px(TOUCH), px(5))

        tools: list[Widget] = []
        if app.permissions.may_quit:
            tools.append(Button(slot(), "quit", app.ask_to_quit, "icons/quit"))
        if app.permissions.has_visitors:
            tools.append(new_visitor_button(app, slot()))
        tools.append(Button(slot(), "settings", partial(app.pages.open, routes.Settings()), "icons/settings"))
        tools.append(language_button(app, slot()))
        return [
            Panel(bar),
            Picture(cut_left(room, room.height, px(8)), "icon"),
            Label(room, TITLE, 30, bold=True, centred=False),
            *reversed(tools),
            *self.saving_sign(Rect(bar.centerx - px(75), bar.bottom - px(8), px(150), px(26))),
        ]

    def _entries(self, row: Rect) -> list[Widget]:
        """What there is besides a single game."""
        permissions, px = self.app.permissions, self.screen.px
        makers = [self._cup_button] if permissions.offers_cup else []
        if permissions.keeps_data or any(GAMES[it].logic.puzzles for it in permissions.games):
            makers.append(self._workshop_button)
        makers += [self._album_button] if permissions.keeps_data else []
        row.inflate_ip(min(0, px(200) * len(makers) - row.width), 0)
        cells = columns(row, len(makers), px(10)) if makers else []
        return [make_button(cell) for make_button, cell in zip(makers, cells, strict=True)]

    def _workshop_button(self, rect: Rect) -> Button:
        words = _("Workshop") if self.app.permissions.keeps_data else _("Puzzles")
        action = partial(self.app.pages.open, routes.Workshop())
        return Button(rect, "workshop", action, "puzzles/piece", words, size=20)

    def _cup_button(self, rect: Rect) -> Button:
        """A cup that has begun is green, like every button that leads on."""
        button = Button(rect, "cup", self._open_cup, "common/trophy", _("Cup"), size=20)
        if self.app.home.cups.running:
            button.style, button.spoken = "primary", sentences(_("Cup"), _("Continue"))
        return button

    def _album_button(self, rect: Rect) -> Button:
        return Button(
            rect, "album", partial(self.app.pages.open, routes.Album()), "album/album", _("Album"), size=20
        )

    def _open_cup(self) -> None:
        home = self.app.home
        home.catch_up()
        self.app.pages.open(routes.CupStandings(cup) if (cup := home.cups.running) else routes.CupSetUp())
