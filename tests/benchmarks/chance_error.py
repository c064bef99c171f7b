"""Measures how far the difference between two chances can be trusted.

    python tests/benchmarks/chance_error.py mensch

It takes two ways to use one throw (in Můj vláček, two throws), and plays on from both many times. That is
done twice. The noise of the two runs is independent, so it cancels in the product of their deviations from
the estimate, whose own squared error remains.
"""

import argparse
import random
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.computer.chances import chances_in
from game.computer.evaluation import normal_search
from game.computer.players import run_to_end
from game.computer.search import throws_of
from game.games.catalogue import GAMES
from tests.benchmarks.playouts import shares_won
from tests.benchmarks.strength import play, rules_for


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
    game, squares, dice = GAMES[options.game], [], random.Random(0)
    for players in (2, 3, 4):
        rules = rules_for(game.name, players, options.board)
        for seed in range(options.pairs):
            seat, one, other = two_ends(game, rules, seed)
            said = (
                run_to_end(chances_in(game, rules, one))[seat]
                - run_to_end(chances_in(game, rules, other))[seat]
            )
            first, second = (
                shares_won(game, rules, one, options.playouts, dice.getrandbits(31))[seat]
                - shares_won(game, rules, other, options.playouts, dice.getrandbits(31))[seat]
                for _ in "12"
            )
            squares.append((said - first) * (said - second))
    square, reach = statistics.fmean(squares), 1.96 * statistics.stdev(squares) / len(squares) ** 0.5
    low, middle, high = (100 * max(0, square + side * reach) ** 0.5 for side in (-1, 0, 1))
    print(f"{game.name}: the root mean square error is {middle:.1f} points ({low:.1f} to {high:.1f})")


if __name__ == "__main__":
    main()
