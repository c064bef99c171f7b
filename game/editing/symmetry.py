"""The ways in which a loop can be turned or flipped onto itself, and changes that keep them."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from game.editing.tracks import beginning_at, is_loop
from game.editing.ways import Way
from game.files.grid import Cell

Symmetry = Callable[[Cell], Cell]
_Matrix = tuple[int, int, int, int]

_HALF_TURN = (-1, 0, 0, -1)
_GROUPS: tuple[tuple[_Matrix, ...], ...] = (
    ((0, -1, 1, 0), _HALF_TURN, (0, 1, -1, 0)),
    ((-1, 0, 0, 1), _HALF_TURN, (1, 0, 0, -1)),
    (_HALF_TURN,),
)
"""Quarter turns treat the four seats alike. Failing those, two mirrors nearly do."""


def symmetries(loop: Way) -> list[Symmetry]:
    """What takes one seat's part of the loop to each of the others. Empty if the loop is uneven."""
    columns, rows = zip(*loop, strict=True)
    centre = min(columns) + max(columns), min(rows) + max(rows)
    steps = _steps(loop)
    for group in _GROUPS:
        found: list[Symmetry] = [partial(_image, matrix, centre) for matrix in group]
        if all(_images(steps, symmetry) == steps for symmetry in found):
            return found
    return []


def changed_all_round(old: Way, new: Way) -> Way:
    """The loop with the change from `old` to `new` made on every side, or just `new` if that cannot be."""
    gone, added = _steps(old) - _steps(new), _steps(new) - _steps(old)
    steps = _steps(new)
    for symmetry in symmetries(old):
        steps = steps - _images(gone, symmetry) | _images(added, symmetry)
    loop = _loop_of(steps)
    if not is_loop(loop):
        return new
    return beginning_at(loop if is_clockwise(loop) == is_clockwise(old) else loop[::-1], old[0])


def is_clockwise(loop: Way) -> bool:
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise((*loop, loop[0]))) > 0


def _image(matrix: _Matrix, centre: Cell, cell: Cell) -> Cell:
    """The centre is doubled, so that it is whole."""
    x, y = 2 * cell[0] - centre[0], 2 * cell[1] - centre[1]
    return (matrix[0] * x + matrix[1] * y + centre[0]) // 2, (matrix[2] * x + matrix[3] * y + centre[1]) // 2


def _steps(loop: Way) -> set[frozenset[Cell]]:
    return {frozenset(step) for step in pairwise((*loop, loop[0]))}


def _images(steps: set[frozenset[Cell]], symmetry: Symmetry) -> set[frozenset[Cell]]:
    return {frozenset(map(symmetry, step)) for step in steps}


def _loop_of(steps: set[frozenset[Cell]]) -> Way:
    """The one loop that takes all these steps. It is empty if there is none."""
    neighbours: defaultdict[Cell, list[Cell]] = defaultdict(list)
    for a, b in steps:
        neighbours[a].append(b)
        neighbours[b].append(a)
    if not steps or any(len(it) != 2 for it in neighbours.values()):
        return ()
    loop = [min(neighbours), min(neighbours[min(neighbours)])]
    while loop[-1] != loop[0]:
        loop.append(next(it for it in neighbours[loop[-1]] if it != loop[-2]))
    return tuple(loop[:-1]) if len(loop) - 1 == len(neighbours) else ()
