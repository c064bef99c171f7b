"""Solves a small board of Mensch for two: the most that any player can win against `normal`.

    python tests/benchmarks/limit.py boards/mensch-bedtime.yaml --games 300

`hard` then plays. Each of its choices gives away a known part of the best chance, and the limit less those
parts is its share of wins. That leaves nearly no luck in the figure. It needs the trainer's compiled rules.
"""

import argparse
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

import numpy as np

from game.computer.training.compiled import compiled
from game.computer.training.experience import copy
from game.computer.training.mensch_play import normal_choice
from game.computer.training.mensch_rules import (
    BONUS,
    MISSES,
    STATE_LENGTH,
    TURN,
    as_array,
    find_ends,
    pass_over,
    share,
    table_for,
)
from game.engine.actions import Throw
from game.engine.chance import Lots
from game.games.catalogue import GAMES
from tests.benchmarks.strength import play, rules_for, with_interval

MOST_STATES, MOST_ENDS = 2_000_000, 8


@compiled
def key_of(table, state):
    key = (state[TURN] * 3 + state[BONUS] + 1) * 3 + state[MISSES]
    for player in range(2):
        for slot in range(4 * player, 4 * player + table.pieces):
            key = key * (len(table.points) + 1) + state[slot] + 1
    return key


@compiled
def explore(table, solver, states, count, numbers, links, results, ends):
    """Number every state that can be reached, and link it to the ends of each throw."""
    number = 0
    while number < count < MOST_STATES - 6 * MOST_ENDS:
        state = states[number]
        results[number] = share(table, state, solver)
        for face in range(6 if results[number] < 0 else 0):
            copy(state, ends[0])
            found = 1 if pass_over(table, ends[0]) else find_ends(table, state, face + 1, ends)
            first = 0 if state[TURN] == solver else normal_choice(table, ends, found, state[TURN])
            for index in range(min(found, MOST_ENDS) if state[TURN] == solver else 1):
                key = key_of(table, ends[first + index])
                if not numbers[key]:
                    copy(ends[first + index], states[count])
                    count += 1
                    numbers[key] = count
                links[number, face, index] = numbers[key]
        number += 1
    return count


@compiled
def sweep(links, results, values):
    """One round of value iteration. Returns the largest change."""
    change = 0.0
    for number in range(len(results) - 1, -1, -1):
        value = max(0.0, results[number])
        for face in range(6):
            best, index = 0.0, 0
            while index < MOST_ENDS and links[number, face, index]:
                best, index = max(best, values[links[number, face, index]]), index + 1
            value += best / 6
        change, values[number + 1] = max(change, abs(value - values[number + 1])), value
    return change


def solve(rules, seat):
    """Returns the best chance of this seat in any state, and its mean over both starters."""
    table, start = table_for(rules), rules.set_up(Lots(0))[0]
    if table.pieces > 2 or len(table.points) > 40:
        sys.exit("This board is too large to be solved.")
    starts = [rules.begin(start, starter) for starter in rules.seats]
    numbers = np.zeros(18 * (len(table.points) + 1) ** (2 * table.pieces), np.int32)
    states, results = np.zeros((MOST_STATES, STATE_LENGTH), int), np.zeros(MOST_STATES)
    links, ends = np.zeros((MOST_STATES, 6, MOST_ENDS), np.int32), np.zeros((48, STATE_LENGTH), int)
    for number, state in enumerate(starts):
        states[number] = as_array(rules, state)
        numbers[key_of(table, states[number])] = number + 1
    count = explore(table, rules.seats.index(seat), states, len(starts), numbers, links, results, ends)
    assert count < MOST_STATES - 6 * MOST_ENDS and not links[:count, :, -1].any(), "there is too little room"
    values = np.zeros(count + 1)
    while sweep(links, results[:count], values) > 1e-7:
        pass

    def number_of(state):
        return numbers[key_of(table, as_array(rules, state))]

    def best(state, face=None):
        return values[links[number_of(state) - 1, face - 1]].max() if face else values[number_of(state)]

    return best, statistics.fmean(map(best, starts))


def given_away(rules, match, seat, best):
    throws = [step for step in match.steps if rules.dice(step.before.state) and not step.before.opening]
    total = 0.0
    for step in throws:
        if step.seat == seat and isinstance(step.action, Throw):
            later = (it.before.state for it in match.steps[match.steps.index(step) + 1 :])
            end = next((it for it in later if not it.face and it.springboard is None), match.state)
            total += best(step.before.state, step.action.faces[0]) - best(end)
    return total


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("board", type=Path)
    parser.add_argument("--games", type=int, default=300)
    options = parser.parse_args()
    rules = rules_for("mensch", 2, options.board)
    solved = {seat: solve(rules, seat) for seat in rules.seats}
    limit = statistics.fmean(limit for _, limit in solved.values())
    print(f"No player can win more than {limit:.2%} against normal.")
    for level in ("normal", "hard"):
        shares = []
        for seed in range(options.games):
            seat = rules.seats[seed % 2]
            players = dict.fromkeys(rules.seats, "normal") | {seat: level}
            match = play(GAMES["mensch"], rules, seed, players, seat, [])
            shares.append(limit - given_away(rules, match, seat, solved[seat][0]))
        print(f"{level} wins {with_interval(shares)} in {options.games} games.")


if __name__ == "__main__":
    main()
