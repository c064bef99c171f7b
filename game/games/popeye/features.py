"""A position as the trained network sees it.

Distances are counted in throws and not in fields, so that the same features fit any course.
"""

from functools import cache, lru_cache

from game.engine.actions import FACES
from game.engine.features import Embed, FeatureEncoder, Part
from game.engine.rules import SEATS
from game.games.popeye.odds import Odds, odds_on
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import State

_BALLS_SEEN = 4
_FARTHEST = 6
_REMEMBERED = 512


def encoder_for(rules: PopeyeRules) -> type["PopeyeEncoder"]:
    return PopeyeEncoder


class PopeyeEncoder(FeatureEncoder[State]):
    """Every feature is a part of its own."""

    network = "popeye"

    def __init__(self, rules: PopeyeRules, embed: Embed) -> None:
        self._rules = rules
        self._part = cache(lambda amount, *words: embed([[(" ".join(map(str, words)), amount)]]))
        self._olivia = lru_cache(_REMEMBERED)(self._encode_olivia)
        self._brutus = lru_cache(_REMEMBERED)(self._encode_brutus)
        self._lie = lru_cache(_REMEMBERED)(self._encode_lie)

    def contests(self, state: State, seat: int) -> list[list[Part]]:
        """There is one contest against each rival, so that the most dangerous rival counts most."""
        return [self._against(state, seat, rival) for rival in self._rules.seats if rival != seat]

    def _against(self, state: State, seat: int, rival: int) -> list[Part]:
        rules, part, course = self._rules, self._part, self._rules.course(state)
        odds, coaster_of = odds_on(course, rules.brutus_bars), course.coaster_of
        olivia, brutus = state.olivia, state.brutus
        up_next = rules.next_seat[state.turn] if state.phase == "next_flag" else state.turn
        own_wait, rival_wait = (seat - up_next) % len(SEATS), (rival - up_next) % len(SEATS)
        players = (seat, rival) if own_wait < rival_wait else (rival, seat)
        round_ends = (state.starter - up_next) % len(SEATS)
        turns_in_round = (own_wait < round_ends) + (rival_wait < round_ends)
        if not turns_in_round and rules.board.balls not in state.holed:
            turns_in_round = len(players)
        hole = None if state.phase in ("first_flag", "next_flag") else course.targets[state.flag]
        first = "own first:" if players[0] == seat else "rival first:"
        parts = [
            part(turns_in_round, "turns left in the round"),
            part(int(coaster_of[olivia] == coaster_of[brutus]), first, "Olivia with Brutus"),
            *self._olivia(odds, first, olivia, hole),
            *self._brutus(odds, first, brutus, hole),
        ]
        mover_holes = 0
        for wait, player in enumerate(players):
            who = ("own" if player == seat else "rival") + (" second:" if wait else " first:")
            left, ball = min(rules.board.balls - state.holed[player], _BALLS_SEEN), state.balls[player]
            parts.append(part(left, who, "left this round" if wait < turns_in_round else "left next round"))
            if ball is None:
                continue
            others = state.balls[:player] + state.balls[player + 1 :]
            holing = {it: odds.holing(ball, it, olivia, brutus, others) for it in course.targets.values()}
            anywhere = sum(map(int.bit_count, holing.values()))
            parts.append(part(int(coaster_of[ball] == coaster_of[brutus]), who, "held"))
            parts += self._lie(odds, who, ball, hole, olivia)
            if hole is None:
                parts.append(part(anywhere // 2, who, "holing a new flag"))
                continue
            holes = holing[hole].bit_count()
            parts += (
                part(holes, who, "holing"),
                part(holes, who, "holing with", left, "left"),
                part((anywhere - holes) // 3, who, "holing after a double"),
            )
            if wait == 0:
                mover_holes = holing[hole]
            else:
                brutus_goes = odds.throws_to_coasters(brutus)
                spoils = brutus_goes.get(coaster_of[ball], 0)
                if rules.brutus_bars:
                    spoils |= brutus_goes.get(coaster_of[hole], 0)
                parts.append(part((spoils & ~mover_holes).bit_count(), who, "open to Brutus"))
        return parts

    def _encode_olivia(self, odds: Odds, first: str, olivia: int, hole: int | None) -> list[Part]:
        part, course = self._part, odds.course
        helped, from_tee = course.coaster_of[olivia], _holing_anywhere(odds, course.tee, olivia)
        parts = [
            part(odds.faces_to_leave(olivia, (helped,)).bit_count(), "Olivia's ways out"),
            part(int(helped in odds.greens), "Olivia by a green"),
            part(from_tee // 4, "holing from the tee"),
        ]
        if hole is not None:
            green = course.coaster_of[hole]
            ways = 4 if helped == green else min(3, odds.faces_to(olivia, green).bit_count())
            parts.append(part(ways, first, "Olivia to the flag"))
        return parts

    def _encode_brutus(self, odds: Odds, first: str, brutus: int, hole: int | None) -> list[Part]:
        part, course, bars = self._part, odds.course, self._rules.brutus_bars
        barred = course.coaster_of[brutus]
        parts = [
            part(int(bars), "Brutus bars"),
            part(odds.faces_to_leave(brutus, (barred,)).bit_count(), first, "Brutus's ways out"),
            part(int(barred in odds.greens), "Brutus by a green"),
            part(int(barred == course.coaster_of[course.tee]), "Brutus on the tee"),
        ]
        if hole is not None:
            green = course.coaster_of[hole]
            throws = odds.throws_to_coasters(brutus).get(green, 0).bit_count() if bars else 0
            parts.append(part(len(FACES) if barred == green else throws // 3, first, "Brutus to the flag"))
        return parts

    def _encode_lie(self, odds: Odds, who: str, ball: int, hole: int | None, olivia: int) -> list[Part]:
        """How well the ball would lie with Brutus gone."""
        part = self._part
        if hole is None:
            return [part(_holing_anywhere(odds, ball, olivia) // 3, who, "holing a new flag without Brutus")]
        return [
            part(odds.holing(ball, hole, olivia, None, ()).bit_count(), who, "holing without Brutus"),
            part((odds.in_one_move(ball, hole, olivia).bit_count() + 1) // 2, who, "holing in one"),
            part(odds.by_itself(ball, hole).bit_count(), who, "holing without Olivia"),
            part(odds.faces_to(ball, odds.course.coaster_of[hole]).bit_count(), who, "faces to the green"),
            part(min(_FARTHEST, int(2 * odds.moves_apart(ball, hole))), who, "away"),
        ]


def _holing_anywhere(odds: Odds, ball: int, olivia: int) -> int:
    """How many throws would hole the ball, summed over the greens, with Brutus gone."""
    return sum(
        [odds.holing(ball, hole, olivia, None, ()).bit_count() for hole in odds.course.targets.values()]
    )
