"""Ways as lists of headings, which are easier to turn and mirror than cells. Surprise boards are made so."""

from collections.abc import Collection, Iterable

from game.board_files.grid import DIRECTIONS, ORIGIN, Cell

_ANTICLOCKWISE = ("right", "up-right", "up", "up-left", "left", "down-left", "down", "down-right")
STEPS = tuple(DIRECTIONS[name] for name in _ANTICLOCKWISE)
"""A heading counts eighths of a turn anticlockwise from “right”. Odd ones are diagonal."""
QUARTER, HALF, FULL = 2, 4, 8


def walk(headings: Iterable[int], start: Cell = ORIGIN) -> list[Cell]:
    """The cells that the steps reach, without `start`."""
    cells, (column, row) = [], start
    for heading in headings:
        right, down = STEPS[heading % FULL]
        column, row = column + right, row + down
        cells.append((column, row))
    return cells


def bend(before: int, after: int) -> int:
    """The turn from one heading to another in eighths, from -4 to 3. To the left is positive."""
    return (after - before + HALF) % FULL - HALF


def touching(cell: Cell, others: Collection[Cell]) -> set[Cell]:
    """Those of `others` that lie on the cell or next to it, corners included."""
    column, row = cell
    around = ((column + right, row + down) for right, down in (ORIGIN, *STEPS))
    return {it for it in around if it in others}
