"""Measures how often a child wins who taps any move that the owl offers, against `normal`.

    python tests/benchmarks/owl.py

That checks the aims for two players on the classic and short boards, and fails if one is missed by more than
the interval. With `--players`, `--boards` or `--surprises` it only reports.
"""

import argparse
import random
import statistics
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.computer.evaluation import share
from game.computer.owl import good_actions
from game.computer.players import run_to_end, think
from game.computer.simulation import TURN_CAP
from game.engine.actions import THROW
from game.engine.match import Match
from game.games.catalogue import GAMES
from game.system.resources import shipped
from tests.benchmarks.strength import rules_for

AIMS = {"some": (0.20, 0.35), "much": (0.45, 0.60)}
LEAST_WITH_A_CHOICE = 0.5


@dataclass
class Tally:
    wins: list[float] = field(default_factory=list)
    turns: list[int] = field(default_factory=list)
    offered: list[int] = field(default_factory=list)
    """How many actions were offered, wherever the rules allowed more than one."""
    seconds: list[float] = field(default_factory=list)


def play(game, rules, seed, help, tally):
    """The child takes each seat in turn."""
    match, whim, child = Match(rules, seed), random.Random(seed), rules.seats[seed % len(rules.seats)]
    while not match.winners:
        assert match.position.turns < TURN_CAP, f"seed {seed} does not end"
        if match.dice:
            match.apply(THROW)
        elif match.actor != child:
            match.apply(run_to_end(think(game, rules, match.state, "normal", whim.getrandbits(32))))
        else:
            began = time.process_time()
            offered = run_to_end(good_actions(game, match, help))
            if len(match.legal_actions) > 1:
                tally.seconds.append(time.process_time() - began)
                tally.offered.append(len(offered))
            match.apply(whim.choice(offered))
    tally.wins.append(share(match.winners, child))
    tally.turns.append(match.position.turns)


def measure(name, sources, help, options):
    """Prints one line, and returns whether it agrees with the aims."""
    tally = Tally()
    for number in range(options.games):
        rules = rules_for(name, options.players, sources[number * len(sources) // options.games])
        play(GAMES[name], rules, options.seed + number, help, tally)
    won, error = statistics.fmean(tally.wins), 1.96 * statistics.stdev(tally.wins) / options.games**0.5
    with_a_choice = statistics.fmean(count > 1 for count in tally.offered)
    print(
        f"{sources[0].stem if len(sources) == 1 else f'{name}, {len(sources)} boards'}, {help}:"
        f" wins {won:.1%} ± {error:.1%}; a choice at {with_a_choice:.0%} of decisions;"
        f" {statistics.fmean(tally.offered):.1f} offered; {statistics.fmean(tally.turns):.0f} turns"
        f" (longest {max(tally.turns)}); an offer takes {statistics.fmean(tally.seconds) * 1000:.1f} ms"
        f" (longest {max(tally.seconds) * 1000:.0f} ms)",
        flush=True,
    )
    least, most = AIMS[help]
    return least - error <= won <= most + error and with_a_choice >= LEAST_WITH_A_CHOICE


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", choices=GAMES, nargs="+", default=["mensch", "popeye"])
    parser.add_argument("--help-level", choices=AIMS, nargs="+", default=list(AIMS))
    parser.add_argument("--games", type=int, default=600, help="for each line")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument("--boards", type=Path, nargs="+", help="the games are shared among these files")
    parser.add_argument("--surprises", type=int, default=0, help="or among so many surprise boards")
    options = parser.parse_args()
    others, held = options.boards or list(range(options.surprises)), []
    for name in options.game:
        usual = [[shipped("boards") / f"{name}{suffix}.yaml"] for suffix in ("", "-bedtime")]
        for sources in [others] if others else usual:
            held += [measure(name, sources, help, options) for help in options.help_level]
    if not (others or options.players > 2 or all(held)):
        sys.exit("An aim is missed.")


if __name__ == "__main__":
    main()
