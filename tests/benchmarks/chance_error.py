"""Measures how far the difference between two chances can be trusted.

    python tests/benchmarks/chance_error.py mensch

It takes two ways to use one throw (in Můj vláček, two throws), and plays on from both many times. That is
done twice. The noise of the two runs is independent, so it cancels in the product of their deviations from
the estimate, whose own squared error remains. Mensch and Popeye use the trainer's compiled rules.
"""

import argparse
import random
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

import numpy as np

from game.catalogue import GAMES
from game.computer.chances import chances_in, play_on
from game.computer.evaluation import normal_search, share
from game.computer.players import run_to_end
from game.computer.search import throws_of
from game.computer.training import mensch_play, mensch_rules, popeye_play, popeye_rules
from game.computer.training.experience import NORMAL, Style, empty_trace
from game.computer.training.model import FeatureRows, Model
from game.games.mensch.features import AnyBoardEncoder
from tests.benchmarks.strength import play, rules_for

STYLE, WIDTH = Style(NORMAL, NORMAL, 0.0, 0.0), 256


def playouts_for(name, rules):
    """A function that gives a seat's mean result from a state."""
    features, trace, dice = FeatureRows(), empty_trace(WIDTH), random.Random(0)
    if name == "vlacek":
        normal = normal_search(GAMES[name], rules)
        return lambda state, seat, count: statistics.fmean(
            share(rules.winners(run_to_end(play_on(rules, normal, state, dice))), seat) for _ in range(count)
        )
    if name == "mensch":
        arena = mensch_play.MenschArena(rules, AnyBoardEncoder, features)
    else:
        arena = popeye_play.PopeyeArena(rules, features, dice)
    judge = Model(features, (4, WIDTH), (1, 1), np.random.default_rng(0)).judge  # Nobody heeds its opinion.

    def mean(state, seat, count):
        if name == "mensch":
            start, player = mensch_rules.as_array(rules, state), rules.seats.index(seat)
            run, table, room = mensch_play.play_on, (arena.table, arena.parts), (arena.ends,)
        else:
            start = popeye_rules.as_array(rules, state)
            player = (rules.seats.index(seat) - rules.seats.index(state.starter)) % len(rules.seats)
            table = popeye_rules.table_for(rules, state), arena.codes
            run, room = popeye_play.play_on, (arena.ends, arena.seen)
        runs = (
            run(*table, judge, STYLE, trace, player, np.array([start, start]), *room) for _ in range(count)
        )
        return statistics.fmean(result for _, result in runs)

    return mean


def two_ends(game, rules, seed):
    """The seat that acts at a random moment of a game, the end that `normal` would reach, and another."""
    match, chance = (
        play(game, rules, seed, dict.fromkeys(rules.seats, "normal"), None, []),
        random.Random(seed),
    )
    normal = normal_search(game, rules)
    for step in chance.sample(match.steps, len(match.steps)):
        state = step.before.state
        if step.before.opening or not rules.dice(state):
            continue
        thrown = rules.apply(state, step.action)[0]
        if game.name == "vlacek":
            ends = [thrown, *{rules.apply(state, throw)[0]: 0 for throw, _ in throws_of(1)}]
            ends = list(dict.fromkeys(ends))
        elif normal.is_open_choice(thrown) and rules.actor(thrown) == step.seat:
            ends = [plan.end for plan in run_to_end(normal.plans(thrown))]
        else:
            continue
        if len(ends) > 1:
            return step.seat, ends[0], chance.choice(ends[1:])
    raise AssertionError(f"seed {seed} offers no choice")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=("mensch", "vlacek", "popeye"))
    parser.add_argument("--pairs", type=int, default=40, help="for each number of players")
    parser.add_argument("--playouts", type=int, default=150)
    parser.add_argument("--board", type=Path)
    options = parser.parse_args()
    game, squares = GAMES[options.game], []
    for players in (2, 3, 4):
        rules = rules_for(game.name, players, options.board)
        mean = playouts_for(game.name, rules)
        for seed in range(options.pairs):
            seat, one, other = two_ends(game, rules, seed)
            said = (
                run_to_end(chances_in(game, rules, one))[seat]
                - run_to_end(chances_in(game, rules, other))[seat]
            )
            first, second = (
                mean(one, seat, options.playouts) - mean(other, seat, options.playouts) for _ in "12"
            )
            squares.append((said - first) * (said - second))
    square, reach = statistics.fmean(squares), 1.96 * statistics.stdev(squares) / len(squares) ** 0.5
    low, middle, high = (100 * max(0, square + side * reach) ** 0.5 for side in (-1, 0, 1))
    print(f"{game.name}: the root mean square error is {middle:.1f} points ({low:.1f} to {high:.1f})")


if __name__ == "__main__":
    main()
