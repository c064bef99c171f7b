"""A position as the trained networks see it.

Distances are counted in throws and not in fields, so that the same features fit any course.
"""

from enum import IntEnum, auto
from functools import cache, lru_cache

from game.engine.actions import FACES
from game.engine.features import Embed, Feature, FeatureEncoder, Part
from game.games.popeye.odds import Odds, odds_on
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import State

BALLS_SEEN = 3
"""Where even the leader has more balls left, everybody's are counted as if the leader had this many."""
_REMEMBERED = 512


class Trait(IntEnum):
    """What is counted. To hole is counted in throws, of the 15 that are no double."""

    # Of the table.
    PLAYERS = auto()
    BALLS_UNSEEN = auto()
    TURNS_LEFT_IN_ROUND = auto()
    CADDIES = auto()
    OLIVIA_WITH_BRUTUS = auto()
    OLIVIA_WAYS_OUT = auto()
    OLIVIA_BY_A_GREEN = auto()
    OLIVIA_TO_THE_FLAG = auto()
    HOLING_FROM_THE_TEE = auto()
    BRUTUS_BARS = auto()
    BRUTUS_WAYS_OUT = auto()
    BRUTUS_BY_A_GREEN = auto()
    BRUTUS_ON_THE_TEE = auto()
    BRUTUS_TO_THE_FLAG = auto()
    # Of a player.
    LEFT_THIS_ROUND = auto()
    LEFT_NEXT_ROUND = auto()
    BEHIND_THE_LEADER = auto()
    HELD = auto()
    HOLING_A_NEW_FLAG = auto()
    HOLING_A_NEW_FLAG_WITHOUT_BRUTUS = auto()
    HOLING = auto()
    HOLING_WITH_ONE_LEFT = auto()
    HOLING_WITH_TWO_LEFT = auto()
    HOLING_AFTER_A_DOUBLE = auto()
    HOLING_WITHOUT_BRUTUS = auto()
    HOLING_WITHOUT_OLIVIA = auto()
    HOLING_IN_ONE = auto()
    FACES_TO_THE_GREEN = auto()
    AWAY = auto()
    OPEN_TO_BRUTUS = auto()


_HOLING_WITH = {1: Trait.HOLING_WITH_ONE_LEFT, 2: Trait.HOLING_WITH_TWO_LEFT}

Owner = tuple[str, int]
"""`table`, `own` or `rival`, and how many turns that player has to wait. The table waits with the viewer."""


def feature(owner: Owner, trait: Trait, amount: int) -> Feature:
    return f"{owner[0]} {owner[1]} {trait.name.lower()}", amount


def encoder_for(rules: PopeyeRules) -> type["PopeyeEncoder"]:
    return PairEncoder if len(rules.seats) == 2 else PopeyeEncoder


class PopeyeEncoder(FeatureEncoder[State]):
    """Every feature is a part of its own."""

    network = "popeye"

    def __init__(self, rules: PopeyeRules, embed: Embed) -> None:
        self._rules = rules
        seats = rules.seats
        self._orders = {seat: seats[index:] + seats[:index] for index, seat in enumerate(seats)}
        self._part = cache(lambda *facts: embed([[feature(*facts)]]))
        self._olivia = lru_cache(_REMEMBERED)(self._encode_olivia)
        self._brutus = lru_cache(_REMEMBERED)(self._encode_brutus)
        self._lie = lru_cache(_REMEMBERED)(self._encode_lie)

    def parts(self, state: State, seat: int) -> list[Part]:
        rules, part, course = self._rules, self._part, self._rules.course(state)
        odds, coaster_of = odds_on(course, rules.brutus_bars), course.coaster_of
        olivia, brutus = state.olivia, state.brutus
        order = self._orders[rules.next_seat[state.turn] if state.phase == "next_flag" else state.turn]
        least = rules.board.balls - max(state.holed)
        unseen = max(0, least - BALLS_SEEN)
        turns_in_round = order.index(state.starter) or (len(order) if least else 0)
        hole = None if state.phase in ("first_flag", "next_flag") else course.targets[state.flag]
        table = "table", order.index(seat)
        parts = [
            part(table, Trait.PLAYERS, len(order) - 2),
            part(table, Trait.BALLS_UNSEEN, unseen),
            part(table, Trait.TURNS_LEFT_IN_ROUND, turns_in_round),
            part(table, Trait.CADDIES, int(bool(course.caddies))),
            part(table, Trait.OLIVIA_WITH_BRUTUS, int(coaster_of[olivia] == coaster_of[brutus])),
            *self._olivia(odds, table, olivia, hole),
            *self._brutus(odds, table, brutus, hole),
        ]
        mover_holes = 0
        for wait, player in enumerate(order):
            who, ball = ("own" if player == seat else "rival", wait), state.balls[player]
            left = rules.board.balls - state.holed[player]
            parts += (
                part(
                    who,
                    Trait.LEFT_THIS_ROUND if wait < turns_in_round else Trait.LEFT_NEXT_ROUND,
                    left - unseen,
                ),
                part(who, Trait.BEHIND_THE_LEADER, left - least),
            )
            if ball is None:
                continue
            others = state.balls[:player] + state.balls[player + 1 :]
            holing = {it: odds.holing(ball, it, olivia, brutus, others) for it in course.targets.values()}
            anywhere = sum(map(int.bit_count, holing.values()))
            parts.append(part(who, Trait.HELD, int(coaster_of[ball] == coaster_of[brutus])))
            parts += self._lie(odds, who, ball, hole, olivia)
            if hole is None:
                parts.append(part(who, Trait.HOLING_A_NEW_FLAG, anywhere // 2))
                continue
            holes = holing[hole].bit_count()
            parts += (
                part(who, Trait.HOLING, holes),
                part(who, Trait.HOLING_AFTER_A_DOUBLE, (anywhere - holes) // 3),
            )
            if left in _HOLING_WITH:
                parts.append(part(who, _HOLING_WITH[left], holes))
            if wait == 0:
                mover_holes = holing[hole]
            else:
                brutus_goes = odds.throws_to_coasters(brutus)
                spoils = brutus_goes.get(coaster_of[ball], 0)
                if rules.brutus_bars:
                    spoils |= brutus_goes.get(coaster_of[hole], 0)
                parts.append(part(who, Trait.OPEN_TO_BRUTUS, (spoils & ~mover_holes).bit_count()))
        return parts

    def _encode_olivia(self, odds: Odds, table: Owner, olivia: int, hole: int | None) -> list[Part]:
        part, course = self._part, odds.course
        helped = course.coaster_of[olivia]
        parts = [
            part(table, Trait.OLIVIA_WAYS_OUT, odds.faces_to_leave(olivia, (helped,)).bit_count()),
            part(table, Trait.OLIVIA_BY_A_GREEN, int(helped in odds.greens)),
            part(table, Trait.HOLING_FROM_THE_TEE, holing_anywhere(odds, course.tee, olivia) // 4),
        ]
        if hole is not None:
            green = course.coaster_of[hole]
            ways = 4 if helped == green else min(3, odds.faces_to(olivia, green).bit_count())
            parts.append(part(table, Trait.OLIVIA_TO_THE_FLAG, ways))
        return parts

    def _encode_brutus(self, odds: Odds, table: Owner, brutus: int, hole: int | None) -> list[Part]:
        part, course, bars = self._part, odds.course, self._rules.brutus_bars
        barred = course.coaster_of[brutus]
        parts = [
            part(table, Trait.BRUTUS_BARS, int(bars)),
            part(table, Trait.BRUTUS_WAYS_OUT, odds.faces_to_leave(brutus, (barred,)).bit_count()),
            part(table, Trait.BRUTUS_BY_A_GREEN, int(barred in odds.greens)),
            part(table, Trait.BRUTUS_ON_THE_TEE, int(barred == course.coaster_of[course.tee])),
        ]
        if hole is not None:
            green = course.coaster_of[hole]
            throws = odds.throws_to_coasters(brutus).get(green, 0).bit_count() if bars else 0
            parts.append(
                part(table, Trait.BRUTUS_TO_THE_FLAG, len(FACES) if barred == green else throws // 3)
            )
        return parts

    def _encode_lie(self, odds: Odds, who: Owner, ball: int, hole: int | None, olivia: int) -> list[Part]:
        """How well the ball would lie with Brutus gone."""
        part = self._part
        if hole is None:
            return [
                part(who, Trait.HOLING_A_NEW_FLAG_WITHOUT_BRUTUS, holing_anywhere(odds, ball, olivia) // 3)
            ]
        return [
            part(who, Trait.HOLING_WITHOUT_BRUTUS, odds.holing(ball, hole, olivia, None, ()).bit_count()),
            part(who, Trait.HOLING_IN_ONE, (odds.in_one_move(ball, hole, olivia).bit_count() + 1) // 2),
            part(who, Trait.HOLING_WITHOUT_OLIVIA, odds.by_itself(ball, hole).bit_count()),
            part(
                who, Trait.FACES_TO_THE_GREEN, odds.faces_to(ball, odds.course.coaster_of[hole]).bit_count()
            ),
            part(who, Trait.AWAY, int(2 * odds.moves_apart(ball, hole))),
        ]


class PairEncoder(PopeyeEncoder):
    network = "popeye-pair"


def holing_anywhere(odds: Odds, ball: int, olivia: int) -> int:
    """How many throws would hole the ball, summed over the greens, with Brutus gone."""
    return sum(
        [odds.holing(ball, hole, olivia, None, ()).bit_count() for hole in odds.course.targets.values()]
    )
