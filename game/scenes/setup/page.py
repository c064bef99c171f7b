"""The set-up of one game."""

from game.board_files import classic_board
from game.definition import Board, Game
from game.game_session import Setup
from game.i18n import _
from game.scenes.app import App
from game.scenes.boards import board_button
from game.scenes.playing_time import PageWithTimeTags
from game.scenes.setup.options import OptionsPage
from game.scenes.setup.seating_page import SeatingPage
from game.ui.layout import cut_bottom, cut_left
from game.ui.widgets import Button, Widget


class SetupPage(SeatingPage, PageWithTimeTags):
    def __init__(self, app: App, game: Game, board: Board | None = None) -> None:
        super().__init__(app, game.view().piece)
        self.game = game
        self.board = board or classic_board(game)
        chosen = app.settings.house_rules.get(game.name, {})
        self.house_rules = {rule.name: chosen.get(rule.name, rule.default) for rule in game.house_rules}
        self.focus = "start"

    def build(self) -> list[Widget]:
        px = self.screen.px
        widgets, room = self.sheet(self.game.title)
        foot = cut_bottom(room, px(62), px(10))
        board = cut_bottom(room, px(62), px(10)) if self.screen.portrait else cut_left(foot, px(290), px(14))
        options, rules, learn = (cut_left(foot, px(86), px(6)) for _button in range(3))
        can_play = self.seating.can_play
        return [
            *widgets,
            *self.seating_widgets(room),
            *board_button(self.app, board, self.game, self.board, self._choose_board),
            Button(options, "options", self._show_options, "icons/settings", _("Options"), size=14),
            Button(rules, "rules", self._show_rules, "icons/rules", _("Rules"), size=14),
            Button(learn, "learn", self._learn, "icons/learn", _("Learn"), size=14, enabled=can_play),
            Button(
                foot,
                "start",
                self._start,
                "icons/play",
                _("Play"),
                style="primary",
                size=26,
                enabled=can_play,
            ),
        ]

    def _choose_board(self, board: Board) -> None:
        self.board = board

    def _show_options(self) -> None:
        self.app.pages.open(OptionsPage(self.app, self.game.house_rules, self.house_rules))

    def _show_rules(self) -> None:
        from game.scenes.rule_cards import RulesPage

        self.app.pages.open(RulesPage(self.app, self.game.view().rule_cards))

    def _learn(self) -> None:
        from game.scenes.lesson import learn

        learn(self.app, self._setup())

    def _start(self) -> None:
        from game.scenes.lesson import start_game  # The set-up comes up sooner without it.

        start_game(self.app, self._setup())

    def _setup(self) -> Setup:
        """What has been chosen. It is remembered for the next time."""
        app, settings = self.app, self.app.settings
        app.preferences.change(house_rules=settings.house_rules | {self.game.name: dict(self.house_rules)})
        return Setup(
            self.game,
            self.board,
            self.take_table(),
            dict(self.house_rules),
            take_back=settings.take_back,
            real_dice=settings.real_dice,
        )
