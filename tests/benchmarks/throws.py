"""Random play of Mensch for two, in throws a second of CPU time, beside two other Ludo engines.

docs/simulate.md has the command and the figures.
"""

import argparse
import random
import statistics
import time

import ludopy
import numpy
import pyspiel

import game
from game.board_files.read_write import classic_board
from game.engine.actions import FACES, Throw
from game.engine.chance import Lots
from game.engine.match import Match
from game.engine.rules import DEFAULT_SEATS
from game.games.catalogue import GAMES

MENSCH = GAMES["mensch"]
RULES = MENSCH.make_rules(classic_board(MENSCH), DEFAULT_SEATS[2], {})
THROWS = [Throw((face,)) for face in FACES]
MAEDN = pyspiel.load_game("maedn", {"players": 2})

# Each of these plays one whole game and returns its number of throws.


def rules_alone(chance):
    """What a computer's search uses: states and events, with dice from `random`."""
    state, throws = RULES.begin(RULES.set_up(Lots(0))[0], chance.choice(RULES.seats)), 0
    while not RULES.winners(state):
        if RULES.dice(state):
            action, throws = chance.choice(THROWS), throws + 1
        else:
            action = chance.choice(RULES.choices(state))
        state, _events = RULES.apply(state, action)
    return throws


def through_match(chance):
    """What the window uses: also hashed dice, a check of every action, and the log."""
    match = Match(RULES, chance.getrandbits(48))
    while actions := match.legal_actions:
        match.apply(chance.choice(actions))
    return match.position.dice_thrown


def public_api(chance):
    match, throws = game.Match("mensch", seed=chance.getrandbits(48)), 0
    while actions := match.legal_actions:
        action = chance.choice(actions)
        throws += isinstance(action, Throw)
        match.apply(action)
    return throws


def ludo_py(chance):
    match, throws, is_over = ludopy.Game(ghost_players=[1, 3]), 0, False
    while not is_over:
        movable = match.get_observation()[0][1]
        is_over = match.answer_observation(movable[chance.randrange(len(movable))] if len(movable) else -1)[5]
        throws += 1
    return throws


def open_spiel(chance):
    state, throws = MAEDN.new_initial_state(), 0
    while not state.is_terminal():
        throws += state.is_chance_node()
        state.apply_action(chance.choice(state.legal_actions()))
    return throws


ENGINES = {
    "Kitchen Table, the rules alone": rules_alone,
    "Kitchen Table, through Match": through_match,
    "Kitchen Table, public API": public_api,
    "LUDOpy": ludo_py,
    "OpenSpiel maedn": open_spiel,
}


def throws_a_second(play, chance, seconds):
    began, throws = time.process_time(), 0
    while (spent := time.process_time() - began) < seconds:
        throws += play(chance)
    return throws / spent


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--seconds", type=float, default=0.1, help="for each engine in each round")
    options = parser.parse_args()
    chance, rates = random.Random(1), {name: [] for name in ENGINES}
    numpy.random.seed(1)  # LUDOpy's dice.
    for _ in range(options.rounds):  # The engines take turns, so that a busy spell slows them all.
        for name, play in ENGINES.items():
            rates[name].append(throws_a_second(play, chance, options.seconds))
    print(f"{'throws a second':<32}{'median':>9}{'slowest':>9}{'fastest':>9}  x LUDOpy")
    for name, measured in rates.items():
        median = statistics.median(measured)
        ratio = statistics.median(it / theirs for it, theirs in zip(measured, rates["LUDOpy"], strict=True))
        print(f"{name:<32}{median:>9,.0f}{min(measured):>9,.0f}{max(measured):>9,.0f}{ratio:>10.1f}")


if __name__ == "__main__":
    main()
