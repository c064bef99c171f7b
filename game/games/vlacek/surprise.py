"""Makes up a railway: a winding line with a cycle path, mostly a lake, and evenly spread picture squares.

Every board is fair, because all trains run on the same line.
"""

from collections.abc import Iterator
from itertools import product, takewhile
from random import Random
from typing import Literal

from game.board_files.grid import ORIGIN, Cell, span
from game.board_files.headings import FULL, touching, walk
from game.games.vlacek.board import ARROW, SideTrack, VlacekBoard
from game.games.vlacek.checks import is_endless_button, validate
from game.i18n import _

_SIZES = ((20, 11, 7), (24, 12, 7), (28, 12, 8), (32, 13, 8), (36, 14, 9), (40, 14, 10), (44, 15, 10))
"""The line's steps, and the most columns and rows that it may take together with the station."""
_FEWEST_STEPS_FOR_A_LAKE = 24
_STEPS_FOR_A_PICTURE = 5
_LEGS_TO_TRY = 120
_LONGEST_LEG = 6
_CURVE_GOES_ON = 0.7

_BIKE_WAYS = ((0, 0), (0, 0, 0), (0, 1, 1), (0, 0, 1), (0, 0, 0, 0), (0, 1, 1, 0), (0, 1, 1, 2))
_LAKE_WAYS = ((0, 0, 1, 2, 3, 4, 4), (0, 1, 2, 3, 3, 4, 5), (0, 1, 2, 2, 3, 4), (0, 1, 2, 3, 4, 5, 6))
"""Headings, which are turned and mirrored until they fit."""
_BIKE_SAVES, _LAKE_SAVES = range(3, 9), range(-5, -2)


def surprise(seed: int) -> VlacekBoard:
    rng = Random(seed)
    steps, width, height = rng.choice(_SIZES)
    while True:
        heading = rng.choice((0, 0, 6, 6, 2))
        station = _station_site(heading)
        line = _line(rng, heading, station, steps, (width, height))
        if not line:
            continue
        tracks: list[SideTrack] = []
        kinds: list[Literal["bike", "doksy"]] = ["bike"]
        if steps >= _FEWEST_STEPS_FOR_A_LAKE:
            kinds.append("doksy")
        for kind in kinds:
            if not (fitting := list(_side_tracks(kind, line, station, tracks))):
                break
            tracks.append(_most_compact(rng, fitting, [*line, *station]))
        if len(tracks) == len(kinds) and not any(validate(board := _with_pictures(rng, line, tracks))):
            return board


def _station_site(heading: int) -> list[Cell]:
    """The ground that the platforms and the hall need behind the arrow."""
    middle = [ORIGIN, *walk([heading + 4] * 2)]
    return middle + [it for cell in middle for side in (2, -2) for it in walk([heading + side], cell)]


def _line(
    rng: Random, heading: int, station: list[Cell], steps: int, room: tuple[int, int]
) -> list[Cell] | None:
    """Lay leg after leg, and take them back from a dead end. None if that takes too long."""
    width, height = room
    left = min(column for column, _row in station)
    top = rng.choice(
        (min(row for _column, row in station), max(row for _column, row in station) + 1 - height)
    )
    meadow = set(product(range(left, left + width), range(top, top + height)))
    ahead = walk([heading] * 2)
    waiting = [([ORIGIN, *ahead], heading, rng.choice((-1, 1)))] if meadow.issuperset(ahead) else []
    for _try in range(_LEGS_TO_TRY):
        if not waiting:
            break
        line, heading, turn = waiting.pop()
        if len(line) > steps:
            return line
        # What is added last is tried first. Curves tend to go on, which makes wide loops.
        for side in (-turn, turn) if rng.random() < _CURVE_GOES_ON else (turn, -turn):
            clear = _clear_ahead(line, heading + side, meadow, station)[: steps + 1 - len(line)]
            lengths = [length for length in _leg_lengths(rng, heading + side) if length <= len(clear)]
            waiting += [(line + clear[:length], heading + side, side) for length in lengths[-2:]]
    return None


def _leg_lengths(rng: Random, heading: int) -> list[int]:
    """The favourite is last. Diagonals only round the corners off."""
    if heading % 2:
        return [2, 1] if rng.random() < 0.8 else [1, 2]
    return sorted(range(1, _LONGEST_LEG + 1), key=lambda length: length + rng.uniform(0, _LONGEST_LEG))


def _clear_ahead(line: list[Cell], heading: int, meadow: set[Cell], station: list[Cell]) -> list[Cell]:
    """The cells in a row from the line's end that keep a square's distance from everything."""
    taken = {*line[:-1], *station}
    cells = walk([heading] * _LONGEST_LEG, line[-1])
    return list(takewhile(lambda cell: cell in meadow and not touching(cell, taken), cells))


def _side_tracks(
    kind: Literal["bike", "doksy"], line: list[Cell], station: list[Cell], others: list[SideTrack]
) -> Iterator[SideTrack]:
    """Every side track of this kind that has room."""
    ways, saves = (_BIKE_WAYS, _BIKE_SAVES) if kind == "bike" else (_LAKE_WAYS, _LAKE_SAVES)
    squares = {cell: square for square, cell in enumerate(line)}
    taken = {*line, *station, *(cell for track in others for cell in track.cells)}
    used = {end + step for track in others for end in track.ends for step in (-1, 0, 1)}
    free = [square for square in range(ARROW + 2, len(line) - 2) if square not in used]
    for way, heading, side in product(ways, range(FULL), (1, -1)):
        headings = [heading + side * it for it in way]
        right, down = walk(headings)[-1]
        for start in free:
            end = squares.get((line[start][0] + right, line[start][1] + down), 0)
            if end in free and end - start - len(way) in saves:
                cells = walk(headings, line[start])[:-1]
                junctions = {*line[start - 1 : start + 2], *line[end - 1 : end + 2]}
                is_clear = taken.isdisjoint(cells) and all(touching(it, taken) <= junctions for it in cells)
                if is_clear and (kind == "bike" or not any(touching(it, taken) for it in cells[1:-1])):
                    yield SideTrack(kind, (start, end), tuple(cells))


def _most_compact(rng: Random, tracks: list[SideTrack], ground: list[Cell]) -> SideTrack:
    """One of the tracks that make the board least larger. Screens have more width to spare than height."""

    def size(track: SideTrack) -> float:
        width, height = span([*ground, *track.cells])
        return width + 2 * height + rng.random()

    return min(tracks, key=size)


def _with_pictures(rng: Random, line: list[Cell], tracks: list[SideTrack]) -> VlacekBoard:
    """One picture in each stretch of the line, if it has a square that is not beside another."""
    terminus = len(line) - 1
    count = terminus // _STEPS_FOR_A_PICTURE
    kinds = (["button", "signal", "button", "brake", "signal", "button", "brake", "button"])[:count]
    taken = [end for track in tracks for end in track.ends]
    places: dict[str, list[int]] = {"signal": [], "button": [], "brake": []}
    squares = range(ARROW + 2, terminus - 1)
    for index in range(count):
        stretch = squares[index * len(squares) // count : (index + 1) * len(squares) // count]
        pairs = [
            (square, kind)
            for square, kind in product(stretch, kinds)
            if all(abs(square - other) > 1 for other in taken)
            and not (kind == "button" and is_endless_button(square, terminus))
            and taken[-1] not in places[kind]
        ]
        if not pairs:
            continue
        square, kind = rng.choice(pairs)
        kinds.remove(kind)
        taken.append(square)
        places[kind].append(square)
    signals, buttons, brakes = map(tuple, places.values())
    return VlacekBoard(_("Surprise"), tuple(line), signals, buttons, brakes, tuple(tracks))
