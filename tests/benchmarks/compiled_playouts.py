"""Plays Mensch and Popeye on as `normal` would, about a hundred times faster than the real rules do.

It uses the trainer's compiled rules, which tests/computer/test_training.py holds to the real ones.
"""

import random
from functools import lru_cache

import numpy as np

from game.computer.training import mensch_play, mensch_rules, popeye_play, popeye_rules
from game.computer.training.compiled import compiled
from game.computer.training.experience import copy


def mensch(rules, state, count, seed):
    start, wins = mensch_rules.as_array(rules, state), np.zeros(len(rules.seats))
    ends = np.zeros((48, len(start)), int)
    _play_mensch(_mensch_table(rules), start, start.copy(), ends, wins, count, seed)
    return dict(zip(rules.seats, wins / count, strict=True))


def popeye(rules, state, count, seed):
    start, wins = popeye_rules.as_array(rules, state), np.zeros(len(rules.seats))
    if (course := rules.course(state)) not in _popeye_tables:
        _popeye_tables.clear()
        _popeye_tables[course] = popeye_rules.table_for(rules, state)
    room = np.zeros((popeye_rules.MOST_ENDS + 1, 3), int), np.zeros(8192, int)
    _play_popeye(_popeye_tables[course], start, np.array([start, start]), *room, wins, count, seed)
    first = rules.seats.index(state.starter)
    return dict(zip(rules.seats[first:] + rules.seats[:first], wins / count, strict=True))


_mensch_table, _popeye_tables = lru_cache(1)(mensch_rules.table_for), {}


@compiled
def _play_mensch(table, start, state, ends, wins, count, seed):
    random.seed(seed)
    for _ in range(count):
        copy(start, state)
        while mensch_rules.share(table, state, 0) < 0:
            if not mensch_rules.pass_over(table, state):
                found = mensch_rules.find_ends(table, state, random.randrange(1, 7), ends)
                copy(ends[mensch_play.normal_choice(table, ends, found, state[mensch_rules.TURN])], state)
        for player in range(table.players):
            wins[player] += mensch_rules.share(table, state, player)


@compiled
def _play_popeye(table, start, states, ends, seen, wins, count, seed):
    random.seed(seed)
    state, after = states[0], states[1]
    for _ in range(count):
        copy(start, state)
        while popeye_rules.share(table, state, 0) < 0:
            player, choice, best = state[popeye_rules.TURN], -1, -1e9
            found = popeye_play.throw(table, state, ends, seen)
            for end in range(found):
                copy(state, after)
                popeye_rules.end_turn(table, after, ends[end])
                gain = popeye_rules.gain(table, after, player)
                if gain > best:
                    choice, best = end, gain
            if choice >= 0:
                popeye_rules.end_turn(table, state, ends[choice])
        for player in range(table.players):
            wins[player] += popeye_rules.share(table, state, player)
