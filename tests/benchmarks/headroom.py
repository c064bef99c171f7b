"""Finds with play-outs how much better than `hard` one could play Mensch for two against `normal`.

    python tests/benchmarks/headroom.py tests/benchmarks/plain_boards/*.yaml

At each choice in `hard`'s games, every close move is played on many times with the same dice, by `hard`'s
network against `normal`. What the best move gains over `hard`'s is added up for each game. It is given twice:
picked by half of the play-outs and measured by the other half, which is too low, and picked and measured by
all of them, which noise makes too high.
"""

import argparse
import random
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

import msgspec
import numpy as np

from game.computer import evaluation
from game.computer.network import SCALE, Weights
from game.computer.players import run_to_end
from game.computer.search import Search
from game.computer.training import mensch_play, mensch_rules
from game.computer.training.compiled import compiled
from game.computer.training.experience import NETWORK, NORMAL, Style, copy, empty_trace
from game.computer.training.model import FeatureRows, Judge, Layers
from game.games.catalogue import GAMES
from tests.benchmarks import strength

GAME = GAMES["mensch"]
CLOSE = 0.06
"""Moves that the network thinks worse than the best by more than this are not played out."""
WIDTH = 288


def judge_for(network, features):
    """The shipped weights in the trainer's form. As in play, an unknown feature adds nothing."""
    weights = msgspec.json.decode(evaluation.weights_file(network).read_bytes(), type=Weights)
    units = len(weights.second)
    rows = [weights.features.get(name, [[0] * units])[: amount + 1][-1] for name, amount in features.rows]
    second = np.transpose(weights.second)
    arrays = rows, second, weights.second_bias, weights.output, [weights.output_bias]
    layers = Layers(*(np.ascontiguousarray(np.divide(it, SCALE), np.float32) for it in arrays))
    room = (np.zeros(shape, np.float32) for shape in ((weights.groups, units), units, len(weights.output)))
    return Judge(layers, np.zeros(WIDTH, np.int16), *room)


@compiled
def play_out(table, parts, judge, style, trace, player, start, states, ends, seed, results):
    """Each result has the luck of its dice taken off."""
    for number in range(len(results)):
        random.seed(seed + number)
        copy(start, states[0])
        steps, results[number] = mensch_play.play_on(table, parts, judge, style, trace, player, states, ends)
        for step in range(steps):
            results[number] -= trace.luck[step]


def gains(rules, seeds, playouts):
    """For each game, the low and the high sum."""
    features, kind = FeatureRows(), GAME.logic.strategy.encoder(rules)
    arena, trace = mensch_play.MenschArena(rules, kind, features), empty_trace(WIDTH)
    setting = arena.table, arena.parts, judge_for(kind.network, features)
    style = Style(NETWORK, NORMAL, evaluation.CHANCE_OF_A_GAIN, 0.0)
    search = Search(rules, evaluation.by_network(GAME, rules, 1), evaluation.candidates(GAME, rules))
    room = np.zeros((2, mensch_rules.STATE_LENGTH), int), arena.ends
    for seed in seeds:
        player, low, high = seed % 2, 0.0, 0.0
        seat = rules.seats[player]
        match = strength.play(GAME, rules, seed, dict.fromkeys(rules.seats, "normal") | {seat: "hard"}, 0, [])
        states = [*(step.before.state for step in match.steps), match.state]
        for index, state in enumerate(states):
            if state.turn != seat or not state.face:
                continue
            plans = run_to_end(search.plans(state))
            taken = next(it for it in states[index:] if it.turn != seat)
            ends = list(
                dict.fromkeys([taken, *(it.end for it in plans if it.worth > plans[0].worth - CLOSE)])
            )
            if len(ends) == 1:
                continue
            results, dice = np.zeros((len(ends), playouts)), (1000 * seed + index) * playouts
            for end, row in zip(ends, results, strict=True):
                play_out(*setting, style, trace, player, mensch_rules.as_array(rules, end), *room, dice, row)
            first, second = (half.mean(axis=1) for half in np.hsplit(results - results[0], 2))
            low += (second[first.argmax()] + first[second.argmax()]) / 2
            high += (first + second).max() / 2
        yield low, high


def report(name, sums):
    low, high = map(strength.with_interval, zip(*sums, strict=True))
    print(f"{name}: better choices would add between {low} and {high}, in {len(sums)} games", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("boards", type=Path, nargs="+")
    parser.add_argument("--games", type=int, default=5, help="on each board")
    parser.add_argument("--playouts", type=int, default=200, help="for each move; an even number")
    options, sums = parser.parse_args(), []
    for board in options.boards:
        seeds = range(len(sums), len(sums) + options.games)
        sums += gains(strength.rules_for("mensch", 2, board), seeds, options.playouts)
        report(board, sums[-options.games :])
    report("all boards", sums)


if __name__ == "__main__":
    main()
