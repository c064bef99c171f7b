"""Trains a network by self-play, and writes its weights to `assets/networks/`.

    python -m game.computer.training.train mensch-pair --games 20000

Each round the network plays some games. It then learns to predict, for each position in recent rounds, a
blend of its own later opinions and the result, less the luck of the dice: TD(λ) with a control variate.
"""

import argparse
import os
import random
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are too small for threads to pay.

import msgspec
import numpy as np
from tqdm import trange

from game.catalogue import GAMES
from game.computer import evaluation
from game.computer.network import Weights
from game.computer.training import random_rules
from game.computer.training.model import BATCH, Model
from game.computer.training.self_play import Experience, PlayStyle, Score, SelfPlay, joined
from game.engine.rules import GameState, Rules
from game.games.popeye.state import State as PopeyeState


class Recipe(NamedTuple):
    """How one network is trained."""

    game: str
    some_rules: Callable[[random.Random], Rules[GameState]]
    units: tuple[int, int]
    shape: tuple[int, int]
    """The most groups in a position, and the most features in a group."""
    tables: int
    """How many sets of rules are played in each round."""
    memory: int
    """How many rounds are remembered."""
    rounds_replayed: int
    """How many of those, drawn at random, are learnt from after each round."""
    td_lambda: float
    """How much of a position's target comes from later results rather than the next estimate."""
    rate: float
    """The learning rate in the first round."""
    careless_aim: Score | None = None
    """If there is one, most games are against a rival who cares for nothing else."""


def holed(state: GameState, seat: int) -> int:
    assert isinstance(state, PopeyeState)
    return state.holed[seat]


RECIPES = {
    "mensch-pair": Recipe("mensch", random_rules.mensch_pair, (96, 32), (4, 15), 5, 60, 3, 0.75, 1.5e-3),
    "mensch": Recipe("mensch", random_rules.mensch, (48, 16), (4, 57), 4, 100, 6, 0.75, 1.5e-3),
    "popeye": Recipe("popeye", random_rules.popeye, (48, 16), (1, 38), 3, 200, 10, 0.5, 2e-3, holed),
}
GAMES_AT_A_TABLE = 10
LAST_RATE = 2e-5
EXPLORATION = 0.05
CARELESS_GAMES = 0.85
ROUNDS_BETWEEN_SAVES = 50


def targets(model: Model, played: Experience, td_lambda: float) -> np.ndarray:
    opinions = model.chances(played.rows)
    later = np.where(played.is_mirrored, 1 - opinions, opinions).tolist()
    returns, luck = (played.results - played.luck).tolist(), played.luck.tolist()
    for index in reversed(np.flatnonzero(np.isnan(played.results)).tolist()):
        returns[index] = (1 - td_lambda) * later[index + 1] + td_lambda * returns[index + 1] - luck[index]
    wanted = np.array(returns, np.float32)
    return np.where(played.is_mirrored, 1 - wanted, wanted)


def train(recipe: Recipe, games: int, done: int, start: Weights | None, out: Path) -> None:
    rng, noise = random.Random(games + done), np.random.default_rng(games + done)
    # Weights that are trained further keep their own size, which may differ from the recipe's.
    units = (len(start.second), len(start.output)) if start else recipe.units
    model, memory = Model(recipe.shape[0], units, noise), deque[Experience](maxlen=recipe.memory)
    if start:
        model.load(start)
    self_play_for = lru_cache(8)(lambda rules: SelfPlay(GAMES[recipe.game], rules, model, rng))
    in_a_round = GAMES_AT_A_TABLE * recipe.tables
    rounds = max(1, games // in_a_round)
    for number in trange(done // in_a_round, rounds, unit="game", unit_scale=in_a_round):
        to_go, played = 1 - number / rounds, []
        # At first the rule of thumb leads, until the network knows better.
        gain_weight = evaluation.CHANCE_OF_A_GAIN + (0 if start else 0.5 * 0.93**number)
        seated = [self_play_for(recipe.some_rules(rng)) for _ in range(recipe.tables)]
        for table in dict.fromkeys(seated):
            table.parts.catch_up()
        for table in seated * GAMES_AT_A_TABLE:
            aim = recipe.careless_aim if recipe.careless_aim and rng.random() < CARELESS_GAMES else None
            played += table.play(PlayStyle(gain_weight, EXPLORATION, aim), recipe.shape[1])
        memory.append(joined(played))
        replayed = joined(rng.sample(memory, min(len(memory), recipe.rounds_replayed)))
        wanted, rate = targets(model, replayed, recipe.td_lambda), LAST_RATE + recipe.rate * to_go**2
        for batch in np.array_split(noise.permutation(len(wanted)), 1 + len(wanted) // BATCH):
            model.learn(replayed.rows[batch], wanted[batch], rate)
        if (rounds - 1 - number) % ROUNDS_BETWEEN_SAVES == 0:
            out.write_bytes(msgspec.json.encode(model.export()) + b"\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("network", choices=RECIPES)
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--refine", action="store_true", help="go on from the weights that are there")
    parser.add_argument("--done", type=int, default=0, help="the games played by a run that was cut off")
    parser.add_argument("--weights", type=Path, help="another file than the shipped one")
    options = parser.parse_args()
    path = options.weights or evaluation.weights_file(options.network)
    start = msgspec.json.decode(path.read_bytes(), type=Weights) if options.refine or options.done else None
    train(RECIPES[options.network], options.games, options.done, start, path)


if __name__ == "__main__":
    main()
