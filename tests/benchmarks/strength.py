"""Measures one player's share of wins against another, in two-player games on the classic board.

    python tests/benchmarks/strength.py mensch hard greedy --games 1000

Each seed is played twice with the players' seats swapped, which also swaps who starts.
"""

import argparse
import random
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.board_files import classic_board
from game.catalogue import GAMES
from game.computer.judgement import share
from game.computer.players import conclude, think
from game.engine.match import Match
from game.engine.rules import DEFAULT_SEATS
from game.engine.vocabulary import THROW
from game.mensch.board import HOME
from game.mensch.strategy import open_gates
from game.vlacek.strategy import steps_to_go

PLAYERS = ("random", "greedy", "easy", "normal", "hard")
SEATS = DEFAULT_SEATS[2]


def mensch_gain(rules, state, seat):
    board, own = rules.board, state.pieces[seat]
    gates = open_gates(board, own)
    return sum(
        100 + 10 * board.points[place]
        if place in board.points
        else 60 - min(board.distance(place, gate) for gate in gates)
        for place in own
        if place != HOME
    )


GREED = {
    "mensch": mensch_gain,
    "popeye": lambda rules, state, seat: state.holed[seat],
    "vlacek": lambda rules, state, seat: -steps_to_go(rules.board, state.train(seat)),
}


def greedy(game, rules, state, chance):
    """The yardstick: the best gain that this throw offers, with ties broken at random."""
    seat, gain = rules.actor(state), GREED[game.name]

    def best_gain(state):
        if rules.winners(state) or rules.dice(state) or rules.is_secret(state) or rules.actor(state) != seat:
            return gain(rules, state, seat)
        return max(best_gain(rules.apply(state, action)[0]) for action in rules.choices(state))

    choices = list(rules.choices(state))
    chance.shuffle(choices)
    return max(choices, key=lambda action: best_gain(rules.apply(state, action)[0]))


def choose(game, rules, state, player, chance):
    if player == "random" or (player == "greedy" and rules.is_secret(state)):
        return chance.choice(rules.choices(state))
    if player == "greedy":
        return greedy(game, rules, state, chance)
    return conclude(think(game, rules, state, player, chance.getrandbits(32)))


def play(game, rules, seed, players, timed_seat, seconds):
    """A whole match. The processor time of each real choice of one seat is added to `seconds`."""
    match, chance = Match(rules, seed), random.Random(f"{seed}/{timed_seat}")
    while not match.winners:
        if match.dice:
            match.apply(THROW)
            continue
        began = time.process_time()
        action = choose(game, rules, match.state, players[match.actor], chance)
        if match.actor == timed_seat and len(match.legal_actions) > 1:
            seconds.append(time.process_time() - began)
        match.apply(action)
    return match


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("player", choices=PLAYERS)
    parser.add_argument("rival", choices=PLAYERS)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    options = parser.parse_args()
    game = GAMES[options.game]
    rules = game.rules(classic_board(game), SEATS, **game.settle({}))
    pairs, turns, seconds = [], [], []
    for seed in range(options.seed, options.seed + options.games // 2):
        pairs.append(0.0)
        for seat, other in (SEATS, SEATS[::-1]):
            match = play(game, rules, seed, {seat: options.player, other: options.rival}, seat, seconds)
            pairs[-1] += share(match.winners, seat) / 2
            turns.append(match.position.turns)
    margin = 1.96 * statistics.stdev(pairs) / len(pairs) ** 0.5
    print(
        f"{game.name}: {options.player} wins {statistics.fmean(pairs):.1%} ± {margin:.1%}"
        f" against {options.rival} in {len(turns)} games"
        f" of {statistics.fmean(turns):.0f} turns (longest {max(turns)});"
        f" a choice takes {statistics.fmean(seconds) * 1000:.2f} ms (longest {max(seconds) * 1000:.0f} ms)"
    )


if __name__ == "__main__":
    main()
