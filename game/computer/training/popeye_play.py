"""Plays the games of Popeye that a network learns from. `describe` is the game's encoder on arrays."""

import random
from functools import cache
from itertools import product

import numpy as np

from game.computer.training.compiled import compiled
from game.computer.training.experience import CARELESS, LONGEST_GAME, NETWORK, Style, Trace, copy, note
from game.computer.training.model import FeatureRows, Judge, chance
from game.computer.training.popeye_rules import (
    BRUTUS,
    BY_ITSELF,
    COASTER,
    FLAG,
    FROM_THE_TEE,
    HOLED,
    MOST_ENDS,
    NONE,
    OLIVIA,
    ONE_MOVE,
    STATE_LENGTH,
    STEPS,
    TURN,
    Table,
    as_array,
    count_bits,
    end_turn,
    faces_to,
    find_ends,
    finishes,
    gain,
    holing,
    set_goals,
    share,
    table_for,
)
from game.engine.chance import Lots
from game.games.popeye.features import BALLS_SEEN, Trait, feature
from game.games.popeye.rules import PopeyeRules

_OWNERS = ("table", "own", "rival")
_AMOUNTS = 32
_LARGEST = {
    Trait.BALLS_UNSEEN: 11,
    Trait.TURNS_LEFT_IN_ROUND: 4,
    Trait.OLIVIA_TO_THE_FLAG: 4,
    Trait.HOLING_FROM_THE_TEE: 18,
    Trait.HOLING_A_NEW_FLAG: 31,
    Trait.HOLING_A_NEW_FLAG_WITHOUT_BRUTUS: 24,
    Trait.HOLING_AFTER_A_DOUBLE: 20,
    Trait.HOLING_IN_ONE: 8,
    Trait.AWAY: 8,
    Trait.PLAYERS: 2,
    **dict.fromkeys((Trait.HOLING, Trait.HOLING_WITH_ONE_LEFT, Trait.HOLING_WITH_TWO_LEFT), 15),
    **dict.fromkeys((Trait.HOLING_WITHOUT_BRUTUS, Trait.HOLING_WITHOUT_OLIVIA, Trait.OPEN_TO_BRUTUS), 15),
    **dict.fromkeys((Trait.OLIVIA_WAYS_OUT, Trait.BRUTUS_WAYS_OUT, Trait.BRUTUS_TO_THE_FLAG), 6),
    **dict.fromkeys((Trait.LEFT_THIS_ROUND, Trait.LEFT_NEXT_ROUND, Trait.BEHIND_THE_LEADER), 6),
    Trait.FACES_TO_THE_GREEN: 6,
}
"""The largest amount of each trait that is told apart. The others are yes or no."""
_HEAD_STARTS = 0.5
"""How often a careless rival begins with some balls holed. Otherwise it would hardly ever be a danger."""


class PopeyeArena:
    """One course as it was laid, with its seats and house rules."""

    def __init__(self, rules: PopeyeRules, features: FeatureRows, rng: random.Random) -> None:
        start = rules.set_up(Lots(rng.getrandbits(32)))[0]
        self.players = len(rules.seats)
        self.table, self.codes = table_for(rules, start), _codes(features, self.players)
        self._start, self._states = as_array(rules, start), np.zeros((2, STATE_LENGTH), int)
        self.ends, self.seen = _room()

    def play(self, judge: Judge, style: Style, trace: Trace, rng: random.Random) -> tuple[int, float]:
        """Returns how many positions were noted, and the learner's share of the win."""
        self._states[0], learner = self._start, rng.randrange(self.players)
        if style.rivals == CARELESS and rng.random() < _HEAD_STARTS:
            self._states[0, HOLED + (learner + 1) % self.players] = rng.randrange(self.table.balls)
        return play_on(
            self.table, self.codes, judge, style, trace, learner, self._states, self.ends, self.seen
        )


@cache
def _room() -> tuple[np.ndarray, np.ndarray]:
    return np.zeros((MOST_ENDS + 1, 3), int), np.zeros(8192, int)


@cache
def _codes(features: FeatureRows, players: int) -> np.ndarray:
    """Each feature's code, by its owner's kind and wait, its trait and its amount."""
    codes = np.zeros((len(_OWNERS), players, len(Trait) + 1, _AMOUNTS), np.int16)
    for (kind, owner), wait, trait in product(enumerate(_OWNERS), range(players), Trait):
        if (owner == "table") == (trait < Trait.LEFT_THIS_ROUND):
            amounts = (min(amount, _LARGEST.get(trait, 1)) for amount in range(_AMOUNTS))
            codes[kind, wait, trait] = features.position(
                [[feature((owner, wait), trait, it) for it in amounts]]
            )[1:]
    return codes


@compiled
def _put(position: np.ndarray, codes: np.ndarray, trait: Trait, amount: int) -> None:
    position[0] += 1
    position[position[0]] = codes[trait.value, min(amount, _AMOUNTS - 1)]


@compiled
def describe(
    table: Table, all_codes: np.ndarray, state: np.ndarray, viewer: int, position: np.ndarray
) -> None:
    fields, players, flag, brutus = table.fields, table.players, state[FLAG], state[BRUTUS]
    least = table.balls - max(state[HOLED], state[HOLED + 1], state[HOLED + 2], state[HOLED + 3])
    unseen, hole = max(0, least - BALLS_SEEN), table.targets[flag]
    turns_in_round = players - state[TURN] if state[TURN] or least else 0
    position[0], mover_holes, codes = 0, 0, all_codes[0, (viewer - state[TURN]) % players]
    _put(position, codes, Trait.BALLS_UNSEEN, unseen)
    _put(position, codes, Trait.TURNS_LEFT_IN_ROUND, turns_in_round)
    _describe_table(table, codes, state, position)
    for wait in range(players):
        player = (state[TURN] + wait) % players
        codes, ball = all_codes[1 if player == viewer else 2, wait], state[player]
        left = table.balls - state[HOLED + player]
        _put(
            position,
            codes,
            Trait.LEFT_THIS_ROUND if wait < turns_in_round else Trait.LEFT_NEXT_ROUND,
            left - unseen,
        )
        _put(position, codes, Trait.BEHIND_THE_LEADER, left - least)
        if ball == NONE:
            continue
        anywhere = throws = alone = 0
        for target in range(len(table.targets)):
            found = holing(table, state, player, table.targets[target], True)
            anywhere, throws = anywhere + count_bits(found), found if target == flag else throws
            if flag in (NONE, target):
                alone += count_bits(holing(table, state, player, table.targets[target], False))
        _put(position, codes, Trait.HELD, int(fields[ball, COASTER] == fields[brutus, COASTER]))
        if flag == NONE:
            _put(position, codes, Trait.HOLING_A_NEW_FLAG_WITHOUT_BRUTUS, alone // 3)
            _put(position, codes, Trait.HOLING_A_NEW_FLAG, anywhere // 2)
            continue
        holes = count_bits(throws)
        set_goals(table, state, player, hole, False, True)
        _put(position, codes, Trait.HOLING_IN_ONE, (count_bits(ONE_MOVE[finishes(table, ball)]) + 1) // 2)
        _put(position, codes, Trait.HOLING_WITHOUT_BRUTUS, alone)
        _put(position, codes, Trait.HOLING_WITHOUT_OLIVIA, count_bits(fields[ball, BY_ITSELF + flag]))
        _put(
            position,
            codes,
            Trait.FACES_TO_THE_GREEN,
            count_bits(faces_to(table, ball, fields[hole, COASTER])),
        )
        _put(position, codes, Trait.AWAY, fields[ball, STEPS + flag] // 3)
        _put(position, codes, Trait.HOLING, holes)
        _put(position, codes, Trait.HOLING_AFTER_A_DOUBLE, (anywhere - holes) // 3)
        if left <= 2:
            _put(
                position,
                codes,
                Trait.HOLING_WITH_ONE_LEFT if left == 1 else Trait.HOLING_WITH_TWO_LEFT,
                holes,
            )
        if wait == 0:
            mover_holes = throws
        else:
            spoils = table.to_coasters[brutus, fields[ball, COASTER]]
            spoils |= table.to_coasters[brutus, fields[hole, COASTER]] if table.brutus_bars else 0
            _put(position, codes, Trait.OPEN_TO_BRUTUS, count_bits(spoils & ~mover_holes))


@compiled
def _describe_table(table: Table, codes: np.ndarray, state: np.ndarray, position: np.ndarray) -> None:
    fields, olivia, brutus = table.fields, state[OLIVIA], state[BRUTUS]
    helped, barred = fields[olivia, COASTER], fields[brutus, COASTER]
    _put(position, codes, Trait.PLAYERS, table.players - 2)
    _put(position, codes, Trait.CADDIES, table.caddies[0])
    _put(position, codes, Trait.OLIVIA_WITH_BRUTUS, int(helped == barred))
    _put(position, codes, Trait.OLIVIA_WAYS_OUT, _ways_out(table, olivia))
    _put(position, codes, Trait.OLIVIA_BY_A_GREEN, _targets_on(table, helped))
    _put(position, codes, Trait.HOLING_FROM_THE_TEE, fields[olivia, FROM_THE_TEE] // 4)
    _put(position, codes, Trait.BRUTUS_BARS, int(table.brutus_bars))
    _put(position, codes, Trait.BRUTUS_WAYS_OUT, _ways_out(table, brutus))
    _put(position, codes, Trait.BRUTUS_BY_A_GREEN, _targets_on(table, barred))
    _put(position, codes, Trait.BRUTUS_ON_THE_TEE, int(barred == fields[table.tee, COASTER]))
    if state[FLAG] != NONE:
        green = fields[table.targets[state[FLAG]], COASTER]
        ways = 4 if helped == green else min(3, count_bits(faces_to(table, olivia, green)))
        throws = count_bits(table.to_coasters[brutus, green]) if table.brutus_bars else 0
        _put(position, codes, Trait.OLIVIA_TO_THE_FLAG, ways)
        _put(position, codes, Trait.BRUTUS_TO_THE_FLAG, 6 if barred == green else throws // 3)


@compiled
def _ways_out(table: Table, origin: int) -> int:
    faces = 0
    for index in range(1, table.landings[origin, 0] + 1):
        field = table.landings[origin, index]
        if table.fields[field, COASTER] != table.fields[origin, COASTER]:
            faces |= table.ridden[origin, field]
    return count_bits(faces)


@compiled
def _targets_on(table: Table, coaster: int) -> int:
    count = 0
    for target in range(len(table.targets)):
        count += table.fields[table.targets[target], COASTER] == coaster
    return count


@compiled
def play_on(
    table: Table,
    codes: np.ndarray,
    judge: Judge,
    style: Style,
    trace: Trace,
    learner: int,
    states: np.ndarray,
    ends: np.ndarray,
    seen: np.ndarray,
) -> tuple[int, float]:
    state, after = states[0], states[1]
    for step in range(LONGEST_GAME):
        result = share(table, state, learner)
        if result >= 0:
            return step, result
        describe(table, codes, state, learner, judge.position)
        note(trace, step, judge)
        player, count = state[TURN], throw(table, state, ends, seen)
        if not count:
            continue
        way, choice, best = (
            style.learner if player == learner else style.rivals,
            random.randrange(count),
            -1e9,
        )
        for end in range(0 if way == CARELESS else count):
            copy(state, after)
            end_turn(table, after, ends[end])
            liking = gain(table, after, player)
            if way == NETWORK:
                opinion = share(table, after, player)
                if opinion < 0:
                    describe(table, codes, after, player, judge.position)
                    opinion = chance(judge, judge.position)
                liking = opinion + style.gain_weight * liking
            if liking > best:
                choice, best = end, liking
        end_turn(table, state, ends[choice])
    return LONGEST_GAME, 1 / table.players


@compiled
def throw(table: Table, state: np.ndarray, ends: np.ndarray, seen: np.ndarray) -> int:
    """Returns how many `ends` there are to choose from. With none, the state has gone on by itself."""
    first, second = random.randrange(1, 7), random.randrange(1, 7)
    if state[FLAG] == NONE or first == second:
        state[FLAG] = first - 1
        return 0
    count = find_ends(table, state, min(first, second), max(first, second), ends, seen)
    if not count:
        state[TURN] = (state[TURN] + 1) % table.players
    return _keep_holing(ends, count, table.targets[state[FLAG]])


@compiled
def _keep_holing(ends: np.ndarray, count: int, hole: int) -> int:
    """To save time, a ball that can be holed is holed."""
    kept = 0
    for end in range(count):
        if ends[end, 0] == hole:
            copy(ends[end], ends[kept])
            kept += 1
    return kept if kept else count
