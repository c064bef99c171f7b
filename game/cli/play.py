"""`kitchen-table play`."""

from argparse import Namespace

from game.board_files.read_write import classic_board, read_board
from game.cli.output import print_json
from game.cli.window import run_window
from game.engine.chance import fresh_seed
from game.games.catalogue import GAMES
from game.play.players import default_players
from game.play.session import GameSession, Setup
from game.scenes.shared import routes
from game.scenes.shared.app import App


def run(options: Namespace) -> None:
    game = GAMES[options.game]
    board = read_board(options.board, GAMES, game)[1] if options.board else classic_board(game)
    seed = fresh_seed() if options.seed is None else options.seed
    session = GameSession(Setup(game, board, default_players(options.players), options.house_rules, seed))

    def begin(app: App) -> None:
        def print_and_quit(ended: GameSession) -> None:
            print_json({"winners": ended.match.winners, "turns": ended.match.position.turns})
            app.quit()

        if options.quit_when_over:
            app.on_result = print_and_quit
        app.pages.go(routes.Play(session))

    run_window(options, begin)
