"""How the time to open a saved game grows with its length.  python -m tests.benchmarks.opening"""

import os
import tempfile
import timeit
from functools import partial

from game.play.session import GameSession
from game.scenes.game.host import start_game
from game.storage.save_file import decode, encode
from tests.driver import Mouse
from tests.tables import setup_for

USUAL = 320
"""Actions in a four-player game of Mensch."""


def endless_game(actions):
    """Nobody ever turns in."""
    session = GameSession(setup_for("mensch", ("human",) * 4))
    ring = len(session.setup.board.track)
    for _ in range(actions):
        session.apply(next(it for it in session.match.legal_actions if getattr(it, "target", 0) < ring))
    return encode(session)


def milliseconds(deed):
    return 1000 * min(timeit.repeat(deed, number=1, repeat=30))


def main():
    driver = Mouse((1280, 800), explain=False)

    def to_the_first_picture(content):
        driver.app.pages.go(start_game(driver.app, decode(content).open()))
        driver.frame()

    saves = endless_game(USUAL), endless_game(10 * USUAL)
    ways = {"reading and replaying": lambda it: decode(it).open(), "to the table": to_the_first_picture}
    for name, way in ways.items():
        usual, long = (milliseconds(partial(way, content)) for content in saves)
        print(f"{name}: {USUAL} actions {usual:.1f} ms, {10 * USUAL} {long:.1f} ms: {long / usual:.1f} times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", KITCHEN_TABLE_HOME=folder)
        main()
