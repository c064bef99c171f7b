"""Turns a wobbly finger, or the arrow keys, into a clean stroke over neighbouring cells."""

import math

from pygame import Vector2

from game.board_files.editing.grid_paths import Way, is_hairpin, steps_between
from game.board_files.grid import DIRECTIONS, Cell

# Distances are in cells.
_CAPTURE = 0.33
"""A finger takes a cell when it comes this near its middle. A diagonal stroke passes the others by."""
_LEASH = 1.25
"""A finger that runs between the cells pulls the stroke after it from this far."""
_STRAIGHT_ON = 0.25
"""How much nearer a cell must be to win against the one straight ahead, so that a wobble makes no zigzag."""
_TAP = 0.5
_SAMPLE = 0.1


def cell_at(point: Vector2) -> Cell:
    return round(point.x), round(point.y)


class CellTrail:
    """The cells that a stroke has passed. Going back over them takes that part back."""

    def __init__(self, start: Cell, *, is_line: bool) -> None:
        """Of a stroke that is no line, only the two ends count."""
        self._cells = [start]
        self._is_line = is_line

    @property
    def cells(self) -> Way:
        if self._is_line:
            return tuple(self._cells)
        return tuple(dict.fromkeys((self._cells[0], self._cells[-1])))

    def _step_to(self, cell: Cell) -> None:
        cells = self._cells
        if len(cells) > 1 and is_hairpin(cells[-2], cell):
            cells.pop()
        if cell != cells[-1]:
            cells.append(cell)


class FingerStroke(CellTrail):
    def __init__(self, at: Vector2, *, is_line: bool) -> None:
        super().__init__(cell_at(at), is_line=is_line)
        self._start = self._at = at
        self.has_moved = False

    def move(self, to: Vector2) -> None:
        self.has_moved |= to.distance_to(self._start) > _TAP
        if self._is_line:
            count = math.ceil(self._at.distance_to(to) / _SAMPLE)
            for sample in range(1, count + 1):
                self._pass(self._at.lerp(to, sample / count))
        elif self.has_moved:
            self._cells[1:] = [cell_at(to)]
        self._at = to

    @property
    def cells_if_lifted(self) -> Way:
        """The stroke once it has caught up with the finger."""
        lifted, last = CellTrail(self._cells[0], is_line=self._is_line), cell_at(self._at)
        lifted._cells = list(self._cells)
        if self.has_moved and steps_between(self._cells[-1], last) == 1:
            lifted._step_to(last)
        return lifted.cells

    def _pass(self, point: Vector2) -> None:
        x, y = self._cells[-1]
        around = [(x + right, y + down) for right, down in DIRECTIONS.values()]
        if cell_at(point) in around and point.distance_to(cell_at(point)) < _CAPTURE:
            self._step_to(cell_at(point))
        elif point.distance_to((x, y)) > _LEASH:
            ahead = (2 * x - self._cells[-2][0], 2 * y - self._cells[-2][1]) if self._cells[1:] else None
            self._step_to(min(around, key=lambda it: point.distance_to(it) - _STRAIGHT_ON * (it == ahead)))


class KeyStroke(CellTrail):
    """Keys have no diagonals, so each corner is cut. One that the cursor has come back to stays sharp."""

    def __init__(self, start: Cell, *, is_line: bool) -> None:
        super().__init__(start, is_line=is_line)
        self._sharp = start

    def step(self, cell: Cell) -> None:
        cells = self._cells
        if len(cells) > 1 and cell == cells[-2]:
            self._sharp = cell
        elif len(cells) > 1 and cells[-1] != self._sharp and steps_between(cells[-2], cell) == 1:
            cells[-1] = cell
            return
        self._step_to(cell)
