"""A way is how a board file draws a row of squares: legs such as `right 4` on squared paper."""

import re
from typing import NamedTuple

from game.files.document import Entry, Unreadable, carry_on
from game.files.mistakes import Mistake, Stop, excerpt
from game.files.words import same_word
from game.i18n import _

Cell = tuple[int, int]
"""Column and row; rows count downward."""

MOST_SQUARES = 2_000
WIDEST = 500
"""Columns or rows that a board may span."""
DIRECTIONS = {
    "up": (0, -1),
    "down": (0, 1),
    "left": (-1, 0),
    "right": (1, 0),
    "up-left": (-1, -1),
    "up-right": (1, -1),
    "down-left": (-1, 1),
    "down-right": (1, 1),
}
_TURNED_ROUND = {"-".join(reversed(name.split("-"))): name for name in DIRECTIONS}
_WORDS = r"(?P<words>[^\W\d][^\d,.+]{0,30}?)"
_LEGS = (
    re.compile(_WORDS + r"(?<![-−–]) *(?<![-−–])(?P<count>[0-9]{1,9})"),
    re.compile(r"(?P<count>[0-9]{1,9}) *" + _WORDS),
)


class Leg(NamedTuple):
    direction: Cell
    length: int
    entry: Entry


class Step(NamedTuple):
    origin: Cell
    cell: Cell
    leg: Entry


def read_way(way: Entry) -> list[Leg]:
    entries, legs = way.items(), []
    if not entries:
        way.refuse(_("This way has no steps."), _("Write a direction and a number, such as “right 4”."))
    for entry in entries:
        with carry_on():
            legs.append(_read_leg(entry))
    if len(legs) < len(entries):
        raise Unreadable
    return legs


def _read_leg(entry: Entry) -> Leg:
    text = entry.text()
    entry.refuse_decimal_comma()
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _LEGS)), None)
    if not match or not int(match["count"]):
        entry.refuse(
            _("“{text}” does not fit here.").format(text=excerpt(text)),
            _("Write one direction and one whole number from 1 up, such as “right 4”."),
        )
    turned = same_word(match["words"], _TURNED_ROUND)
    name = _TURNED_ROUND[turned] if turned else entry.keyword(DIRECTIONS, match["words"])
    return Leg(DIRECTIONS[name], int(match["count"]), entry)


class Paper:
    """The sheet that one board is drawn on. It keeps squares apart, and the board within its limits."""

    def __init__(self, *taken: Cell) -> None:
        self._taken = set(taken)
        self._links: set[Cell] = set()
        """Twice the middle of each step, which two diagonals share if they cross."""
        self._squares = len(taken)
        self._top_left = self._bottom_right = (0, 0)

    def walk(self, legs: list[Leg], start: Cell) -> list[Step]:
        steps, cell = [], start
        for (right, down), count, entry in legs:
            self._squares += count
            if self._squares > MOST_SQUARES:
                raise Stop(too_many_squares(entry.line))
            for _step in range(count):
                steps.append(Step(cell, cell := (cell[0] + right, cell[1] + down), entry))
            self._reach(cell, entry)
        return steps

    def draw(self, steps: list[Step], *, ends_on_a_square: bool = False) -> tuple[Cell, ...]:
        """The new squares of a way. Only its first fault is told, since mending that moves all the rest."""
        cells: dict[Cell, None] = {}
        links = set()
        for index, (origin, cell, leg) in enumerate(steps, 1):
            is_new = index < len(steps) or not ends_on_a_square
            if is_new and (cell in self._taken or cell in cells):
                leg.refuse(_("This draws two squares on each other."), _("Change its direction or length."))
            link = origin[0] + cell[0], origin[1] + cell[1]
            if link in self._links or link in links:
                leg.refuse(_("This crosses another way."), _("Change its direction or length."))
            links.add(link)
            if is_new:
                cells[cell] = None
        self._taken.update(cells)
        self._links |= links
        return tuple(cells)

    def _reach(self, cell: Cell, leg: Entry) -> None:
        (left, top), (right, bottom), (x, y) = self._top_left, self._bottom_right, cell
        self._top_left = left, top = min(left, x), min(top, y)
        self._bottom_right = right, bottom = max(right, x), max(bottom, y)
        if max(right - left, bottom - top) >= WIDEST:
            cause = _("The board is more than {count} squares wide or high.").format(count=WIDEST)
            raise Stop(Mistake(leg.line, cause, _("Make it smaller.")))


def too_many_squares(line: int) -> Mistake:
    cause = _("The board has more than {count} squares.").format(count=MOST_SQUARES)
    return Mistake(line, cause, _("Make it smaller."))
