"""Puts starts, gates and springboards on a draft, moves them and takes them off.

With `mirrored`, the same is done a quarter, a half and three quarters of the way round the loop, which is
what makes a board fair. Where that is impossible, only the one change is made.
"""

import math
from collections.abc import Collection, Iterator, Mapping

from msgspec.structs import replace

from game.board_files.editing.grid_paths import Obstacles, Way
from game.board_files.editing.symmetry import copies_all_round, is_clockwise
from game.board_files.editing.tracks import closed, is_loop
from game.board_files.grid import DIRECTIONS, Cell, offset
from game.engine.rules import SEATS
from game.games.mensch.board import SEAT_CORNERS
from game.games.mensch.checks import MOST_ZONES, SHORTEST_ZONE
from game.games.mensch.draft import DraftZone, MenschDraft


def with_start(draft: MenschDraft, cell: Cell, mirrored: bool) -> MenschDraft:
    """Once every seat has a start, the nearest one comes here."""
    missing = [seat for seat in SEATS if draft.starts[seat] is None]
    if not missing:
        return moved(
            draft, min(filter(None, draft.starts), key=lambda it: math.dist(it, cell)), cell, mirrored
        )
    cells = _free_all_round(draft, cell, mirrored)
    if len(cells) == len(missing) == len(SEATS):
        first = max(cells, key=lambda it: _towards_seat(draft, it, SEATS[0]))
        return replace(draft, starts=_clockwise(draft, cells, first))
    seat = max(missing, key=lambda it: _towards_seat(draft, cell, it))
    return replace(draft, starts=(*draft.starts[:seat], cell, *draft.starts[seat + 1 :]))


def with_zone(draft: MenschDraft, way: Way, mirrored: bool) -> MenschDraft:
    """A new zone, or a new way for the one at that gate. A way that is too short grows on by itself."""
    is_new = way[0] not in draft.things()
    gates = _free_all_round(draft, way[0], mirrored) if is_new else partners(draft, way[0], mirrored)
    if is_new and len(draft.zones) + len(gates) > MOST_ZONES:
        gates = gates[: min(1, MOST_ZONES - len(draft.zones))]
    shaped = replace(draft, zones=tuple(it for it in draft.zones if it.gate not in gates))
    ways: dict[Cell, Way] = {}
    for gate in gates:
        wanted = _copy_of(ways[way[0]], draft.track, gate) if ways else way
        if found := _grown(shaped, wanted, len(ways[way[0]]) - 1 if ways else SHORTEST_ZONE):
            ways[gate] = found
            shaped = replace(shaped, zones=(*shaped.zones, DraftZone(found)))
        elif not ways:
            return draft
    if not is_new:
        if len(ways) < len(gates):
            return with_zone(draft, way, mirrored=False)
        return replace(draft, zones=tuple(replace(it, way=ways.get(it.gate, it.way)) for it in draft.zones))
    if len(ways) == len(SEATS) and (start := draft.starts[0]):  # Each gate gets the colour of its neighbour.
        in_order = _clockwise(draft, ways, min(ways, key=lambda it: _apart(draft, it, start)))
        return replace(draft, zones=tuple(DraftZone(ways[gate]) for gate in in_order))
    return shaped


def with_springboard(draft: MenschDraft, cell: Cell, mirrored: bool) -> MenschDraft:
    """A new springboard leads to the next gate but one. One that is there already gets the following gate."""
    if not draft.zones:
        return draft
    ahead = sorted(draft.zones, key=lambda it: _steps(draft, cell, it.gate))
    old = next((index for index, it in enumerate(ahead) if cell in it.springboards), None)
    gate = ahead[((old or 0) + 1) % len(ahead)].gate
    cells = _free_all_round(draft, cell, mirrored) if old is None else partners(draft, cell, mirrored)
    gates = [it.gate for it in draft.zones]
    leads = {
        it: own
        for it in cells
        if (own := _about(draft, _ahead(draft, it, _steps(draft, cell, gate)), gates, slack=2))
    }
    zones = []
    for zone in draft.zones:
        kept = (it for it in zone.springboards if it not in leads)
        zones.append(replace(zone, springboards=(*kept, *(it for it in leads if leads[it] == zone.gate))))
    return replace(draft, zones=tuple(zones))


def moved(draft: MenschDraft, origin: Cell, target: Cell, mirrored: bool) -> MenschDraft:
    things, steps = draft.things(), _steps(draft, origin, target)
    moves = {cell: _ahead(draft, cell, steps) for cell in partners(draft, origin, mirrored)}
    if all(cell not in things or cell in moves for cell in moves.values()):
        result = rearranged(draft, draft.track, {cell: moves.get(cell, cell) for cell in things})
        if len(result.zones) == len(draft.zones):
            return result
    return moved(draft, origin, target, mirrored=False) if mirrored else draft


def rearranged(draft: MenschDraft, track: Way, places: Mapping[Cell, Cell]) -> MenschDraft:
    """Each thing at its new place on `track`. What has none is dropped, as is a zone that finds no room."""
    ground = Obstacles(closed(track))
    ways = {it.gate: it.way for it in draft.zones if places.get(it.gate) == it.gate and ground.allow(it.way)}
    for zone in draft.zones:
        if zone.gate in places and zone.gate not in ways:
            so_far = MenschDraft(track, zones=tuple(map(DraftZone, ways.values())))
            if way := _grown(so_far, (places[zone.gate],), len(zone.way) - 1):
                ways[zone.gate] = way
    zones = (
        DraftZone(ways[zone.gate], tuple(places[it] for it in zone.springboards if it in places))
        for zone in draft.zones
        if zone.gate in ways
    )
    return MenschDraft(track, tuple(it and places.get(it) for it in draft.starts), tuple(zones))


def partners(draft: MenschDraft, cell: Cell, mirrored: bool) -> list[Cell]:
    """The thing on this cell, and then those of its kind that stand alike for the other seats."""
    things = draft.things()
    return _all_round(draft, cell, [it for it in things if things[it] == things[cell]], mirrored)


def _free_all_round(draft: MenschDraft, cell: Cell, mirrored: bool) -> list[Cell]:
    return _all_round(draft, cell, set(draft.track) - set(draft.things()), mirrored)


def _all_round(draft: MenschDraft, cell: Cell, among: Collection[Cell], mirrored: bool) -> list[Cell]:
    if not (mirrored and is_loop(draft.track)):
        return [cell]
    quarters = (_ahead(draft, cell, round(len(draft.track) * seat / len(SEATS))) for seat in SEATS)
    return list(dict.fromkeys(filter(None, (_about(draft, it, among) for it in quarters))))


def _about(draft: MenschDraft, cell: Cell, among: Collection[Cell], slack: int = 1) -> Cell | None:
    """A loop's length need not divide by four, so a neighbour will do."""
    near = (_ahead(draft, cell, steps) for steps in sorted(range(-slack, slack + 1), key=abs))
    return next((it for it in near if it in among), None)


def _ahead(draft: MenschDraft, cell: Cell, steps: int) -> Cell:
    return draft.track[(draft.track.index(cell) + steps) % len(draft.track)]


def _steps(draft: MenschDraft, origin: Cell, target: Cell) -> int:
    return (draft.track.index(target) - draft.track.index(origin)) % len(draft.track)


def _apart(draft: MenschDraft, a: Cell, b: Cell) -> int:
    return min(_steps(draft, a, b), _steps(draft, b, a))


def _clockwise(draft: MenschDraft, cells: Collection[Cell], first: Cell) -> Way:
    if is_clockwise(draft.track):
        return tuple(sorted(cells, key=lambda it: _steps(draft, first, it)))
    return tuple(sorted(cells, key=lambda it: _steps(draft, it, first)))


def _towards_seat(draft: MenschDraft, cell: Cell, seat: int) -> float:
    middle = [sum(axis) / len(axis) for axis in zip(*draft.track, strict=True)]
    return sum((cell[axis] - middle[axis]) * SEAT_CORNERS[seat][axis] for axis in (0, 1))


def _copy_of(way: Way, loop: Way, gate: Cell) -> Way:
    """The same zone at another gate if the loop is even, and else only that gate."""
    return next((copy for copy in copies_all_round(way, loop) if copy[0] == gate), (gate,))


def _grown(draft: MenschDraft, way: Way, length: int) -> Way | None:
    """As much of the way as is clear, with squares added until it has `length` after its gate."""
    obstacles = draft.obstacles()
    way = obstacles.clear_part(way)
    if len(way) > length:
        return way
    heading = offset(*way[-2:]) if len(way) > 1 else _inward(draft, way[0])
    directions = sorted(DIRECTIONS.values(), key=lambda it: -_along(it, heading))
    x, y = way[-1]
    for right, down in directions:
        line = way + tuple((x + right * step, y + down * step) for step in range(1, length + 2 - len(way)))
        if obstacles.allow(line):
            return line
    return next(_winding(way, directions, obstacles), None)


def _winding(way: Way, directions: list[Cell], obstacles: Obstacles) -> Iterator[Way]:
    """Every clear way on that is just long enough for a zone."""
    if len(way) > SHORTEST_ZONE:
        yield way
        return
    for right, down in directions:
        if obstacles.allow(longer := (*way, (way[-1][0] + right, way[-1][1] + down))):
            yield from _winding(longer, directions, obstacles)


def _inward(draft: MenschDraft, cell: Cell) -> Cell:
    right, down = offset(_ahead(draft, cell, -1), _ahead(draft, cell, 1))
    return (-down, right) if is_clockwise(draft.track) else (down, -right)


def _along(direction: Cell, heading: Cell) -> float:
    return (direction[0] * heading[0] + direction[1] * heading[1]) / math.hypot(*direction)
