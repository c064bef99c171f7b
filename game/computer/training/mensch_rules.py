"""The rules of Mensch and its `candidates` once more, on arrays, so that they can be compiled.

tests/computer/test_training.py holds them to the real ones. Players are counted from 0, without gaps. A state
is an array: four places for each player in ascending order, and then the three numbers below.
"""

from typing import NamedTuple

import numpy as np

from game.computer.training.compiled import compiled
from game.computer.training.experience import copy
from game.games.mensch.board import HOME
from game.games.mensch.rules import BONUS_POINTS, ENTERING_FACE, THROWS_FOR_A_SIX, MenschRules
from game.games.mensch.state import State

TURN, BONUS, MISSES, STATE_LENGTH = range(16, 20)
NOBODY = -1
_HIGHEST_FACE = 6


class Table(NamedTuple):
    players: int
    pieces: int
    ring: int
    last_piece_waits: bool
    starts: np.ndarray
    gates: np.ndarray
    bottoms: np.ndarray
    """The lowest place of each zone, and then the place after the last zone."""
    zone_of: np.ndarray
    points: np.ndarray
    jumps: np.ndarray
    """By place, the gate that it is a springboard to, or -1."""
    moves: np.ndarray
    """Room for the origin and target of each move that a throw offers."""


def table_for(rules: MenschRules) -> Table:
    board = rules.board
    places = range(len(board.cells))
    return Table(
        len(rules.seats),
        len(board.zones),
        len(board.track),
        rules.last_piece_waits,
        np.array([board.starts[seat] for seat in rules.seats]),
        np.array([zone.gate for zone in board.zones]),
        np.array([*(zone.start for zone in board.zone_places), len(places)]),
        np.array([board.zone_of.get(place, -1) for place in places]),
        np.array([board.points.get(place, 0) for place in places]),
        np.array([board.springboards.get(place, -1) for place in places]),
        np.zeros((24, 2), int),
    )


def as_array(rules: MenschRules, state: State) -> np.ndarray:
    array = np.full(STATE_LENGTH, HOME)
    for player, seat in enumerate(rules.seats):
        array[4 * player : 4 * player + len(state.pieces[seat])] = state.pieces[seat]
    bonus = NOBODY if state.bonus is None else rules.seats.index(state.bonus)
    array[TURN:] = rules.seats.index(state.turn), bonus, state.misses
    return array


@compiled
def held_by(table: Table, state: np.ndarray, player: int) -> int:
    """The player's zones, with one bit for each."""
    held = 0
    for slot in range(4 * player, 4 * player + table.pieces):
        if state[slot] >= table.ring:
            held |= 1 << table.zone_of[state[slot]]
    return held


@compiled
def share(table: Table, state: np.ndarray, player: int) -> float:
    """The player's part of the win, or -1 while the game goes on."""
    for other in range(table.players):
        if state[4 * other] < table.ring:
            return -1.0
    own, level = _score(table, state, player), 0
    for other in range(table.players):
        if _score(table, state, other) > own:
            return 0.0
        level += _score(table, state, other) == own
    return 1 / level


@compiled
def gain(table: Table, state: np.ndarray, player: int) -> float:
    held, total = held_by(table, state, player), 0.0
    for slot in range(4 * player, 4 * player + table.pieces):
        if state[slot] >= table.ring:
            total += 0.9 + 0.1 * table.points[state[slot]]
        elif state[slot] != HOME:
            total += 0.9 - 0.6 * _steps_to_go(table, state[slot], held) / table.ring
    return total


@compiled
def find_ends(table: Table, state: np.ndarray, face: int, ends: np.ndarray) -> int:
    """Write the states in which this throw can end, in the order in which `normal` prefers them on a tie."""
    player, moves = state[TURN], table.moves
    held, found = held_by(table, state, player), 0
    count = _keep_candidates(table, state, _find_moves(table, state, face, held))
    if not count:
        copy(state, ends[0])
        ends[0, MISSES] += 1
        if ends[0, MISSES] == THROWS_FOR_A_SIX or not _is_stuck(table, state):
            _end_turn(table, ends[0])
        return 1
    for stage in range(3):  # Plain moves, then those that stay on a springboard, then those that jump.
        for move in range(count):
            origin, target, end = moves[move, 0], moves[move, 1], ends[found]
            if (table.jumps[target] >= 0) != (stage > 0):
                continue
            copy(state, end)
            _land(table, end, origin, target)
            if stage == 2:
                if _must_stay(table, end, target):
                    continue
                _land(table, end, target, table.jumps[target])
            _end_turn(table, end)
            found += 1
    return found


@compiled
def _find_moves(table: Table, state: np.ndarray, face: int, held: int) -> int:
    player, moves, count = state[TURN], table.moves, 0
    if face == ENTERING_FACE and state[4 * player] == HOME:
        moves[0, 0], moves[0, 1], count = HOME, table.starts[player], 1
    for slot in range(4 * player, 4 * player + table.pieces):
        place = state[slot]
        if place >= table.ring:
            if _has_gap(state, place + face, table.bottoms[table.zone_of[place] + 1]):
                moves[count, 0], moves[count, 1], count = place, place + face, count + 1
        elif place != HOME:
            may_go_on = True
            for zone in range(table.pieces):
                beyond_gate = face - (table.gates[zone] - place) % table.ring
                if beyond_gate > 0 and not held >> zone & 1:
                    may_go_on = not (table.last_piece_waits and _is_last_piece(table, state))
                    target = table.bottoms[zone] + beyond_gate - 1
                    if _has_gap(state, target, table.bottoms[zone + 1]):
                        moves[count, 0], moves[count, 1], count = place, target, count + 1
            if may_go_on:
                moves[count, 0], moves[count, 1], count = place, (place + face) % table.ring, count + 1
    return count


@compiled
def _keep_candidates(table: Table, state: np.ndarray, count: int) -> int:
    moves, kept, must_turn_in = table.moves, 0, False
    only_origin = only_target = -2
    for move in range(count):
        origin, target = moves[move, 0], moves[move, 1]
        if origin < table.ring <= target:
            out_of_reach = _out_of_reach(table, target)
            must_turn_in |= _is_last_piece(table, state) or _is_beaten(table, state)
            must_turn_in |= table.players > 2 and not _has_gap(state, target + 1, out_of_reach)
    for move in range(count):
        origin, target = moves[move, 0], moves[move, 1]
        for other in range(move, count):
            entry = moves[other, 1]
            if moves[other, 0] == origin < table.ring <= entry and entry + 1 >= _out_of_reach(table, entry):
                only_origin, only_target = origin, entry
        if (target >= table.ring) if must_turn_in else (origin != only_origin or target == only_target):
            moves[kept, 0], moves[kept, 1], kept = origin, target, kept + 1
    return kept


@compiled
def _out_of_reach(table: Table, place: int) -> int:
    """The first place above this one that no throw from the gate can reach."""
    zone = table.zone_of[place]
    return int(min(table.bottoms[zone + 1], table.bottoms[zone] + _HIGHEST_FACE))


@compiled
def _must_stay(table: Table, state: np.ndarray, springboard: int) -> bool:
    held, gate = held_by(table, state, state[TURN]), table.jumps[springboard]
    if _steps_to_go(table, gate, held) <= _steps_to_go(table, springboard, held):
        return False
    return (_is_last_piece(table, state) and _slot_on(state, gate) < 0) or _is_beaten(table, state)


@compiled
def _is_last_piece(table: Table, state: np.ndarray) -> bool:
    return bool(table.pieces == 1 or state[4 * state[TURN] + 1] >= table.ring)


@compiled
def _is_beaten(table: Table, state: np.ndarray) -> bool:
    if state[BONUS] == NOBODY or state[BONUS] == state[TURN]:
        return False
    at_best = 0
    for zone in range(table.pieces):
        on_top = _slot_on(state, table.bottoms[zone + 1] - 1)
        at_best += (
            table.bottoms[zone + 1] - table.bottoms[zone] - (on_top >= 0 and on_top // 4 != state[TURN])
        )
    is_beaten = False
    for rival in range(table.players):
        is_beaten |= rival != state[TURN] and at_best < _score(table, state, rival)
    return is_beaten


@compiled
def _is_stuck(table: Table, state: np.ndarray) -> bool:
    for slot in range(4 * state[TURN], 4 * state[TURN] + table.pieces):
        place = state[slot]
        if HOME < place < table.ring:
            return False
        if place != HOME and _has_gap(state, place + 1, table.bottoms[table.zone_of[place] + 1]):
            return False
    return True


@compiled
def _land(table: Table, state: np.ndarray, origin: int, target: int) -> None:
    slot = 4 * state[TURN] if origin == HOME else _slot_on(state, origin)
    state[slot] = HOME
    while slot >= 0:
        pushed = _slot_on(state, target)
        state[slot] = target
        slot, target = pushed, 0 if target + 1 == table.ring else target + 1
    for player in range(table.players):
        for start in range(4 * player + 1, 4 * player + table.pieces):
            slot = start
            while slot % 4 and state[slot] < state[slot - 1]:
                state[slot], state[slot - 1] = state[slot - 1], state[slot]
                slot -= 1


@compiled
def _end_turn(table: Table, state: np.ndarray) -> None:
    if state[BONUS] == NOBODY and state[4 * state[TURN]] >= table.ring:
        state[BONUS] = state[TURN]
    state[TURN], state[MISSES] = (state[TURN] + 1) % table.players, 0


@compiled
def pass_over(table: Table, state: np.ndarray) -> bool:
    """End the turn of a player who has nothing left to throw for."""
    if state[4 * state[TURN]] < table.ring or not _is_stuck(table, state):
        return False
    _end_turn(table, state)
    return True


@compiled
def _score(table: Table, state: np.ndarray, player: int) -> int:
    score = BONUS_POINTS if state[BONUS] == player else 0
    for slot in range(4 * player, 4 * player + table.pieces):
        if state[slot] != HOME:
            score += table.points[state[slot]]
    return score


@compiled
def _steps_to_go(table: Table, space: int, held: int) -> int:
    steps = table.ring
    for zone in range(table.pieces):
        if not held >> zone & 1:
            ahead = table.gates[zone] - space
            steps = min(steps, ahead + table.ring if ahead < 0 else ahead)
    return steps


@compiled
def _slot_on(state: np.ndarray, place: int) -> int:
    for slot in range(TURN):
        if state[slot] == place:
            return slot
    return -1


@compiled
def _has_gap(state: np.ndarray, first: int, stop: int) -> bool:
    while first < stop and _slot_on(state, first) >= 0:
        first += 1
    return first < stop
