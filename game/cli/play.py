"""`kitchen-table play`."""

from argparse import Namespace

from game.board_files import classic_board, read_board
from game.catalogue import GAMES
from game.cli.output import print_json
from game.cli.window import run_window
from game.engine.chance import fresh_seed
from game.game_session import GameSession, Setup
from game.scenes.app import App
from game.scenes.setup import default_players
from game.scenes.table import Table


def run(options: Namespace) -> None:
    game = GAMES[options.game]
    board = read_board(options.board, game)[1] if options.board else classic_board(game)
    seed = fresh_seed() if options.seed is None else options.seed
    session = GameSession(Setup(game, board, default_players(options.players), options.house_rules, seed))

    def begin(app: App) -> None:
        def print_and_quit(ended: GameSession) -> None:
            print_json({"winners": ended.match.winners, "turns": ended.match.position.turns})
            app.quit()

        if options.quit_when_over:
            app.on_result = print_and_quit
        app.pages.go(Table(app, session))

    run_window(options, begin)
