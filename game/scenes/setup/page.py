"""The set-up of one game."""

from pygame import Rect

from game.board_files.read_write import title_of
from game.engine.definition import Board, Game
from game.i18n import _
from game.i18n.letters import isolated
from game.play.lesson_script import lesson_path
from game.play.session import GameSession, Setup
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.begin_game import begin_game
from game.scenes.shared.boards.choice import BoardChoice, remembered_choice
from game.scenes.shared.boards.pictures import safe_thumbnail
from game.scenes.shared.playing_time import PageWithTimeTags, TimeTag, estimate_for
from game.scenes.shared.seating.options import OptionsPage
from game.scenes.shared.seating.page import SeatingPage
from game.ui.drawing import theme
from game.ui.drawing.layout import cut_bottom, cut_left, cut_right, padded
from game.ui.widgets import Button, Image, Label, Picture, Widget


class SetupPage(SeatingPage, PageWithTimeTags):
    def __init__(self, app: App, game: Game, choice: BoardChoice | None = None) -> None:
        super().__init__(app, game.graphics.view.piece)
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
            *self._board_button(board),
            self.small_button(foot, "options", self._show_options, "settings", _("Options")),
            self.small_button(foot, "rules", self._show_rules, "rules", _("Rules")),
            self.small_button(foot, "learn", self._learn, "learn", _("Learn"), enabled=self.seating.can_play),
            self.play_button(foot, self._start),
        ]

    def _board_button(self, rect: Rect) -> list[Widget]:
        app, game, board, px = self.app, self.game, self.board, self.screen.px
        room = padded(rect, px(4))
        cut_bottom(room, px(4))
        cut_left(room, px(4))
        frame = cut_left(room, room.height * 4 // 3, px(8))
        return [
            Button(rect, "board", self._open_chooser),
            Image(frame, safe_thumbnail(app, game, board, frame.size)),
            Picture(cut_right(room, px(22), px(4)).move(-px(6), 0), "icons/forward", theme.INK),
            TimeTag(cut_bottom(room, px(20)), estimate_for(game, board)),
            Label(
                room,
                _("Board: {name}").format(name=isolated(title_of(game, board))),
                15,
                bold=True,
                centred=False,
            ),
        ]

    def _open_chooser(self) -> None:
        rules = self._usual_house_rules()
        self.app.pages.open(routes.ChooseBoard(self.game, self.board, rules, self._choose_board))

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
