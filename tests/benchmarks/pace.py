"""The table's pace, and the meter's speed.  python -m tests.benchmarks.pace"""

import gc
import os
import tempfile
import time

from pygame import Surface

from game.board_files.read_write import classic_board
from game.computer.meter import Meter
from game.computer.players import run_to_end, think
from game.engine.actions import THROW
from game.games.catalogue import GAMES
from game.play.session import GameSession
from game.scenes.game.host import start_game
from tests.driver import Mouse
from tests.tables import setup_for

FRAME = 1 / 60


def action_seconds(app, name, seeds):
    """The table's mean time for an action at normal speed, among three people who answer at once."""
    frames = actions = 0
    for seed in seeds:
        session = GameSession(setup_for(name, ("human",) * 3, seed=seed))
        app.pages.go(table := start_game(app, session))
        table.draw(Surface(app.screen.size))
        match, setup = session.match, session.setup
        while not match.winners:
            if table.turns.question:
                thought = think(setup.game, setup.rules, match.state, "normal", len(match.steps))
                table.turns.answer(THROW if match.dice else run_to_end(thought))
            table.turns.update(FRAME)
            frames += not table.turns.is_working
        actions += len(match.steps)
    return frames * FRAME / actions


def time_the_meter(game, players):
    meter, steps, first = Meter(game, classic_board(game), players), [], None
    while not meter.is_done:
        before = time.thread_time()
        next(meter.work, None)
        steps.append(1000 * (time.thread_time() - before))
        first = first or (meter.reading.minutes and sum(steps))
    steps.sort()
    print(
        f"  {players} players: first length after {first:.0f} ms, {meter.reading} after {meter.played} "
        f"games and {sum(steps):.0f} ms; 99.9% of steps within {steps[len(steps) * 999 // 1000]:.2f} ms, "
        f"the longest {steps[-1]:.2f} ms"
    )


def main():
    gc.disable()  # Its pauses belong to the whole program, not to one step.
    app = Mouse(explain=False).app
    for name, game in GAMES.items():
        print(f"{name}: {action_seconds(app, name, range(8)):.2f} s an action")
        for players in (2, 4):
            time_the_meter(game, players)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", KITCHEN_TABLE_HOME=folder)
        main()
