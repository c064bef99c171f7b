"""Trains a network from nothing, and writes its weights to `assets/networks/`.

    python -m game.computer.training.train mensch-pair

Each round some games are played. The network then learns to predict, for positions of recent rounds, a blend
of its own later opinions and the result.
"""

import argparse
import os
import random
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Nothing here is large enough for threads to pay.

import msgspec
import numpy as np
from tqdm import trange

from game.computer import evaluation
from game.computer.training import random_rules
from game.computer.training.compiled import compiled
from game.computer.training.experience import CARELESS, NETWORK, NORMAL, Memory, Style, Trace, empty_trace
from game.computer.training.mensch_play import MenschArena
from game.computer.training.model import FeatureRows, Judge, Model
from game.computer.training.popeye_play import PopeyeArena
from game.games.mensch import features as mensch


class Arena(Protocol):
    players: int

    def play(self, judge: Judge, style: Style, trace: Trace, rng: random.Random) -> tuple[int, float]: ...


class Recipe(NamedTuple):
    """How one network is trained."""

    arena: Callable[[random.Random, FeatureRows], Arena]
    arenas: int
    games: int
    shape: tuple[int, int]
    """The most groups in a position, and the room that its features need."""
    units: tuple[int, int]
    learner: int
    rivals: dict[int, float]
    """How the others choose, with each way's share of the games."""
    td_lambda: float
    """How much of a position's target comes from later results rather than from the next opinion."""
    replays: float
    """How often a position is learnt from, on average."""
    exploration: float = 0.05
    """The share of the learner's choices that are made at random."""


RECIPES = {
    "mensch-pair": Recipe(
        lambda rng, rows: MenschArena(random_rules.classic_mensch_pair(rng), mensch.ClassicPairEncoder, rows),
        arenas=40,
        games=300_000,
        shape=(4, 72),
        units=(96, 32),
        learner=NETWORK,
        rivals={NORMAL: 0.8, NETWORK: 0.2},
        td_lambda=0.75,
        replays=1.5,
    ),
    "mensch-any-pair": Recipe(
        lambda rng, rows: MenschArena(random_rules.any_mensch_pair(rng), mensch.AnyPairEncoder, rows),
        arenas=1500,
        games=250_000,
        shape=(4, 160),
        units=(64, 32),
        learner=NETWORK,
        rivals={NORMAL: 0.85, NETWORK: 0.15},
        td_lambda=0.85,
        replays=1.2,
        exploration=0.03,
    ),
    "mensch": Recipe(
        lambda rng, rows: MenschArena(random_rules.any_mensch(rng), mensch.AnyBoardEncoder, rows),
        arenas=300,
        games=80_000,
        shape=(4, 256),
        units=(64, 32),
        learner=NORMAL,
        rivals={NORMAL: 1},
        td_lambda=0.85,
        replays=1.5,
    ),
    "mensch-race": Recipe(
        lambda rng, rows: MenschArena(random_rules.odd_mensch(rng), mensch.RaceEncoder, rows),
        arenas=1000,
        games=180_000,
        shape=(4, 288),
        units=(64, 32),
        learner=NORMAL,
        rivals={NORMAL: 1},
        td_lambda=0.995,  # With less, the network learns to trust a lead too little in a long game.
        replays=1,
        exploration=0,
    ),
    "popeye-pair": Recipe(
        lambda rng, rows: PopeyeArena(random_rules.any_popeye((2,), rng), rows, rng),
        arenas=400,
        games=100_000,
        shape=(1, 64),
        units=(64, 16),
        learner=NETWORK,
        rivals={CARELESS: 0.75, NORMAL: 0.25},
        td_lambda=0.5,
        replays=4,
    ),
    "popeye": Recipe(
        lambda rng, rows: PopeyeArena(random_rules.any_popeye((2, 2, 3, 4), rng), rows, rng),
        arenas=400,
        games=120_000,
        shape=(1, 64),
        units=(64, 16),
        learner=NORMAL,
        rivals={NORMAL: 1},
        td_lambda=0.6,
        replays=2,
    ),
}
_GAMES_IN_A_ROUND = 50
_REMEMBERED = 200_000  # In positions.
_FIRST_RATE, _LAST_RATE = 1.5e-3, 2e-5


@compiled
def _seed_dice(seed: int) -> None:
    random.seed(seed)  # Compiled code has a random source of its own.


def train(recipe: Recipe, games: int) -> Model:
    rng, features = random.Random(0), FeatureRows()
    _seed_dice(0)
    arenas = [recipe.arena(rng, features) for _ in range(recipe.arenas)]
    model = Model(features, recipe.shape, recipe.units, np.random.default_rng(0))
    trace, memory = empty_trace(recipe.shape[1]), Memory(_REMEMBERED, recipe.shape[1])
    rounds, wins = max(1, games // _GAMES_IN_A_ROUND), 1.0
    for number in (bar := trange(rounds, unit="game", unit_scale=_GAMES_IN_A_ROUND, mininterval=5)):
        # At first the rule of thumb leads, until the network knows better.
        gain_weight, met = evaluation.CHANCE_OF_A_GAIN + 0.5 * 0.95**number, 0
        for rivals in rng.choices(list(recipe.rivals), list(recipe.rivals.values()), k=_GAMES_IN_A_ROUND):
            arena, style = rng.choice(arenas), Style(recipe.learner, rivals, gain_weight, recipe.exploration)
            steps, result = arena.play(model.judge, style, trace, rng)
            memory.add(trace, steps, result, recipe.td_lambda)
            met += steps
            wins += (arena.players * (result - trace.luck[:steps].sum()) - wins) / 5000
        rate = _LAST_RATE + _FIRST_RATE * (1 - number / rounds) ** 2
        model.learn(*memory.contents(), int(met * recipe.replays), rate)
        bar.set_postfix_str(f"wins {wins:.3f} of an even share", refresh=False)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("network", choices=RECIPES)
    parser.add_argument("--games", type=int, help="another number than that of the shipped network")
    parser.add_argument("--weights", type=Path, help="another file than the shipped one")
    options = parser.parse_args()
    recipe = RECIPES[options.network]
    model = train(recipe, options.games or recipe.games)
    path = options.weights or evaluation.weights_file(options.network)
    path.write_bytes(msgspec.json.encode(model.export()) + b"\n")


if __name__ == "__main__":
    main()
