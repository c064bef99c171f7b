"""Measures one player's share of wins against another, by default with two on the classic board.

    python tests/benchmarks/strength.py mensch hard greedy --games 1000

Each seed is played with the player in every seat in turn, which also changes who starts. Between
equal players that would repeat the game, so there each seed is played once.
"""

import argparse
import multiprocessing
import random
import statistics
import sys
import time
from contextlib import nullcontext
from functools import cache, partial
from itertools import chain
from operator import sub
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.board_files.read_write import classic_board, read_board
from game.computer.evaluation import candidates, opinion, share
from game.computer.players import run_to_end, think
from game.computer.search import Search, throws_of
from game.computer.simulation import TURN_CAP
from game.engine.actions import THROW, Throw
from game.engine.match import Match
from game.engine.rules import DEFAULT_SEATS
from game.games.catalogue import GAMES
from game.games.mensch.board import HOME
from game.games.mensch.heuristics import open_gates
from game.games.vlacek.rules import steps_to_go

PLAYERS = ("random", "greedy", "easy", "normal", "hard")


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
    return run_to_end(think(game, rules, state, player, chance.getrandbits(32)))


def play(game, rules, seed, players, timed_seat, seconds):
    """A whole match. The processor time of each real choice of one seat is added to `seconds`."""
    match, chance = Match(rules, seed), random.Random(f"{seed}/{timed_seat}")
    while not match.winners:
        assert match.position.turns < TURN_CAP, f"seed {seed} does not end with {players}"
        if match.dice:
            match.apply(THROW)
            continue
        began = time.process_time()
        action = choose(game, rules, match.state, players[match.actor], chance)
        if match.actor == timed_seat and len(match.legal_actions) > 1:
            seconds.append(time.process_time() - began)
        match.apply(action)
    return match


def luck(game, match, players, seat):
    """By how much the throws raised the seat's chance of winning, as the network sees it.

    Each throw is set against the mean of all that were possible, so luck comes to 0 in the long run
    however wrong the network is. Taking it off a result narrows the interval and leaves the mean alone.
    """
    rules, total = match.rules, 0.0
    chance_of = opinion(game, rules, among_normal=not game.logic.strategy.encoder(rules))
    search = Search(rules, chance_of, candidates(game, rules))

    def worth(state, throw):
        thrower, state = rules.actor(state), rules.apply(state, throw)[0]
        while not (rules.dice(state) or rules.winners(state)) and rules.actor(state) == thrower:
            if players[thrower] == "hard":
                return chance_of(run_to_end(search.plans(state))[0].end, seat)
            state = rules.apply(state, choose(game, rules, state, players[thrower], random.Random(0)))[0]
        return chance_of(state, seat)

    for step in match.steps:
        if isinstance(step.action, Throw) and not step.before.opening:
            throws = throws_of(len(step.action.faces))
            worths = {throw: worth(step.before.state, throw) for throw, _ in throws}
            total += worths[Throw(tuple(sorted(step.action.faces)))]
            total -= sum(odds * worths[throw] for throw, odds in throws)
    return total


def play_seed(options, source, seed):
    """One seed from every seat. Returns the mean share of the win and of luck, the turns and the times."""
    game = GAMES[options.game]
    rules = rules_for(options.game, options.players, source)
    won, lucky, turns, seconds = [], [], [], []
    for seat in rules.seats[:1] if options.player == options.rival else rules.seats:
        players = dict.fromkeys(rules.seats, options.rival) | {seat: options.player}
        match = play(game, rules, seed, players, seat, seconds)
        won.append(share(match.winners, seat))
        lucky.append(luck(game, match, players, seat) if options.less_luck else 0)
        turns.append(match.position.turns)
    return statistics.fmean(won), statistics.fmean(lucky), turns, seconds


@cache
def rules_for(name, players, source):
    """`source` is a board's file, the seed of a surprise board, or None for the classic one."""
    game = GAMES[name]
    if isinstance(source, int):
        board = game.logic.surprise(source)
    else:
        board = read_board(source, GAMES)[1] if source else classic_board(game)
    return game.make_rules(board, DEFAULT_SEATS[players], {})


def with_interval(shares):
    return f"{statistics.fmean(shares):.2%} ± {1.96 * statistics.stdev(shares) / len(shares) ** 0.5:.2%}"


def report(options, name, results):
    won, lucky, turns, seconds = zip(*results, strict=True)
    turns, seconds = list(chain(*turns)), list(chain(*seconds))
    print(
        f"{name}: {options.player} wins {with_interval(won)}"
        + (f", less luck {with_interval(list(map(sub, won, lucky)))}," if options.less_luck else "")
        + f" against {options.rival} in {len(turns)} games"
        f" of {statistics.fmean(turns):.0f} turns (longest {max(turns)});"
        f" a choice takes {statistics.fmean(seconds) * 1000:.2f} ms (longest {max(seconds) * 1000:.0f} ms)",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("player", choices=PLAYERS)
    parser.add_argument("rival", choices=PLAYERS)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument(
        "--players", type=int, choices=DEFAULT_SEATS, default=2, help="all but one are rivals"
    )
    parser.add_argument("--board", type=Path, nargs="+", default=[None], help="each gets --games")
    parser.add_argument("--surprises", type=int, default=0, help="how many surprise boards get --games each")
    parser.add_argument(
        "--less-luck", action="store_true", help="also give the share with the dice's luck taken off"
    )
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    count = options.games if options.player == options.rival else options.games // options.players
    results = []
    with multiprocessing.Pool(options.jobs) if options.jobs > 1 else nullcontext() as pool:
        for number, source in enumerate(range(options.surprises) or options.board):
            seeds = range(options.seed + number * count, options.seed + (number + 1) * count)
            results += (pool.map if pool else map)(partial(play_seed, options, source), seeds)
            name = f"surprise {source}" if options.surprises else source or options.game
            report(options, name, results[-count:])
    if len(results) > count:
        report(options, "all boards", results)


if __name__ == "__main__":
    main()
