"""How the time to open a saved game grows with its length.  python -m tests.benchmarks.opening"""

import timeit

from game.sitting import Sitting
from game.store.save_file import decode, encode
from tests.tables import setup_for

USUAL = 320
"""Actions in a four-player game of Mensch."""


def endless_game(actions):
    """Nobody ever turns in."""
    sitting = Sitting(setup_for("mensch", ("human",) * 4))
    ring = len(sitting.setup.board.track)
    for _ in range(actions):
        sitting.apply(next(it for it in sitting.match.legal_actions if getattr(it, "target", 0) < ring))
    return encode(sitting)


def milliseconds(content):
    return 1000 * min(timeit.repeat(lambda: decode(content).open(), number=1, repeat=40))


if __name__ == "__main__":
    usual, long = milliseconds(endless_game(USUAL)), milliseconds(endless_game(10 * USUAL))
    print(f"{USUAL} actions: {usual:.1f} ms; {10 * USUAL}: {long:.1f} ms, {long / usual:.1f} times as long")
