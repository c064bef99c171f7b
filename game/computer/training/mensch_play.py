"""Plays the games of Mensch that a network learns from. The features are those of the game's own encoder."""

import random
from itertools import permutations, product
from typing import NamedTuple

import numpy as np

from game.computer.training.compiled import compiled
from game.computer.training.experience import LONGEST_GAME, NETWORK, Style, Trace, copy, note
from game.computer.training.mensch_rules import (
    BONUS,
    MISSES,
    NOBODY,
    STATE_LENGTH,
    TURN,
    Table,
    as_array,
    find_ends,
    gain,
    held_by,
    pass_over,
    share,
    table_for,
)
from game.computer.training.model import FeatureRows, Judge, chance
from game.engine.chance import Lots
from game.engine.features import Groups
from game.games.mensch.board import HOME
from game.games.mensch.features import LEAD_SEEN, RACE_SEEN, MenschEncoder, RaceEncoder, race_lead
from game.games.mensch.rules import BONUS_POINTS, THROWS_FOR_A_SIX, MenschRules

_LARGEST_PART = 25
_GAIN_OF_A_WIN = 10
_race_lead = compiled(race_lead)


class Parts(NamedTuple):
    """Every part that the encoder can make at one table, by the arguments of its `describe` methods."""

    tables: np.ndarray
    holdings: np.ndarray
    pieces: np.ndarray
    heights: np.ndarray
    races: np.ndarray
    efforts: np.ndarray
    """By player, place and zone. Home is the last place."""
    sharings: np.ndarray
    """Every way to give each piece a zone. There is none if the encoder does not see the race."""


class MenschArena:
    """One board with its seats and house rules."""

    def __init__(self, rules: MenschRules, kind: type[MenschEncoder], features: FeatureRows) -> None:
        self.players = len(rules.seats)
        self.table = table_for(rules)
        self.parts = _all_parts(rules, kind(rules, lambda groups: 0), features)
        self._start = as_array(rules, rules.set_up(Lots(0))[0])
        self.ends, self._state = np.zeros((48, STATE_LENGTH), int), np.zeros((2, STATE_LENGTH), int)

    def play(self, judge: Judge, style: Style, trace: Trace, rng: random.Random) -> tuple[int, float]:
        """Returns how many positions were noted, and the learner's share of the win."""
        self._state[0] = self._start
        self._state[0, TURN] = rng.randrange(self.players)
        learner = rng.randrange(self.players)
        return play_on(self.table, self.parts, judge, style, trace, learner, self._state, self.ends)


def _all_parts(rules: MenschRules, encoder: MenschEncoder, features: FeatureRows) -> Parts:
    board, players = rules.board, len(rules.seats)
    zones, places = range(len(board.zones)), range(len(board.cells))
    sharings = list(permutations(zones)) if isinstance(encoder, RaceEncoder) else []
    parts = Parts(
        np.zeros((players, 2 * LEAD_SEEN + 1, THROWS_FOR_A_SIX, 3, _LARGEST_PART), np.int16),
        np.zeros((2, 1 << len(zones), players, len(zones) + 1, _LARGEST_PART), np.int16),
        np.zeros((2, 1 << len(zones), len(places), _LARGEST_PART), np.int16),
        np.array([encoder.heights.get(place, 0) for place in places]),
        np.zeros((2, 2 * RACE_SEEN + 1, _LARGEST_PART), np.int16),
        np.zeros((players, len(places) + 1, len(zones)), int),
        np.array(sharings, int).reshape(-1, len(zones)),
    )

    def put(room: np.ndarray, groups: Groups) -> None:
        position = features.position(groups)
        room[: len(position)] = position

    for wait, lead, misses, bonus in np.ndindex(parts.tables.shape[:-1]):
        put(
            parts.tables[wait, lead, misses, bonus],
            encoder.describe_table(wait, lead - LEAD_SEEN, misses, bonus),
        )
    for (side, who), bits in product(enumerate(("own", encoder.rival)), range(1 << len(zones))):
        held = frozenset[int | None](zone for zone in zones if bits >> zone & 1)
        for (player, seat), at_home in product(enumerate(rules.seats), range(len(zones) - len(held) + 1)):
            put(
                parts.holdings[side, bits, player, at_home],
                encoder.describe_holdings(who, held, seat, at_home),
            )
        for place in places:
            if board.zone_of[place] in held if place in board.points else len(held) < len(zones):
                put(parts.pieces[side, bits, place], encoder.describe_piece(who, held, place))
    if isinstance(encoder, RaceEncoder):
        for best, lead in np.ndindex(parts.races.shape[:-1]):
            put(parts.races[best, lead], encoder.describe_race(bool(best), lead))
        parts.efforts[:] = [[encoder.effort(seat, it) for it in (*places, HOME)] for seat in rules.seats]
    return parts


@compiled
def describe(table: Table, parts: Parts, state: np.ndarray, viewer: int, position: np.ndarray) -> None:
    position[0], own, best = 0, 0, -1000
    for player in range(table.players):
        side, held, at_home = int(player != viewer), held_by(table, state, player), 0
        score = BONUS_POINTS * (state[BONUS] == player)
        for slot in range(4 * player, 4 * player + table.pieces):
            if state[slot] == HOME:
                at_home += 1
            else:
                score += parts.heights[state[slot]]
                _append(position, parts.pieces[side, held, state[slot]])
        _append(position, parts.holdings[side, held, player, at_home])
        own, best = (own, max(best, score)) if side else (score, best)
    wait, lead = (viewer - state[TURN]) % table.players, max(-LEAD_SEEN, min(LEAD_SEEN, own - best))
    bonus = 1 if state[BONUS] == NOBODY else 2 * (state[BONUS] == viewer)
    _append(position, parts.tables[wait, lead + LEAD_SEEN, state[MISSES], bonus])
    if len(parts.sharings):
        to_go, least = _effort_to_finish(parts, state, viewer), 2 * RACE_SEEN
        for player in range(table.players):
            if player != viewer:
                lead = _race_lead(to_go, _effort_to_finish(parts, state, player))
                _append(position, parts.races[0, lead])
                least = min(least, lead)
        _append(position, parts.races[1, least])


@compiled
def _effort_to_finish(parts: Parts, state: np.ndarray, player: int) -> int:
    least = -1
    for way in range(len(parts.sharings)):
        effort = 0
        for piece in range(parts.sharings.shape[1]):
            effort += parts.efforts[player, state[4 * player + piece], parts.sharings[way, piece]]
        least = effort if least < 0 else min(least, effort)
    return least


@compiled
def _append(position: np.ndarray, part: np.ndarray) -> None:
    count = position[0]
    for index in range(1, part[0] + 1):
        position[count + index] = part[index]
    position[0] = count + part[0]


@compiled
def _worth(table: Table, parts: Parts, judge: Judge, state: np.ndarray, viewer: int) -> float:
    result = share(table, state, viewer)
    if result >= 0:
        return result
    describe(table, parts, state, viewer, judge.position)
    return chance(judge, judge.position)


@compiled
def normal_choice(table: Table, ends: np.ndarray, count: int, player: int) -> int:
    choice, best = 0, -1.0
    for end in range(count if count > 1 else 0):
        worth = gain(table, ends[end], player) + _GAIN_OF_A_WIN * max(0.0, share(table, ends[end], player))
        if worth > best:
            choice, best = end, worth
    return choice


@compiled
def play_on(
    table: Table,
    parts: Parts,
    judge: Judge,
    style: Style,
    trace: Trace,
    learner: int,
    states: np.ndarray,
    ends: np.ndarray,
) -> tuple[int, float]:
    """All six faces are weighed at each throw, which shows how lucky the real one was."""
    state, following = states[0], states[1]
    for step in range(LONGEST_GAME):
        result = share(table, state, learner)
        if result >= 0:
            return step, result
        describe(table, parts, state, learner, judge.position)
        note(trace, step, judge)
        if pass_over(table, state):
            continue
        player, thrown, idle = state[TURN], random.randrange(1, 7), -1.0
        by_network = (style.learner if player == learner else style.rivals) == NETWORK
        for face in range(1, 7):
            count, choice, worth = find_ends(table, state, face, ends), 0, -1.0
            if by_network and count > 1:
                best = -1.0
                for end in range(count):
                    opinion = _worth(table, parts, judge, ends[end], player)
                    liking = opinion + style.gain_weight * gain(table, ends[end], player)
                    if liking > best:
                        choice, best, worth = end, liking, opinion if player == learner else -1.0
            else:
                choice = normal_choice(table, ends, count, player)
            if _stands_still(state, ends[choice]):  # Many faces may lead here, so it is judged only once.
                worth = idle = idle if idle >= 0 else _worth(table, parts, judge, ends[choice], learner)
            elif worth < 0:
                worth = _worth(table, parts, judge, ends[choice], learner)
            trace.luck[step] -= worth / 6
            if face == thrown:
                if player == learner and random.random() < style.exploration:
                    choice = random.randrange(count)
                    worth = _worth(table, parts, judge, ends[choice], learner)
                trace.luck[step] += worth
                copy(ends[choice], following)
        copy(following, state)
    return LONGEST_GAME, _worth(table, parts, judge, state, learner)


@compiled
def _stands_still(state: np.ndarray, end: np.ndarray) -> bool:
    slot = 0
    while slot < TURN and state[slot] == end[slot]:
        slot += 1
    return slot == TURN
