"""A position as the trained networks see it: one group of features for each zone."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache, lru_cache

from game.engine.actions import FACES
from game.engine.features import Embed, FeatureEncoder, Group, Groups, Part
from game.games.mensch.board import HOME, MenschBoard, Zone
from game.games.mensch.rules import BONUS_POINTS, Held, MenschRules
from game.games.mensch.state import State

_TOP_PLACES = 4
_LEAD_SEEN = 8
_EXACT, _FARTHEST, _NEVER = 12, 18, 99
_CLASSIC_RING, _CLASSIC_GATES, _CLASSIC_SPRINGBOARDS = 40, [39, 29, 19, 9], {8, 15, 23}


def encoder_for(rules: MenschRules) -> type["MenschEncoder"]:
    return ClassicPairEncoder if len(rules.seats) == 2 and _is_classic(rules.board) else AnyBoardEncoder


class MenschEncoder(FeatureEncoder[State]):
    """Makes a part for the table, one for each player's zones, and one for each piece away from home."""

    def __init__(self, rules: MenschRules, embed: Embed) -> None:
        self.is_mirrored = len(rules.seats) == 2
        self._rules, self._board = rules, rules.board
        self._zones = range(len(rules.board.zones))
        self._rivals = {seat: [it for it in rules.seats if it != seat] for seat in rules.seats}
        self._rival = "rival" if len(rules.seats) == 2 else "one rival"
        self._table = cache(lambda *facts: embed(self._describe_table(*facts)))
        self._holdings = cache(lambda *facts: embed(self._describe_holdings(*facts)))
        self._piece = cache(lambda *facts: embed(self._describe_piece(*facts)))
        self._player = lru_cache(512)(self._encode_player)

    def contests(self, state: State, seat: int) -> list[list[Part]]:
        """There is one contest against all rivals together, since they share the zones."""
        bonus, best = state.bonus, 0
        score, parts = self._player("own", seat, state.pieces[seat])
        for rival in self._rivals[seat]:
            points, theirs = self._player(self._rival, rival, state.pieces[rival])
            best, parts = max(best, points + BONUS_POINTS * (bonus == rival)), parts + theirs
        lead = score + BONUS_POINTS * (bonus == seat) - best
        return [[*parts, self._table(seat, state.turn, lead, state.misses, bonus)]]

    def _encode_player(self, who: str, seat: int, own: tuple[int, ...]) -> tuple[int, list[Part]]:
        """A player's points, and the parts that describe their pieces."""
        held, at_home = frozenset(map(self._board.zone_of.get, own)), own.count(HOME)
        points, parts = 0, [self._holdings(who, held, seat, at_home)]
        for place in own[at_home:]:
            points += self._board.points.get(place, 0)
            parts.append(self._piece(who, held, place))
        return points, parts

    def _describe_table(self, seat: int, turn: int, lead: int, misses: int, bonus: int | None) -> Groups:
        seats = self._rules.seats
        group = [
            (f"wait among {len(seats)}", (seats.index(seat) - seats.index(turn)) % len(seats)),
            ("lead", max(0, min(2 * _LEAD_SEEN, lead + _LEAD_SEEN))),
            ("misses", misses),
            ("bonus", 1 if bonus is None else 2 if bonus == seat else 0),
            ("last piece waits", int(self._rules.last_piece_waits)),
        ]
        return [group] * len(self._zones)

    def _steps_to_missing(self, held: Held, space: int) -> dict[int, int]:
        board = self._board
        return {it: board.distance(space, board.zones[it].gate) for it in self._zones if it not in held}

    @abstractmethod
    def _describe_holdings(self, who: str, held: Held, seat: int, at_home: int) -> Groups: ...

    @abstractmethod
    def _describe_piece(self, who: str, held: Held, place: int) -> Groups: ...


class AnyBoardEncoder(MenschEncoder):
    """Everything is counted from a zone's gate or its top, and is capped, so that it fits any board."""

    network = "mensch"

    def _describe_holdings(self, who: str, held: Held, seat: int, at_home: int) -> Groups:
        missing = sum(zone not in held for zone in self._zones)
        groups = self._approaches(f"{who} from home, {min(at_home, 2)}", held, self._board.starts[seat])
        for zone, group in enumerate(groups):
            if not at_home:
                group.clear()
            if zone in held:
                group.append((f"{who} in, missing", missing))
            else:
                group.append((f"{who} out, with {missing} missing", missing - at_home))
        return groups

    def _describe_piece(self, who: str, held: Held, place: int) -> Groups:
        if place not in self._board.points:
            return self._approaches(who, held, place)
        below_top = (f"{who} below top", min(len(self._board.above(place)), _TOP_PLACES - 1))
        return [[below_top] if zone == self._board.zone_of[place] else [] for zone in self._zones]

    def _approaches(self, who: str, held: Held, space: int) -> Groups:
        """How a piece on the track can get to each zone that its player needs."""
        board, missing = self._board, self._steps_to_missing(held, space)
        groups: list[Group] = [[] for _ in self._zones]
        for zone, steps in missing.items():
            kind = "next" if steps == min(missing.values()) else "later"
            to_top = steps + min(len(board.zone_places[zone]), max(FACES))
            to_springboard = _steps_before(board, space, board.zones[zone].springboards)
            groups[zone] += [
                (f"{who} steps to {kind} top", _coarse(to_top - _TOP_PLACES)),
                (f"{who} steps to {kind} springboard", _coarse(to_springboard)),
            ]
            short_cuts = [
                it for other in board.zones if _leads_on(board, other, zone) for it in other.springboards
            ]
            if steps > _EXACT and (to_short_cut := _steps_before(board, space, short_cuts)) < _EXACT:
                groups[zone].append((f"{who} steps to a short cut", to_short_cut))
        return groups


class ClassicPairEncoder(MenschEncoder):
    """Two players on the classic board, space by space. That board looks the same from each of its gates."""

    network = "mensch-pair"

    def _describe_holdings(self, who: str, held: Held, seat: int, at_home: int) -> Groups:
        marks, groups = "".join("x" if zone in held else "-" for zone in self._zones), []
        for zone in self._zones:
            steps = self._board.distance(self._board.starts[seat], self._board.zones[zone].gate)
            groups.append([(f"{who} holds {marks[zone:]}{marks[:zone]}", 0)])
            if at_home:
                groups[zone].append((f"{who} home {steps} before {marks[zone]}", at_home - 1))
        return groups

    def _describe_piece(self, who: str, held: Held, place: int) -> Groups:
        board = self._board
        if place in board.points:
            apart = [(board.zone_of[place] - zone) % len(self._zones) for zone in self._zones]
            return [[(f"{who} in the zone {zones} on", board.points[place] - 1)] for zones in apart]
        missing, groups = self._steps_to_missing(held, place), []
        for zone in self._zones:
            steps = board.distance(place, board.zones[zone].gate)
            kind = "held" if zone in held else "next" if steps == min(missing.values()) else "later"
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


def _leads_on(board: MenschBoard, other: Zone, zone: int) -> bool:
    """Whether the gate of another zone is a little way before that of this one."""
    return 0 < board.distance(other.gate, board.zones[zone].gate) < _EXACT


def _steps_before(board: MenschBoard, origin: int, spaces: Sequence[int]) -> int:
    """How many spaces lie between the origin and the next of these."""
    return min([board.distance(origin + 1, space) for space in spaces], default=_NEVER)


def _coarse(steps: int) -> int:
    """Exact within two throws, and in fours beyond."""
    return steps if steps < _EXACT else min(_FARTHEST, _EXACT + (steps - _EXACT) // 4)
