"""A way is how a board file draws a row of squares: legs such as `right 4` on squared paper."""

from game.files.document import Entry, carry_on
from game.i18n import _

Cell = tuple[int, int]
"""Column and row; rows count downward."""

LONGEST_LEG = 200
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


def walk(way: Entry, start: Cell) -> list[tuple[Cell, Entry]]:
    """Every cell that the way steps on after `start`, each with the leg that draws it."""
    mistakes_before = len(way.mistakes)
    x, y = start
    steps = []
    for leg in way.items():
        with carry_on():
            (dx, dy), count = _read_leg(leg)
            for _step in range(count):
                x, y = x + dx, y + dy
                steps.append(((x, y), leg))
    if len(way.mistakes) > mistakes_before:
        way.stop_if_mistaken()
    if not steps:
        way.refuse(_("This way has no steps."), _("Write a direction and a number, such as “right 4”."))
    return steps


def claim(steps: list[tuple[Cell, Entry]], taken: set[Cell]) -> tuple[Cell, ...]:
    """The cells of `steps`, which must not be `taken` yet, and are from now on."""
    for cell, leg in steps:
        if cell in taken:
            leg.complain(_("This draws two squares on each other."), _("Change its direction or length."))
        taken.add(cell)
    return tuple(cell for cell, _leg in steps)


def _read_leg(leg: Entry) -> tuple[Cell, int]:
    direction, _space, count = leg.text().rpartition(" ")
    if not (count.isascii() and count.isdigit() and len(count) < 9 and 1 <= int(count) <= LONGEST_LEG):
        leg.refuse(
            _("“{text}” does not fit here.").format(text=leg.text()),
            _("Write a direction and a number, such as “right 4”."),
        )
    return DIRECTIONS[leg.keyword(DIRECTIONS, direction.strip())], int(count)
