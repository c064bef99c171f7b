"""Measures the shipped boards again, for the menu and the chooser.  python -m tests.playing_times"""

import json
from pathlib import Path

from game.board_files.read_write import read_board, shipped_paths
from game.computer.meter import Meter
from game.computer.players import run_to_end
from game.games.catalogue import GAMES
from game.scenes.shared.boards.choice import BoardAndRules, BoardChoice
from game.scenes.shared.playing_time import STORE, fingerprint

GAMES_EACH = 100


def shipped_boards(game):
    return [read_board(path, GAMES)[1] for path in shipped_paths(game)]


def measure(game, board, games=GAMES_EACH):
    """By the rules with which the set-up offers the board."""
    rules = BoardAndRules(game, BoardChoice(board, Path()), {}).house_rules
    meters = (
        Meter(game, board, players, games=games, judges_seats=False, house_rules=rules) for players in (2, 4)
    )
    return [run_to_end(meter.work).minutes for meter in meters]


if __name__ == "__main__":
    lines = (
        f'  "{name}": ' + json.dumps({fingerprint(it): measure(game, it) for it in shipped_boards(game)})
        for name, game in GAMES.items()
    )
    STORE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
