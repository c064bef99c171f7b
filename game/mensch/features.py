"""A position as the fitted network sees it: one group of features for each zone.

Everything is counted from a zone's gate or its top, and is capped, so that any board can be described.
"""

from collections.abc import Sequence
from functools import lru_cache

from game.engine.vocabulary import FACES
from game.mensch.board import HOME, MenschBoard, Zone
from game.mensch.rules import BONUS_POINTS, MenschRules
from game.mensch.state import State

Group = list[tuple[str, int]]

_TOP_PLACES = 4
_LEAD_SEEN = 8
_EXACT, _FARTHEST, _NEVER = 12, 18, 99


def contests(rules: MenschRules, state: State, seat: int) -> list[list[Group]]:
    """A single one against all rivals, since they share the zones."""
    rivals = [other for other in rules.seats if other != seat]
    scores = [_points(rules, own) + BONUS_POINTS * (it == state.bonus) for it, own in enumerate(state.pieces)]
    lead = scores[seat] - max([scores[rival] for rival in rivals])
    wait = (rules.seats.index(seat) - rules.seats.index(state.turn)) % len(rules.seats)
    shared = [
        (f"wait among {len(rules.seats)}", wait),
        ("lead", max(0, min(2 * _LEAD_SEEN, lead + _LEAD_SEEN))),
        ("misses", state.misses),
        ("bonus", 1 if state.bonus is None else 2 if state.bonus == seat else 0),
        ("last piece waits", int(rules.last_piece_waits)),
    ]
    groups = [shared + own for own in _player(rules, seat, state.pieces[seat], "own")]
    for rival in rivals:
        theirs = _player(rules, rival, state.pieces[rival], "rival" if len(rivals) == 1 else "one rival")
        for group, more in zip(groups, theirs, strict=True):
            group += more
    return [groups]


@lru_cache(maxsize=256)
def _points(rules: MenschRules, own: tuple[int, ...]) -> int:
    return sum([rules.board.points.get(place, 0) for place in own])


@lru_cache(maxsize=2048)
def _player(rules: MenschRules, seat: int, own: tuple[int, ...], who: str) -> list[Group]:
    """What one player's pieces mean for each zone."""
    board = rules.board
    held = {board.zone_of[place]: place for place in own if place in board.points}
    missing = tuple(zone for zone in range(len(board.zones)) if zone not in held)
    out = [place for place in own if place != HOME and place not in board.points]
    approaches = [_approaches(rules, space, missing, who) for space in out]
    if HOME in own:
        approaches.append(
            _approaches(rules, board.starts[seat], missing, f"{who} from home, {min(own.count(HOME), 2)}")
        )
    groups = []
    for zone in range(len(board.zones)):
        if zone in held:
            below_top = min(len(board.above(held[zone])), _TOP_PLACES - 1)
            groups.append([(f"{who} below top", below_top), (f"{who} in, missing", len(missing))])
            continue
        group = [(f"{who} out, with {len(missing)} missing", len(out))]
        for approach in approaches:
            group += approach[zone]
        groups.append(group)
    return groups


@lru_cache(maxsize=4096)
def _approaches(rules: MenschRules, space: int, missing: tuple[int, ...], who: str) -> dict[int, Group]:
    """How a piece on the track can get to each zone that its player needs."""
    board = rules.board
    steps = {zone: board.distance(space, board.zones[zone].gate) for zone in missing}
    approaches = {}
    for zone in missing:
        kind = "next" if steps[zone] == min(steps.values()) else "later"
        to_top = steps[zone] + min(len(board.zone_places[zone]), max(FACES))
        springboards = board.zones[zone].springboards
        short_cuts = [
            it for other in board.zones if _leads_on(board, other, zone) for it in other.springboards
        ]
        approaches[zone] = [
            (f"{who} steps to {kind} top", _coarse(to_top - _TOP_PLACES)),
            (f"{who} steps to {kind} springboard", _coarse(_steps_before(board, space, springboards))),
        ]
        if steps[zone] > _EXACT and (to_short_cut := _steps_before(board, space, short_cuts)) < _EXACT:
            approaches[zone].append((f"{who} steps to a short cut", to_short_cut))
    return approaches


def _leads_on(board: MenschBoard, other: Zone, zone: int) -> bool:
    """Whether the gate of another zone is a little way before that of this one."""
    return 0 < board.distance(other.gate, board.zones[zone].gate) < _EXACT


def _steps_before(board: MenschBoard, origin: int, spaces: Sequence[int]) -> int:
    """How many spaces lie between the origin and the next of these."""
    return min([board.distance(origin + 1, space) for space in spaces], default=_NEVER)


def _coarse(steps: int) -> int:
    """Exact within two throws, and in fours beyond."""
    return steps if steps < _EXACT else min(_FARTHEST, _EXACT + (steps - _EXACT) // 4)
