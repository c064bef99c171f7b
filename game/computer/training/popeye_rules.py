"""The rules of Popeye and its odds once more, on arrays, so that they can be compiled.

tests/computer/test_training.py holds them to the real ones. Like the odds, they overlook a second ride on a
caddy. Players are counted from the starter. A state is an array: each player's ball, how many each has
holed, and then the numbers below.
"""

from typing import NamedTuple

import numpy as np

from game.computer.training.compiled import compiled
from game.games.popeye.features import holing_anywhere
from game.games.popeye.odds import THROWS, Odds, with_one_move, with_two_moves
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import State

HOLED = 4
OLIVIA, BRUTUS, FLAG, TURN, STATE_LENGTH = range(8, 13)
NONE = -1
"""No ball, no Brutus, or a flag that is still to be thrown for."""
MOST_ENDS = 2000
_FACE_SETS = range(1 << 7)
ONE_MOVE = np.array([with_one_move(faces) for faces in _FACE_SETS])
_TWO_MOVES = np.array([[with_two_moves(first, second) for second in _FACE_SETS] for first in _FACE_SETS])
_BIT_COUNTS = np.array([bits.bit_count() for bits in range(1 << 8)])
_THROW_COUNT = len(THROWS)

# The columns of `Table.fields`. Those from BY_ITSELF on come once for each target.
COASTER, IS_COMMON, FROM_THE_TEE, BY_ITSELF = range(4)
STEPS = BY_ITSELF + 6


class Table(NamedTuple):
    """One course as it was laid. A list begins with its length."""

    players: int
    balls: int
    brutus_bars: bool
    tee: int
    targets: np.ndarray
    caddies: np.ndarray
    fields: np.ndarray
    grass: np.ndarray
    """By coaster, the list of its common fields."""
    landings: np.ndarray
    """By field, the list of the common fields that one move reaches."""
    faces: np.ndarray
    """By origin and end, the faces that make that move. 1 stands for a line that is too long for a die."""
    ridden: np.ndarray
    """The same for a move to a common field, where a ride on a caddy counts too."""
    to_coasters: np.ndarray
    goals: np.ndarray
    """Room for a list of the fields that are as good as the hole."""


def table_for(rules: PopeyeRules, state: State) -> Table:
    course = rules.course(state)
    odds, fields = Odds(course, brutus_bars=rules.brutus_bars), range(len(course.marks))
    targets, coasters = (
        [course.targets[flag] for flag in sorted(course.targets)],
        sorted(course.coaster_fields),
    )
    faces, ridden = np.zeros((2, len(fields), len(fields)), np.int16)
    for field in fields:
        for ray in course.rays[field]:
            faces[field, ray] = [1 << length if length <= 6 else 1 for length in range(1, len(ray) + 1)]
        ridden[field, list(odds.landings(field))] = list(odds.landings(field).values())
    columns = [
        [
            course.coaster_of[field],
            field in course.common,
            holing_anywhere(odds, course.tee, field),
            *(odds.by_itself(field, hole) for hole in targets),
            *(round(6 * odds.moves_apart(field, hole)) for hole in targets),
        ]
        for field in fields
    ]
    return Table(
        len(rules.seats),
        rules.board.balls,
        rules.brutus_bars,
        course.tee,
        np.array(targets),
        np.array([len(course.caddies), *course.caddies]),
        np.array(columns),
        _lists(
            [[it for it in course.coaster_fields[coaster] if it in course.common] for coaster in coasters]
        ),
        _lists([list(odds.landings(field)) for field in fields]),
        faces,
        ridden,
        np.array([[odds.throws_to_coasters(field).get(it, 0) for it in coasters] for field in fields]),
        np.zeros(64, int),
    )


def _lists(lists: list[list[int]]) -> np.ndarray:
    longest = max(map(len, lists))
    return np.array([[len(items), *items, *[0] * (longest - len(items))] for items in lists])


def as_array(rules: PopeyeRules, state: State) -> np.ndarray:
    """A state in which dice are due. After a ball is holed, the next player's turn has begun here."""
    first = rules.seats.index(state.starter)
    seats, array = rules.seats[first:] + rules.seats[:first], np.full(STATE_LENGTH, NONE)
    array[HOLED:OLIVIA] = 0
    for player, seat in enumerate(seats):
        array[player] = NONE if state.balls[seat] is None else state.balls[seat]
        array[HOLED + player] = state.holed[seat]
    turn = seats.index(rules.next_seat[state.turn] if state.phase == "next_flag" else state.turn)
    flag = NONE if state.phase in ("first_flag", "next_flag") else state.flag - 1
    array[OLIVIA:] = state.olivia, state.brutus, flag, turn
    return array


@compiled
def count_bits(bits: int) -> int:
    return int(_BIT_COUNTS[bits & 255] + _BIT_COUNTS[bits >> 8])


@compiled
def share(table: Table, state: np.ndarray, player: int) -> float:
    """The player's part of the win, or -1 while the game goes on."""
    finished = 0
    for other in range(table.players):
        finished += state[other] == NONE
    return (
        (state[player] == NONE) / finished if finished and state[TURN] == 0 and state[FLAG] != NONE else -1.0
    )


@compiled
def gain(table: Table, state: np.ndarray, player: int) -> float:
    if state[FLAG] == NONE:
        return float(4 * state[HOLED + player])
    throws = count_bits(holing(table, state, player, table.targets[state[FLAG]], True))
    away = table.fields[state[player], STEPS + state[FLAG]] / 6
    return float(4 * state[HOLED + player] + throws / _THROW_COUNT - 0.3 * away)


# The odds


@compiled
def _has_other_ball(state: np.ndarray, player: int, field: int) -> bool:
    found = False
    for other in range(HOLED):
        found |= (state[other] == field) & (other != player)
    return found


@compiled
def _is_taken(state: np.ndarray, player: int, field: int, in_company: bool) -> bool:
    return bool(field == state[OLIVIA] or (in_company and _has_other_ball(state, player, field)))


@compiled
def set_goals(table: Table, state: np.ndarray, player: int, hole: int, in_company: bool, lawn: bool) -> None:
    """With `lawn`, Olivia helps if she is on the green."""
    goals, green, count = table.goals, table.fields[hole, COASTER], 1
    goals[1] = hole
    if lawn and table.fields[state[OLIVIA], COASTER] == green:
        for index in range(1, table.grass[green, 0] + 1):
            if not _is_taken(state, player, table.grass[green, index], in_company):
                count += 1
                goals[count] = table.grass[green, index]
    goals[0] = count
    for caddy in range(1, table.caddies[0] + 1):
        for index in range(1, count + 1):
            if table.faces[table.caddies[caddy], goals[index]]:
                goals[0] += 1
                goals[goals[0]] = table.caddies[caddy]
                break


@compiled
def finishes(table: Table, field: int) -> int:
    """The faces that take a ball from this field to one of the goals."""
    faces = 0
    for index in range(1, table.goals[0] + 1):
        faces |= table.faces[table.goals[index], field]
    return faces & ~1


@compiled
def faces_to(table: Table, origin: int, coaster: int) -> int:
    faces = 0
    for index in range(1, table.grass[coaster, 0] + 1):
        faces |= table.ridden[origin, table.grass[coaster, index]]
    return faces


@compiled
def holing(table: Table, state: np.ndarray, player: int, hole: int, in_company: bool) -> int:
    """`Odds.holing`. Brutus and the other balls count only `in_company`."""
    fields, ball, olivia, brutus = table.fields, state[player], state[OLIVIA], state[BRUTUS]
    green, helped, lies = fields[hole, COASTER], fields[olivia, COASTER], fields[ball, COASTER]
    barred = fields[brutus, COASTER] if in_company else NONE
    set_goals(table, state, player, hole, in_company, True)
    if barred == lies or (barred == green and table.brutus_bars):
        direct, away = finishes(table, ball), 0
        for index in range(1, table.landings[brutus, 0] + 1 if direct else 0):
            field = table.landings[brutus, index]
            is_elsewhere = fields[field, COASTER] != lies and fields[field, COASTER] != green
            if is_elsewhere and not _is_taken(state, player, field, True):
                away |= table.ridden[brutus, field]
        return int(_TWO_MOVES[away, direct])
    throws, to_olivia, to_green = ONE_MOVE[finishes(table, ball)], 0, False
    for index in range(1, table.landings[ball, 0] + 1):
        field = table.landings[ball, index]
        coaster, onward = fields[field, COASTER], finishes(table, field)
        to_green |= coaster == green
        if (
            (onward or coaster == helped)
            and coaster != barred
            and not _is_taken(state, player, field, in_company)
        ):
            throws |= _TWO_MOVES[table.ridden[ball, field], onward]
            to_olivia |= table.ridden[ball, field] if coaster == helped else 0
    onward = 0
    for index in range(1, table.grass[helped, 0] + 1 if to_olivia else 0):
        if not _is_taken(state, player, table.grass[helped, index], in_company):
            onward |= finishes(table, table.grass[helped, index])
    throws |= _TWO_MOVES[to_olivia, onward]
    for index in range(1, table.grass[green, 0] + 1 if to_green and green != barred else 0):
        field, follows = table.grass[green, index], 0
        if (
            not table.ridden[olivia, field]
            or field == ball
            or (in_company and _has_other_ball(state, player, field))
        ):
            continue
        for other in range(1, table.grass[green, 0] + 1):
            end = table.grass[green, other]
            if end != field and not (in_company and _has_other_ball(state, player, end)):
                follows |= table.ridden[ball, end]
        throws |= _TWO_MOVES[table.ridden[olivia, field], follows]
    return int(throws)


# The moves


@compiled
def find_ends(
    table: Table, state: np.ndarray, low: int, high: int, ends: np.ndarray, seen: np.ndarray
) -> int:
    """Write where ball, Olivia and Brutus can stand after this throw, single moves first.

    `seen` is a table of hashes, which keeps out nearly all ends that were found before.
    """
    hole, start = table.targets[state[FLAG]], ends[MOST_ENDS]
    start[0], start[1], start[2] = state[state[TURN]], state[OLIVIA], state[BRUTUS]
    after_low = _add_moves(table, state, start, low, ends, 0)
    after_high = _add_moves(table, state, start, high, ends, after_low)
    count = after_high if high == 2 * low else _add_moves(table, state, start, high - low, ends, after_high)
    for first in range(after_high):
        if ends[first, 0] != hole:
            count = _add_moves(table, state, ends[first], high if first < after_low else low, ends, count)
    kept = 0
    seen[-1] += 1 << 30  # The hashes of earlier throws no longer match.
    for end in range(count):
        key = (ends[end, 0] * 601 + ends[end, 1]) * 607 + ends[end, 2]
        if seen[key % 8191] != seen[-1] + key:
            seen[key % 8191] = seen[-1] + key
            ends[kept, 0], ends[kept, 1], ends[kept, 2], kept = (
                ends[end, 0],
                ends[end, 1],
                ends[end, 2],
                kept + 1,
            )
    return kept


@compiled
def _add_moves(
    table: Table, state: np.ndarray, at: np.ndarray, length: int, ends: np.ndarray, count: int
) -> int:
    fields, hole = table.fields, table.targets[state[FLAG]]
    barred, helped = fields[at[2], COASTER], fields[at[1], COASTER]
    for figure in range(1 if fields[at[0], COASTER] == barred else 0, 3):
        origin, is_offered = at[figure], False
        if figure == 0 and not (table.brutus_bars and fields[hole, COASTER] == barred):
            set_goals(table, state, state[TURN], hole, False, False)
            if finishes(table, origin) >> length & 1:
                count = _add_end(at, 0, hole, ends, count)
        for index in range(1, table.landings[origin, 0] + 1):
            field = table.landings[origin, index]
            if not table.ridden[origin, field] >> length & 1 or not _is_free(state, at, figure, field):
                continue
            if figure or fields[field, COASTER] != barred or not table.brutus_bars:
                count = _add_end(at, figure, field, ends, count)
                is_offered |= figure == 0 and fields[field, COASTER] == helped != barred
        for index in range(1, table.grass[helped, 0] + 1 if is_offered else 0):
            if _is_free(state, at, 0, table.grass[helped, index]):
                count = _add_end(at, 0, table.grass[helped, index], ends, count)
        if is_offered and fields[hole, COASTER] == helped:
            count = _add_end(at, 0, hole, ends, count)
    return count


@compiled
def _is_free(state: np.ndarray, at: np.ndarray, figure: int, field: int) -> bool:
    is_taken = (
        field == at[0] or field == at[1] or field == at[2] or _has_other_ball(state, state[TURN], field)
    )
    return bool(field == at[figure] or not is_taken)


@compiled
def _add_end(at: np.ndarray, figure: int, field: int, ends: np.ndarray, count: int) -> int:
    if count == MOST_ENDS:
        return count
    ends[count, 0], ends[count, 1], ends[count, 2] = at[0], at[1], at[2]
    ends[count, figure] = field
    return count + 1


@compiled
def end_turn(table: Table, state: np.ndarray, end: np.ndarray) -> None:
    player = state[TURN]
    state[player], state[OLIVIA], state[BRUTUS] = end[0], end[1], end[2]
    if end[0] == table.targets[state[FLAG]]:
        state[HOLED + player] += 1
        state[player], state[FLAG] = table.tee if state[HOLED + player] < table.balls else NONE, NONE
    state[TURN] = (player + 1) % table.players
