"""`kitchen-table check`."""

import sys
from argparse import Namespace

import msgspec

from game.board_files.read_write import FORMAT, read_board, size_warning
from game.cli.output import print_json
from game.games.catalogue import GAMES
from game.i18n import _, set_language, system_language


def run(options: Namespace) -> None:
    set_language(system_language())
    game, board = read_board(options.file, GAMES)
    if warning := size_warning(game, board):
        print(f"{options.file}: {warning}", file=sys.stderr)
    if options.json:
        print_json({"format": FORMAT, "game": game.name} | msgspec.to_builtins(board))
        return
    print(f"{game.title} – {board.name}")
    for label, value in game.logic.board_format.summary(board).items():
        print(f"  {label}: {value}")
    print(_("This board has no mistakes."))
