"""A position as the trained networks see it: one group of features for each zone."""

from abc import abstractmethod
from functools import cache, lru_cache
from itertools import permutations
from math import isqrt, sqrt
from operator import getitem

from game.engine.actions import FACES
from game.engine.features import Embed, FeatureEncoder, Group, Groups, Part
from game.games.mensch.board import HOME, MenschBoard
from game.games.mensch.odds import longest_lap, throws_to_zones
from game.games.mensch.rules import BONUS_POINTS, Held, MenschRules
from game.games.mensch.state import State

LEAD_SEEN, RACE_SEEN = 10, 24
_THROWS_TO_COME_OUT, _NEVER = 2, 10**6
_TOP_PLACES, _DEEPEST = 4, 7
_EXACT, _LARGEST = 20, 36
_LONG_LAP, _LONG_LAP_FOR_TWO = 11, 20
"""In throws; the classic board needs under 8. On longer laps the networks play worse than `normal`."""
_CLASSIC_RING, _CLASSIC_GATES, _CLASSIC_SPRINGBOARDS = 40, [39, 29, 19, 9], {8, 15, 23}


def encoder_for(rules: MenschRules) -> type["MenschEncoder"] | None:
    if len(rules.seats) == 2 and _is_classic(rules.board):
        return ClassicPairEncoder
    if len(rules.seats) == 2:
        return AnyPairEncoder if longest_lap(rules.board) < _LONG_LAP_FOR_TWO else None
    return AnyBoardEncoder if longest_lap(rules.board) < _LONG_LAP else None


def chances_encoder_for(rules: MenschRules) -> type["MenschEncoder"]:
    """The usual network judges a single position more exactly, but elsewhere it trusts a lead too little."""
    return AnyBoardEncoder if rules.last_piece_waits and longest_lap(rules.board) < _LONG_LAP else RaceEncoder


class MenschEncoder(FeatureEncoder[State]):
    """Makes a part for the table, one for each player's zones, and one for each piece away from home."""

    def __init__(self, rules: MenschRules, embed: Embed) -> None:
        self._rules, self._board = rules, rules.board
        self._zones = range(len(rules.board.zones))
        self._rivals = {seat: [it for it in rules.seats if it != seat] for seat in rules.seats}
        self.rival = "rival" if len(rules.seats) == 2 else "one rival"
        self.heights = {place: _TOP_PLACES - len(rules.board.above(place)) for place in rules.board.points}
        """Points as if every zone were of the classic length, so that a lead means the same on any board."""
        self._table = cache(lambda *facts: embed(self.describe_table(*facts)))
        self._holdings = cache(lambda *facts: embed(self.describe_holdings(*facts)))
        self._piece = cache(lambda *facts: embed(self.describe_piece(*facts)))
        self._player = lru_cache(512)(self._encode_player)

    def parts(self, state: State, seat: int) -> list[Part]:
        seats, bonus, scores = self._rules.seats, state.bonus, []
        score, parts = self._player("own", seat, state.pieces[seat])
        for rival in self._rivals[seat]:
            points, theirs = self._player(self.rival, rival, state.pieces[rival])
            scores.append(points + BONUS_POINTS * (bonus == rival))
            parts = parts + theirs
        lead = max(-LEAD_SEEN, min(LEAD_SEEN, score + BONUS_POINTS * (bonus == seat) - max(scores)))
        wait = (seats.index(seat) - seats.index(state.turn)) % len(seats)
        return [*parts, self._table(wait, lead, state.misses, 1 if bonus is None else 2 * (bonus == seat))]

    def _encode_player(self, who: str, seat: int, own: tuple[int, ...]) -> tuple[int, list[Part]]:
        """A player's points, and the parts that describe their pieces."""
        held, at_home = frozenset(map(self._board.zone_of.get, own)), own.count(HOME)
        points, parts = 0, [self._holdings(who, held, seat, at_home)]
        for place in own[at_home:]:
            points += self.heights.get(place, 0)
            parts.append(self._piece(who, held, place))
        return points, parts

    def describe_table(self, wait: int, lead: int, misses: int, bonus: int) -> Groups:
        """`bonus` is 0 if a rival has it, 1 while it is open, and 2 if it is the seat's own."""
        group = [
            (f"wait {wait} among {len(self._rules.seats)}", misses),
            ("lead", lead + LEAD_SEEN),
            ("bonus", bonus),
            ("last piece waits", int(self._rules.last_piece_waits)),
        ]
        return [group] * len(self._zones)

    @abstractmethod
    def describe_holdings(self, who: str, held: Held, seat: int, at_home: int) -> Groups: ...

    @abstractmethod
    def describe_piece(self, who: str, held: Held, place: int) -> Groups: ...


class AnyBoardEncoder(MenschEncoder):
    """Everything is counted in steps or throws from a zone, so that it fits any board."""

    network = "mensch"

    def __init__(self, rules: MenschRules, embed: Embed) -> None:
        super().__init__(rules, embed)
        self._throws = throws_to_zones(rules.board)

    def describe_table(self, wait: int, lead: int, misses: int, bonus: int) -> Groups:
        board, groups = self._board, []
        for zone, group in enumerate(super().describe_table(wait, lead, misses, bonus)):
            past_the_gate = (board.zones[zone].gate + 1) % len(board.track)
            lap = ("lap", _coarse(int(self._throws[zone][past_the_gate])))
            length = min(len(board.zone_places[zone]), _DEEPEST + 1) - _TOP_PLACES
            groups.append([*group, lap, (f"length of one zone in {len(self._zones)}", length)])
        return groups

    def describe_holdings(self, who: str, held: Held, seat: int, at_home: int) -> Groups:
        missing, start = sum(zone not in held for zone in self._zones), self._board.starts[seat]
        groups: list[Group] = []
        for zone in self._zones:
            if zone in held:
                groups.append([(f"{who} in, missing", missing)])
                continue
            groups.append([(f"{who} out, with {missing} missing", missing - at_home)])
            if at_home:
                kind = self._kind(held, start, zone)
                groups[zone].append((f"{who} throws from home to {kind}", self._half_throws(start, zone)))
        return groups

    def describe_piece(self, who: str, held: Held, place: int) -> Groups:
        board = self._board
        if place not in board.points:
            return [self._approach(who, held, place, zone) for zone in self._zones]
        below_top = (f"{who} below top", min(len(board.above(place)), _DEEPEST))
        return [[below_top] if zone == board.zone_of[place] else [] for zone in self._zones]

    def _approach(self, who: str, held: Held, space: int, zone: int) -> Group:
        """How a piece on the track lies to a zone."""
        board = self._board
        steps = board.distance(space, board.zones[zone].gate)
        if zone in held:  # It can still push those who wait at the gate.
            return [(f"{who} steps to a held zone", steps)] if steps < 2 * max(FACES) else []
        kind = self._kind(held, space, zone)
        to_top = steps + min(len(board.zone_places[zone]), max(FACES)) - _TOP_PLACES
        group = [
            (f"{who} steps to {kind} top", _coarse(to_top)),
            (f"{who} throws to {kind}", self._half_throws(space, zone)),
        ]
        jumps = [board.springboards.get((space + face) % len(board.track)) for face in FACES]
        if springboards := jumps.count(board.zones[zone].gate):
            group.append((f"{who} springboards in reach", springboards - 1))
        return group

    def _kind(self, held: Held, space: int, zone: int) -> str:
        missing = [self._throws[it][space] for it in self._zones if it not in held]
        return (
            "last" if len(missing) == 1 else "next" if self._throws[zone][space] == min(missing) else "later"
        )

    def _half_throws(self, space: int, zone: int) -> int:
        return _coarse(int(2 * self._throws[zone][space]) - 2)


class RaceEncoder(AnyBoardEncoder):
    """Adds who leads the race. On a long lap that decides most, and a network cannot add it up by itself."""

    network = "mensch-race"

    def __init__(self, rules: MenschRules, embed: Embed) -> None:
        super().__init__(rules, embed)
        self._race = cache(lambda *facts: embed(self.describe_race(*facts)))
        self.effort = cache(self._effort)
        self._to_go = lru_cache(512)(self._effort_to_finish)

    def parts(self, state: State, seat: int) -> list[Part]:
        own = self._to_go(seat, state.pieces[seat])
        leads = [race_lead(own, self._to_go(it, state.pieces[it])) for it in self._rivals[seat]]
        races = [self._race(False, lead) for lead in leads]
        return [*super().parts(state, seat), *races, self._race(True, min(leads))]

    def describe_race(self, against_the_best: bool, lead: int) -> Groups:
        return [[("race against the best" if against_the_best else "race", lead)]] * len(self._zones)

    def _effort(self, seat: int, place: int) -> list[int]:
        """By zone, the tenths of a throw that take a piece there."""
        if place in self._board.points:
            return [0 if zone == self._board.zone_of[place] else _NEVER for zone in self._zones]
        space, wait = (self._board.starts[seat], _THROWS_TO_COME_OUT) if place == HOME else (place, 0)
        return [int(10 * (wait + throws[space])) for throws in self._throws]

    def _effort_to_finish(self, seat: int, own: tuple[int, ...]) -> int:
        """With the zones shared out among the pieces in the best way."""
        efforts = [self.effort(seat, place) for place in own]
        return min([sum(map(getitem, efforts, zones)) for zones in permutations(self._zones)])


class AnyPairEncoder(RaceEncoder):
    """The same features, for a network that learnt to win with two players rather than to tell chances."""

    network = "mensch-any-pair"


def race_lead(own: int, rival: int) -> int:
    """From 0 to twice `RACE_SEEN`. A lead counts for more, the less there is still to go."""
    return max(0, min(2 * RACE_SEEN, int(RACE_SEEN + 0.5 + 2 * (rival - own) / sqrt(own + rival + 40))))


class ClassicPairEncoder(MenschEncoder):
    """Two players on the classic board, space by space. That board looks the same from each of its gates."""

    network = "mensch-pair"

    def describe_holdings(self, who: str, held: Held, seat: int, at_home: int) -> Groups:
        marks, groups = "".join("x" if zone in held else "-" for zone in self._zones), []
        for zone in self._zones:
            steps = self._board.distance(self._board.starts[seat], self._board.zones[zone].gate)
            groups.append([(f"{who} holds {marks[zone:]}{marks[:zone]}", 0)])
            if at_home:
                groups[zone].append((f"{who} home {steps} before {marks[zone]}", at_home - 1))
        return groups

    def describe_piece(self, who: str, held: Held, place: int) -> Groups:
        board = self._board
        if place in board.points:
            apart = [(board.zone_of[place] - zone) % len(self._zones) for zone in self._zones]
            return [[(f"{who} in the zone {zones} on", board.points[place] - 1)] for zones in apart]
        to_gates, groups = [board.distance(place, zone.gate) for zone in board.zones], []
        missing = [steps for zone, steps in enumerate(to_gates) if zone not in held]
        for zone, steps in enumerate(to_gates):
            kind = "held" if zone in held else "next" if steps == min(missing) else "later"
            groups.append([(f"{who} {steps} before {kind}, missing", len(missing) - 1)])
        return groups


def _is_classic(board: MenschBoard) -> bool:
    """Whether it plays like the classic board, however it is drawn."""
    return (
        len(board.track) == _CLASSIC_RING
        and [zone.gate for zone in board.zones] == _CLASSIC_GATES
        and all(
            len(zone.cells) == _TOP_PLACES
            and board.distance(zone.gate, start) == 1
            and {board.distance(zone.gate, it) for it in zone.springboards} == _CLASSIC_SPRINGBOARDS
            for zone, start in zip(board.zones, board.starts, strict=True)
        )
    )


def _coarse(amount: int) -> int:
    """Exact while it is small, and in ever wider steps beyond."""
    return amount if amount < _EXACT else min(_LARGEST, _EXACT + isqrt(2 * (amount - _EXACT)))
