"""A guided first game: the real rules on a small board, with all explained and each choice hinted."""

from game.board_files import classic_board, read_board
from game.definition import Game
from game.game_session import GameSession, Setup
from game.i18n import _
from game.resources import shipped
from game.scenes.app import App
from game.scenes.notice import Notice
from game.scenes.setup import SetupPage, default_players
from game.scenes.table import Table
from game.turns.phases import AwaitingChoice, Phase
from game.ui.caption import RuleCard


def guided_setup(game: Game) -> Setup:
    path = shipped("assets") / "guides" / f"{game.name}.yaml"
    board = read_board(path, game)[1] if path.exists() else classic_board(game)
    return Setup(game, board, default_players(("human", "easy")), {}, game.guide_seed, take_back=False)


class Guide(Table):
    def __init__(self, app: App, game: Game) -> None:
        self.explained: set[RuleCard] = set()
        super().__init__(app, GameSession(guided_setup(game)), keep=False)

    def explain_once(self, rule_card: RuleCard) -> None:
        if rule_card not in self.explained:
            self.explained.add(rule_card)
            self.rule_cards_due.append(rule_card)
            self.remember(rule_card)

    def phase_changed(self, before: Phase) -> None:
        super().phase_changed(before)
        if self.turns.phase == AwaitingChoice(hint=None):
            self.turns.ask_for_hint()

    def finish(self) -> None:
        app = self.app
        app.pages.go(SetupPage(app, self.setup.game))
        app.pages.open(Notice(app, _("Well played! Now you are ready for the big board."), "common/trophy"))
