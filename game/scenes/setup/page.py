"""The set-up of one game."""

from game.definition import Board, Game
from game.game_session import GameSession, Setup
from game.i18n import _
from game.scenes import routes
from game.scenes.table.explainer import needs_lesson_offer
from game.scenes.app import App
from game.scenes.boards import board_button
from game.scenes.boards.choice import BoardChoice, remembered_choice
from game.scenes.playing_time import PageWithTimeTags
from game.scenes.setup.options import OptionsPage
from game.scenes.setup.seating_page import SeatingPage
from game.ui.widgets import Widget


class SetupPage(SeatingPage, PageWithTimeTags):
    def __init__(self, app: App, game: Game, choice: BoardChoice | None = None) -> None:
        super().__init__(app, game.view().piece)
        self.game = game
        chosen = app.settings.house_rules.get(game.name, {})
        self.house_rules = {rule.name: chosen.get(rule.name, rule.default) for rule in game.house_rules}
        self._on_for_board: set[str] = set()
        """The house rules that are on only because the chosen board needs them."""
        self._choose_board(choice or remembered_choice(game, app.settings.boards.get(game.name, "")))
        self.focus = "start"

    @property
    def board(self) -> Board:
        return self._choice.board

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if not (self.dirty or self.presses):
            self.app.pages.load_table()  # While people choose their seats, so that Play is quick.

    def build(self) -> list[Widget]:
        widgets, room = self.sheet(self.game.title)
        board, foot = self.cut_foot(room)
        return [
            *widgets,
            *self.seating_widgets(room),
            *board_button(
                self.app, board, self.game, self.board, self._usual_house_rules, self._choose_board
            ),
            self.small_button(foot, "options", self._show_options, "settings", _("Options")),
            self.small_button(foot, "rules", self._show_rules, "rules", _("Rules")),
            self.small_button(foot, "learn", self._learn, "learn", _("Learn"), enabled=self.seating.can_play),
            self.play_button(foot, self._start),
        ]

    def _choose_board(self, choice: BoardChoice) -> None:
        """Whatever was put on a board in the editor is expected in the game."""
        self._choice, usual = choice, self._usual_house_rules()
        needed = self.game.house_rules_needed(choice.board) if choice.is_drawn else ()
        self._on_for_board = {rule.name for rule in needed if not usual[rule.name]}
        self.house_rules = usual | dict.fromkeys(self._on_for_board, True)

    def _usual_house_rules(self) -> dict[str, bool]:
        return self.house_rules | dict.fromkeys(self._on_for_board, False)

    def _show_options(self) -> None:
        self.app.pages.open(OptionsPage(self.app, self.game.house_rules, self.house_rules))

    def _show_rules(self) -> None:
        self.app.pages.open(routes.Rules(self.game.view().rule_cards))

    def _learn(self) -> None:
        self.app.pages.open(routes.Lesson(self._setup()))

    def _start(self) -> None:
        if needs_lesson_offer(self.app.settings, setup := self._setup()):
            self.app.pages.open(routes.LessonOffer(setup))
        else:
            self.app.pages.go(routes.Play(GameSession(setup)))

    def _setup(self) -> Setup:
        """What has been chosen. It is remembered for the next time."""
        app, settings = self.app, self.app.settings
        app.preferences.change(
            house_rules=settings.house_rules | {self.game.name: self._usual_house_rules()},
            boards=settings.boards | {self.game.name: self._choice.setting},
        )
        return Setup(
            self.game,
            self.board,
            self.take_table(),
            dict(self.house_rules),
            take_back=settings.take_back,
            real_dice=settings.real_dice,
        )
