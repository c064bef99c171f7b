"""Parses and writes legs, such as `right 4`. A board file describes each track as a list of legs."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from game.board_files.grid import DIRECTIONS, ORIGIN, Cell, Grid, check_size, offset
from game.i18n import _
from game.yaml_files.document import Entry, Unreadable, skip_if_unreadable
from game.yaml_files.mistakes import FatalMistake, Mistake, excerpt
from game.yaml_files.words import same_word

DIRECTIONS_COMMENT = f"# Directions: {', '.join(DIRECTIONS)}."

_DIRECTION_NAMES = {direction: name for name, direction in DIRECTIONS.items()}
_SWAPPED_NAMES = {"-".join(reversed(name.split("-"))): name for name in DIRECTIONS}
"""`left-up` is accepted for `up-left`."""
_WORDS = r"(?P<words>[^\W\d][^\d,.+]{0,30}?)"
_LEG_PATTERNS = (
    re.compile(_WORDS + r"(?<![-−–]) *(?<![-−–])(?P<count>[0-9]{1,9})"),
    re.compile(r"(?P<count>[0-9]{1,9}) *" + _WORDS),
)


class Leg(NamedTuple):
    direction: Cell
    length: int
    entry: Entry


def parse_legs(listed: Entry) -> list[Leg]:
    entries, legs = listed.items(), []
    if not entries:
        listed.refuse(_("This way has no steps."), _("Write a direction and a number, such as “right 4”."))
    for entry in entries:
        with skip_if_unreadable():
            legs.append(_parse_leg(entry))
    if len(legs) < len(entries):
        raise Unreadable
    return legs


def _parse_leg(entry: Entry) -> Leg:
    text = entry.text()
    entry.refuse_decimal_comma()
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _LEG_PATTERNS)), None)
    if not match or not int(match["count"]):
        entry.refuse(
            _("“{text}” does not fit here.").format(text=excerpt(text)),
            _("Write one direction and one whole number from 1 up, such as “right 4”."),
        )
    swapped = same_word(match["words"], _SWAPPED_NAMES)
    name = _SWAPPED_NAMES[swapped] if swapped else entry.keyword(DIRECTIONS, match["words"])
    return Leg(DIRECTIONS[name], int(match["count"]), entry)


class LegTracer:
    """Turns the legs of one board into cells.

    It refuses collisions itself instead of leaving them to validation: a wrong leg shifts everything after
    it, so the lines that refer to that track cannot be parsed with confidence.
    """

    def __init__(self, *taken: Cell) -> None:
        self._grid = Grid(*taken)
        self._count = len(taken)
        self._corners = [ORIGIN, ORIGIN]

    def trace(self, legs: Sequence[Leg], start: Cell) -> list[Cell]:
        """The cells that the legs pass, with `start` first."""
        cells = [start]
        for (right, down), length, entry in legs:
            x, y = cells[-1]
            self._count += length
            columns, rows = zip(*self._corners, (x + right * length, y + down * length), strict=True)
            self._corners = [(min(columns), min(rows)), (max(columns), max(rows))]
            if too_large := check_size(self._count, self._corners, ()):
                raise FatalMistake(Mistake(entry.line, too_large.cause, too_large.fix))
            cells += [(x + right * step, y + down * step) for step in range(1, length + 1)]
        return cells

    def draw(self, legs: Sequence[Leg], cells: Sequence[Cell], *, joins_a_square: bool = False) -> None:
        """Add traced cells to the grid, or refuse the first leg that collides."""
        if bad := self._grid.draw(cells, joins_a_square=joins_a_square):
            entries = [leg.entry for leg in legs for _step in range(leg.length)]
            entries[bad.number].refuse(bad.cause, bad.fix)


def write_legs(cells: Sequence[Cell]) -> str:
    """The legs through neighbouring cells on one line, such as `[right 4, up 1]`."""
    legs = [f"{name} {length}" for name, length in _straight_runs(cells)]
    return legs[0] if len(legs) == 1 else f"[{', '.join(legs)}]"


def write_numbered_legs(cells: Sequence[Cell]) -> str:
    """The legs from square 0 with a line for each, and a comment that names the square where it ends."""
    runs, lines, square = _straight_runs(cells), list[str](), 0
    width = max(len(f"{name} {length}") for name, length in runs)
    for name, length in runs:
        square += length
        comment = str(square) if lines else f"to square {square}"
        if cells[square] == cells[0]:
            comment = "and round to 0"
        lines.append(f"  - {f'{name} {length}':{width}}   # {comment}")
    return "\n".join(lines)


def _straight_runs(cells: Sequence[Cell]) -> list[tuple[str, int]]:
    names = (_DIRECTION_NAMES[offset(before, after)] for before, after in pairwise(cells))
    return [(name, len(list(steps))) for name, steps in groupby(names)]
