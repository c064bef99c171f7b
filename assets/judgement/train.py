"""Fits a network by self-play, and writes its weights beside this file.

    python assets/judgement/train.py mensch-pair --games 20000

Each round the network plays some games. It then learns to predict, for each position in recent rounds, a
blend of its own later opinions and the result, less the luck of the dice: TD(λ) with a control variate.
"""

import argparse
import os
import random
import sys
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are too small for threads to pay.
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

import msgspec
import numpy as np
import tables
from model import BATCH, Model
from self_play import Experience, Manner, Score, Table, joined
from tqdm import trange

from game.catalogue import GAMES
from game.computer import judgement
from game.computer.network import Weights
from game.engine.rules import Rules


class Course(NamedTuple):
    """How one network is trained."""

    game: str
    some_rules: Callable[[random.Random], Rules[Any]]
    units: tuple[int, int]
    shape: tuple[int, int]
    """The most groups in a position, and the most features in a group."""
    tables: int
    """In each round."""
    memory: int
    """How many rounds are remembered."""
    lessons: int
    """How many of those, drawn at random, are learnt from after each round."""
    foresight: float
    """λ."""
    rate: float
    """Of learning, in the first round."""
    careless_aim: Score | None = None
    """If there is one, most games are against a rival who cares for nothing else."""


def holed(state: Any, seat: int) -> int:
    return int(state.holed[seat])


COURSES = {
    "mensch-pair": Course("mensch", tables.mensch_pair, (96, 32), (4, 15), 5, 60, 3, 0.75, 1.5e-3),
    "mensch": Course("mensch", tables.mensch, (48, 16), (4, 57), 4, 100, 6, 0.75, 1.5e-3),
    "popeye": Course("popeye", tables.popeye, (48, 16), (1, 38), 3, 200, 10, 0.5, 2e-3, holed),
}
GAMES_AT_A_TABLE = 10
LAST_RATE = 2e-5
EXPLORATION = 0.05
CARELESS_GAMES = 0.85
ROUNDS_BETWEEN_SAVES = 50


def targets(model: Model, played: Experience, foresight: float) -> np.ndarray:
    opinions = model.chances(played.rows)
    later = np.where(played.is_mirrored, 1 - opinions, opinions).tolist()
    returns, luck = (played.results - played.luck).tolist(), played.luck.tolist()
    for index in reversed(np.flatnonzero(np.isnan(played.results)).tolist()):
        returns[index] = (1 - foresight) * later[index + 1] + foresight * returns[index + 1] - luck[index]
    wanted = np.array(returns, np.float32)
    return np.where(played.is_mirrored, 1 - wanted, wanted)


def train(course: Course, games: int, done: int, start: Weights | None, out: Path) -> None:
    chance, noise = random.Random(games + done), np.random.default_rng(games + done)
    model, memory = Model(course.shape[0], course.units, noise), deque[Experience](maxlen=course.memory)
    if start:
        model.load(start)
    table_for = lru_cache(8)(lambda rules: Table(GAMES[course.game], rules, model, chance))
    in_a_round = GAMES_AT_A_TABLE * course.tables
    rounds = max(1, games // in_a_round)
    for number in trange(done // in_a_round, rounds, unit="game", unit_scale=in_a_round):
        to_go, played = 1 - number / rounds, []
        # At first the rule of thumb leads, until the network knows better.
        thumb = judgement.CHANCE_OF_A_GAIN + (0 if start else 0.5 * 0.93**number)
        seated = [table_for(course.some_rules(chance)) for _ in range(course.tables)]
        for table in dict.fromkeys(seated):
            table.parts.catch_up()
        for table in seated * GAMES_AT_A_TABLE:
            aim = course.careless_aim if course.careless_aim and chance.random() < CARELESS_GAMES else None
            played += table.play(Manner(thumb, EXPLORATION, aim), course.shape[1])
        memory.append(joined(played))
        lesson = joined(chance.sample(memory, min(len(memory), course.lessons)))
        wanted, rate = targets(model, lesson, course.foresight), LAST_RATE + course.rate * to_go**2
        for batch in np.array_split(noise.permutation(len(wanted)), 1 + len(wanted) // BATCH):
            model.learn(lesson.rows[batch], wanted[batch], rate)
        if (rounds - 1 - number) % ROUNDS_BETWEEN_SAVES == 0:
            out.write_bytes(msgspec.json.encode(model.export()) + b"\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("network", choices=COURSES)
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--refine", action="store_true", help="go on from the weights that are there")
    parser.add_argument("--done", type=int, default=0, help="the games played by a run that was cut off")
    parser.add_argument("--weights", type=Path, help="another file than the shipped one")
    options = parser.parse_args()
    path = options.weights or judgement.weights_file(options.network)
    start = msgspec.json.decode(path.read_bytes(), type=Weights) if options.refine or options.done else None
    train(COURSES[options.network], options.games, options.done, start, path)


if __name__ == "__main__":
    main()
