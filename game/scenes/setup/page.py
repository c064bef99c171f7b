"""The set-up of one game."""

from game.engine.definition import Board, Game
from game.i18n import _
from game.play.lesson_script import lesson_path
from game.play.session import GameSession, Setup
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.begin_game import begin_game
from game.scenes.shared.boards.button import board_button
from game.scenes.shared.boards.choice import BoardAndRules, BoardChoice, remembered_choice
from game.scenes.shared.new_visitor import new_visitor_corner
from game.scenes.shared.playing_time import PageWithTimeTags
from game.scenes.shared.seating.options import OptionsPage
from game.scenes.shared.seating.page import SeatingPage
from game.ui.widgets import Widget


class SetupPage(SeatingPage, PageWithTimeTags):
    def __init__(self, app: App, game: Game, choice: BoardChoice | None = None) -> None:
        super().__init__(app, game.graphics.view.piece)
        self.game = game
        choice = choice or remembered_choice(game, app.settings.boards.get(game.name, ""))
        self.chosen = BoardAndRules(game, choice, app.settings.house_rules.get(game.name, {}))
        self.focus = "start"

    @property
    def board(self) -> Board:
        return self.chosen.board

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if not (self.dirty or self.presses):
            self.app.pages.load_table()  # While people choose their seats, so that Play is quick.

    def build(self) -> list[Widget]:
        widgets, room = self.sheet(self.game.title)
        widgets += new_visitor_corner(self, widgets)
        board, foot = self.cut_foot(room)
        return [
            *widgets,
            *self.seating_widgets(room),
            *board_button(self, board, "board", self.chosen),
            self.small_button(foot, "options", self._show_options, "settings", _("Options")),
            self.small_button(foot, "rules", self._show_rules, "rules", _("Rules")),
            self.small_button(foot, "learn", self._learn, "learn", _("Learn"), enabled=self.seating.can_play),
            self.play_button(foot, self._start),
        ]

    def _show_options(self) -> None:
        self.app.pages.open(OptionsPage(self.app, self.game.house_rules, self.chosen.house_rules))

    def _show_rules(self) -> None:
        self.app.pages.open(routes.Rules(self.game.graphics.view.rule_cards))

    def _learn(self) -> None:
        if lesson_path(self.game).exists():
            self.app.pages.open(routes.Lesson(GameSession(self._setup())))
        else:
            self._show_rules()

    def _start(self) -> None:
        begin_game(self.app, GameSession(self._setup()))

    def _setup(self) -> Setup:
        """What has been chosen. It is remembered for the next time."""
        app, settings = self.app, self.app.settings
        app.preferences.change(
            house_rules=settings.house_rules | {self.game.name: self.chosen.usual_rules},
            boards=settings.boards | {self.game.name: self.chosen.choice.setting},
        )
        return Setup(
            self.game,
            self.board,
            self.take_table(),
            dict(self.chosen.house_rules),
            take_back=settings.take_back,
            real_dice=settings.real_dice,
        )
