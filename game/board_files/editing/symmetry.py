"""The ways in which a loop can be turned or flipped onto itself, and changes that keep them."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from game.board_files.editing.grid_paths import Way
from game.board_files.editing.tracks import beginning_at, is_loop
from game.board_files.grid import Cell, offset

Symmetry = Callable[[Cell], Cell]
_Matrix = tuple[int, int, int, int]

_HALF_TURN = (-1, 0, 0, -1)
_TURNS = ((0, -1, 1, 0), _HALF_TURN, (0, 1, -1, 0))
_MIRRORS = ((-1, 0, 0, 1), _HALF_TURN, (1, 0, 0, -1))
_DIAGONAL_MIRRORS = ((0, 1, 1, 0), _HALF_TURN, (0, -1, -1, 0))


def symmetries(loop: Way) -> list[Symmetry]:
    """What takes one seat's part of the loop to another's. Empty if the loop is uneven."""
    return _fitting(loop, _TURNS) + _fitting(loop, _MIRRORS) or _fitting(loop, (_HALF_TURN,))


def changed_all_round(old: Way, new: Way) -> Way:
    """The loop with the change from `old` to `new` made on every side, or just `new` if that cannot be.

    Mirrors come before turns, because a bend that is turned onto each arm of a cross makes a hooked cross.
    """
    gone, added = _steps(old) - _steps(new), _steps(new) - _steps(old)
    chosen = _fitting(old, _MIRRORS) or symmetries(old)
    if any(_images(added, it) == added for it in chosen):  # It lies on a mirror, which gives only one copy.
        chosen = symmetries(old)
    steps = _steps(new)
    for symmetry in chosen:
        steps = steps - _images(gone, symmetry) | _images(added, symmetry)
    loop = _loop_of(steps)
    if not is_loop(loop):
        return new
    return beginning_at(loop if is_clockwise(loop) == is_clockwise(old) else loop[::-1], old[0])


def copies_all_round(way: Way, loop: Way) -> list[Way]:
    """A way that leaves the loop, as it would lie on the loop's other sides.

    A bent one is never turned by a quarter, because four hooks that point one way round make a hooked cross.
    """
    if len({offset(a, b) for a, b in pairwise(way)}) <= 1:
        return [tuple(map(symmetry, way)) for symmetry in symmetries(loop)]
    for matrices in (_MIRRORS, _DIAGONAL_MIRRORS, (_HALF_TURN,)):
        copies = [tuple(map(symmetry, way)) for symmetry in _fitting(loop, matrices)]
        if copies and all(copy[0] != way[0] for copy in copies):
            return copies
    return []


def is_clockwise(loop: Way) -> bool:
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise((*loop, loop[0]))) > 0


def _fitting(loop: Way, matrices: tuple[_Matrix, ...]) -> list[Symmetry]:
    """All of these, or none if one of them does not take the loop onto itself."""
    columns, rows = zip(*loop, strict=True)
    centre, steps = (min(columns) + max(columns), min(rows) + max(rows)), _steps(loop)
    found: list[Symmetry] = [partial(_image, matrix, centre) for matrix in matrices]
    return found if all(_images(steps, symmetry) == steps for symmetry in found) else []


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
