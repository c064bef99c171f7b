"""Makes up a board: a symmetrical loop with its zones inside.

It is fair because starts, gates and springboards repeat after each quarter of the track, whatever its shape.
Loop and zones are their own mirror image, because four arms that all bend one way make a hooked cross.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from game.board_files.grid import ORIGIN, Cell, span
from game.board_files.headings import FULL, HALF, QUARTER, STEPS, bend, touching, walk
from game.engine.rules import SEATS
from game.games.mensch.board import SEAT_CORNERS, MenschBoard, Zone
from game.games.mensch.checks import SHORTEST_ZONE, validate
from game.i18n import _

Shape = Callable[[Random, int], list[int]]
"""Makes the headings of a loop with four times this many steps. The loop may cross itself or stay open."""

_WIDEST, _HIGHEST = 17, 13
_HIGHEST_BETWEEN_HOUSES = 9
_TRIES_FOR_A_SIZE = 300

# Two zones cannot lie alike for four seats. These numbers are those of Bedtime, where they even that out.
_SHORT_QUARTER = 6
_SHORT_START, _SHORT_SPRINGBOARDS = 1, (3, 4, 8)
"""Steps after a gate."""


def surprise(seed: int) -> MenschBoard:
    rng = Random(seed)
    while True:
        # Shape and size are kept for many tries, or else only the easiest would ever come up.
        shape = rng.choice((_flower, _wings, _wings, _wings, _wings, _heart, _heart, _heart))
        quarter = rng.choice((_SHORT_QUARTER, 8, 9, 9, 10, 10, 11, 12))
        for _try in range(_TRIES_FOR_A_SIZE):
            track = _track(shape(rng, quarter))
            if track and (board := _furnish(rng, track)) and not any(validate(board)):
                return board


# The loop


def _stretch(rng: Random, steps: int, heading: int) -> list[int]:
    """A few legs that bend more to the left than to the right."""
    headings: list[int] = []
    while len(headings) < steps:
        headings += [heading] * rng.choice((1, 2, 2, 2, 3, 3, 4))
        heading += rng.choice((-2, -1, 1, 1, 1, 2))
    return headings[:steps]


def _mirrored(headings: list[int], axis: int) -> list[int]:
    """The way, and then its mirror image, which joins it where both head along `axis`."""
    return headings + [2 * axis - heading for heading in reversed(headings)]


def _repeated(headings: list[int], times: int) -> list[int]:
    return [heading + FULL // times * turn for turn in range(times) for heading in headings]


def _flower(rng: Random, quarter: int) -> list[int]:
    half = _stretch(rng, quarter // 2, rng.randint(-1, 1))
    return _repeated(half + [1] * (quarter % 2) + _mirrored(half, 1)[len(half) :], 4)


def _wings(rng: Random, quarter: int) -> list[int]:
    return _repeated(_mirrored(_stretch(rng, quarter, rng.randint(-1, 1)), QUARTER), 2)


def _heart(rng: Random, quarter: int) -> list[int]:
    """Only its left and right are alike."""
    while True:
        side = _stretch(rng, 2 * quarter, rng.randint(-1, 1))
        if walk(side)[-1][0] == 0:
            return _mirrored(side, HALF)


def _track(headings: list[int]) -> list[Cell] | None:
    """The loop's cells, if it goes round once anticlockwise, fits the screen and never touches itself."""
    bends = [bend(*pair) for pair in pairwise([*headings, headings[0]])]
    if sum(bends) != FULL or max(map(abs, bends)) > QUARTER:
        return None
    if any(a * b < 0 for a, b in pairwise([*bends, bends[0]])):
        return None  # A single step aside looks like a slip of the pen.
    track = [ORIGIN, *walk(headings)[:-1]]
    (width, height), taken = span(track), set(track)
    if not height <= width <= _WIDEST or height > _HIGHEST or len(taken) < len(track):
        return None
    for square, cell in enumerate(track):
        if touching(cell, taken) - {track[(square + step) % len(track)] for step in range(-2, 3)}:
            return None
    return track if height <= _HIGHEST_BETWEEN_HOUSES or _has_hollow_corners(track) else None


def _has_hollow_corners(track: list[Cell]) -> bool:
    """Whether the houses fit into the corners, so that they do not make a high board higher still."""
    width, height = span(track)
    left, top = map(min, zip(*track, strict=True))
    depth = 2 if height < _HIGHEST - 1 else 3
    return not any(
        min(column - left, left + width - 1 - column) < depth
        and min(row - top, top + height - 1 - row) < depth
        for column, row in track
    )


# What lies on it


def _furnish(rng: Random, track: list[Cell]) -> MenschBoard | None:
    quarter = len(track) // len(SEATS)
    is_short = quarter == _SHORT_QUARTER
    apart = 2 * quarter if is_short else quarter
    start, springboards = (
        (_SHORT_START, _SHORT_SPRINGBOARDS) if is_short else _start_and_springboards(rng, quarter)
    )
    for first in rng.sample(range(apart), apart):
        gates, starts = range(first, len(track), apart), _by_seat(track, first + start)
        if starts and (zones := _zones(track, gates)):
            break
    else:
        return None
    by_gate = {
        gate: Zone(gate, cells, tuple(sorted((gate + steps) % len(track) for steps in springboards)))
        for gate, cells in zip(gates, zones, strict=True)
    }
    # A gate has the colour of the start that follows it.
    in_order = (by_gate.get((square - start) % len(track)) for square in starts)
    return MenschBoard(_("Surprise"), tuple(track), starts, tuple(filter(None, in_order)))


def _zones(track: list[Cell], gates: range) -> list[tuple[Cell, ...]] | None:
    """A zone inside the loop for each gate, such that left and right are mirror images."""
    taken, zones = set(track), list[tuple[Cell, ...]]()
    for gate in gates:
        cells = next((it for it in _ways_in(track, gate) if _has_room(it, track, taken)), None)
        if not cells:
            return None
        zones.append(cells)
        taken.update(cells)
    sides = min(track)[0] + max(track)[0]
    ways = {(track[gate], *cells) for gate, cells in zip(gates, zones, strict=True)}
    flipped = {tuple((sides - column, row) for column, row in way) for way in ways}
    return zones if flipped == ways else None


def _ways_in(track: list[Cell], gate: int) -> Iterator[tuple[Cell, ...]]:
    """Straight ways to the left of the track, which is its inside, the most direct first."""
    (x1, y1), (x2, y2) = track[gate - 1], track[(gate + 1) % len(track)]

    def inwardness(heading: int) -> float:
        right, down = walk([heading])[0]
        return float((right * (y2 - y1) - down * (x2 - x1)) / (right**2 + down**2) ** 0.5)

    for heading in sorted(range(FULL), key=inwardness, reverse=True)[:3]:
        yield tuple(walk([heading] * SHORTEST_ZONE, track[gate]))


def _has_room(zone: tuple[Cell, ...], track: list[Cell], taken: set[Cell]) -> bool:
    """A zone leaves the track behind, and may meet another only at a corner, as they do round the sun."""
    beside = {(column + right, row + down) for column, row in zone[1:] for right, down in STEPS[::QUARTER]}
    return (
        taken.isdisjoint(zone)
        and taken.isdisjoint(beside)
        and not any(touching(it, track) for it in zone[2:])
    )


def _start_and_springboards(rng: Random, quarter: int) -> tuple[int, tuple[int, ...]]:
    """In steps after a gate. Each springboard of a gate lies in another quarter."""
    start = rng.choice((1, 2))
    while True:
        places = rng.sample(range(start + 1, quarter), 2 if quarter < 10 else 3)
        if all(after - before > 1 for before, after in pairwise(sorted(places))):
            return start, tuple(
                place + quarter * index for index, place in enumerate(places, 3 - len(places))
            )


def _by_seat(track: list[Cell], square: int) -> tuple[int, ...] | None:
    """Four starts a quarter apart, of which one is `square`. None unless each lies in its player's corner."""
    quarter = len(track) // len(SEATS)
    middle_x, middle_y = ((min(axis) + max(axis)) / 2 for axis in zip(*track, strict=True))
    least = 1 if quarter == _SHORT_QUARTER else 2
    for first in SEATS:
        starts = tuple((square + (first - seat) * quarter) % len(track) for seat in SEATS)
        if all(
            (track[start][0] - middle_x) * right >= least and (track[start][1] - middle_y) * down >= least
            for start, (right, down) in zip(starts, SEAT_CORNERS, strict=True)
        ):
            return starts
    return None
