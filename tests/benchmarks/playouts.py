"""Plays on from a position many times as `normal` would, to learn what its chances really are."""

import random

from game.computer.chances import play_on
from game.computer.evaluation import normal_search, share
from game.computer.players import run_to_end

COMPILED = ("mensch", "popeye")


def shares_won(game, rules, state, count, seed):
    """Each seat's mean share of the win in `count` games from this state."""
    normal, dice = normal_search(game, rules), random.Random(seed)
    state = run_to_end(normal.settle(state))
    if game.name in COMPILED and not rules.winners(state):
        from tests.benchmarks import compiled_playouts  # The tests must be the first to import Numba.

        return getattr(compiled_playouts, game.name)(rules, state, count, seed)
    results = [rules.winners(run_to_end(play_on(rules, normal, state, dice))) for _ in range(count)]
    return {seat: sum(share(winners, seat) for winners in results) / count for seat in rules.seats}
