"""`kitchen-table simulate`."""

import os
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from tqdm import tqdm

from game.board_files.read_write import classic_board, read_board
from game.cli.output import Failure, print_json
from game.computer.report import SimulationTotals, as_data, as_text
from game.computer.simulation import Simulation, WorkerLost, outcomes
from game.engine.chance import fresh_seed
from game.games.catalogue import GAMES

_LISTED_ONLY_WHEN_ON = "quick_start"
"""Scripts rely on this: see docs/simulate.md."""


def run(options: Namespace) -> None:
    game = GAMES[options.game]
    board = read_board(options.board, GAMES, game)[1] if options.board else classic_board(game)
    seed = fresh_seed() if options.seed is None else options.seed
    values = game.house_rule_values(options.house_rules)
    house_rules = {name: is_on for name, is_on in values.items() if is_on or name != _LISTED_ONLY_WHEN_ON}
    totals = SimulationTotals(Simulation(game.name, board, house_rules, options.players, seed, options.games))
    with _noting_interruptions() as interruptions:
        try:
            _play(totals, options.jobs or _cores(), interruptions)
        except WorkerLost as error:
            if not interruptions:
                raise Failure(f"kitchen-table: {error}") from None
        if options.json:
            print_json(as_data(totals))
        else:
            print(as_text(totals), flush=True)
    if interruptions:
        raise KeyboardInterrupt


def _play(totals: SimulationTotals, jobs: int, interruptions: list[int]) -> None:
    # The bar's own lock would be a semaphore, which a killed program leaves behind with a warning.
    tqdm.set_lock(threading.RLock())
    bar = tqdm(total=totals.simulation.games, unit="game", leave=False, disable=None)
    with bar, closing(outcomes(totals.simulation, jobs)) as games:
        for outcome in games:
            if interruptions:
                break
            if outcome:
                totals.add(outcome)
                bar.update()


@contextmanager
def _noting_interruptions() -> Iterator[list[int]]:
    """Ctrl-C is only noted, since as an exception it could leave a game half counted."""
    noted: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, frame: noted.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield noted
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
