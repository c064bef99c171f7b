"""The tool in hand at work on the board, led by a finger, the mouse, keys or a pad."""

from collections.abc import Callable
from itertools import pairwise

from msgspec import Struct
from pygame import Surface, Vector2

from game.board_files.editing.edits import Tool
from game.board_files.editing.grid_paths import Way, nearest
from game.board_files.grid import Cell
from game.scenes.editor.open_draft import OpenDraft
from game.scenes.editor.strokes import FingerStroke, KeyStroke, cell_at
from game.scenes.shared.boards.draft_renderer import DraftRenderer
from game.ui.drawing import art, theme
from game.ui.drawing.layout import Screen, padded
from game.ui.drawing.shapes import disc

_SECONDS_TO_REST = 0.14
"""A stroke lags behind a moving finger. Under a resting one it shows exactly what lifting would give."""
# Lengths are in board units.
_INK_WIDTH, _INK_SPACING = 0.4, 0.1
_DOT_WIDTH, _DOT_SPACING = 0.18, 0.34
_SQUARE_SIZE, _CURSOR_SIZE = 0.8, 1.25
_HELD_SIZE, _HELD_OFFSET = 44, (18, -38)
"""The tool's picture beside the finger, which would hide it. In design units."""


class Drawing:
    """While a stroke lasts, the renderer shows what it would do. `finish` gets the draft at its end."""

    def __init__(
        self,
        open_draft: OpenDraft,
        renderer: DraftRenderer,
        play: Callable[[str], None],
        finish: Callable[[Struct, Tool, Way], None],
    ) -> None:
        self._open_draft, self._renderer, self._play, self._finish = open_draft, renderer, play, finish
        self.tool = self._held = open_draft.needed_tool or open_draft.edits.tools[0]
        self.mirrored = open_draft.edits.has_mirror
        self.pointer: object = None
        self.stroke: FingerStroke | KeyStroke | None = None
        self.first_end: Cell | None = None
        """The first of two tapped squares that the tool will join."""
        self._cursor: Cell | None = None
        self._at = Vector2()
        self._still_seconds = 0.0
        self._applied: Way = ()
        self._result = open_draft.draft

    @property
    def cursor(self) -> Cell:
        if self._cursor is None or not self._renderer.has(self._cursor):
            self._cursor = cell_at(self._renderer.in_cells(self._renderer.area.center))
        return self._cursor

    @property
    def has_moved(self) -> bool:
        return isinstance(self.stroke, FingerStroke) and self.stroke.has_moved

    def cancel(self) -> None:
        self.first_end = None
        self._drop_stroke()

    def _drop_stroke(self) -> None:
        self.pointer = self.stroke = None
        self._applied = ()
        self._renderer.show(self._open_draft.draft)

    # A finger or the mouse

    def press(self, pointer: object, at: Vector2) -> None:
        """A finger that is drawing keeps the tool. One that only rests gives it up."""
        if not self.has_moved:
            self._drop_stroke()
            start = self._renderer.in_cells(at)
            self._take_tool(cell_at(start))
            self.pointer, self.stroke = pointer, FingerStroke(start, is_line=bool(self._held.ink))
            self.move(at)

    def move(self, at: Vector2) -> None:
        assert isinstance(self.stroke, FingerStroke)
        room = padded(self._renderer.area, round(self._renderer.camera.unit / 2))
        self._at = Vector2(min(max(at.x, room.left), room.right), min(max(at.y, room.top), room.bottom))
        self._still_seconds = 0.0
        self.stroke.move(self._renderer.in_cells(self._at))

    def lift(self) -> None:
        assert isinstance(self.stroke, FingerStroke)
        self._end(self.stroke.cells_if_lifted)

    # Keys or a pad

    def steer(self, way: Vector2) -> bool:
        """Move the cursor. Returns False if it leaves the board instead."""
        right, down = cell_at(-self._renderer.camera.direction(way) if self._renderer.camera.turned else way)
        cell = self.cursor[0] + right, self.cursor[1] + down
        if not self._renderer.has(cell):
            return self.stroke is not None
        self._cursor = cell
        if isinstance(self.stroke, KeyStroke):
            self.stroke.step(cell)
        return True

    def confirm(self) -> None:
        """Begin a stroke or end it. A stamp needs no stroke, unless it picks something up."""
        if isinstance(self.stroke, KeyStroke):
            self._end(self.stroke.cells)
            return
        self._drop_stroke()
        picks_up = self._take_tool(self.cursor)
        self.stroke = KeyStroke(self.cursor, is_line=bool(self._held.ink))
        if not (self._held.ink or picks_up):
            self._end(self.stroke.cells)

    # For both

    def preview(self, seconds: float) -> None:
        """Once a frame is enough, however many events have moved the stroke."""
        if not self.stroke:
            return
        cells = self.stroke.cells
        self._still_seconds += seconds
        if isinstance(self.stroke, FingerStroke) and self._still_seconds > _SECONDS_TO_REST:
            cells = self.stroke.cells_if_lifted
        if cells == self._applied:
            return
        before, self._applied = self._result if self._applied else self._open_draft.draft, cells
        self._result = self._apply(self._applied)
        self._renderer.show(self._result)
        if self._result != before and len(self._applied) > 1:
            self._play("tap")

    def draw(self, surface: Surface, screen: Screen, *, with_cursor: bool) -> None:
        unit = self._renderer.camera.unit
        at = self._at if isinstance(self.stroke, FingerStroke) else self._renderer.point(self.cursor)
        if self.stroke and self._held.ink:
            self._draw_ink(surface, self._applied, self._held.ink, at)
        if with_cursor:
            art.put(surface, disc(_CURSOR_SIZE * unit + screen.px(4), None, theme.WHITE, screen.px(7)), at)
            art.put(surface, disc(_CURSOR_SIZE * unit, None, theme.FOCUS, screen.px(3)), at)
        if self.first_end and not self.has_moved:
            first = self._renderer.point(self.first_end)
            art.put(surface, disc(_CURSOR_SIZE * unit, None, self.tool.ink, screen.px(5)), first)
            draw_held(surface, screen, self.tool, first)
        if self.stroke:
            draw_held(surface, screen, self._held, at)

    def _draw_ink(self, surface: Surface, cells: Way, ink: str, tip: Vector2) -> None:
        """Squares that the picture does not have yet are sketched. A stroke that makes none is dotted."""
        renderer, edits, unit = self._renderer, self._open_draft.edits, self._renderer.camera.unit
        painted, made = set(edits.cells(renderer.shown)), set(edits.cells(self._result))
        lines = [
            (renderer.point(a), renderer.point(b), b in made) for a, b in pairwise(cells) if b not in painted
        ]
        lines += [(renderer.point(last), tip, False) for last in cells[-1:]]
        for start, end, is_made in lines:
            width, spacing = (_INK_WIDTH, _INK_SPACING) if is_made else (_DOT_WIDTH, _DOT_SPACING)
            blob = disc(width * unit, ink) if is_made else disc(width * unit + 2, ink, theme.INK, 1)
            count = round(start.distance_to(end) / unit / spacing)
            for index in range(count):
                art.put(surface, blob, end.lerp(start, index / count))
        for cell in (made - painted).intersection(cells):
            art.put(surface, disc(_SQUARE_SIZE * unit, theme.PAPER, ink, unit / 16), renderer.point(cell))

    def _take_tool(self, cell: Cell) -> bool:
        """Returns whether there is something to pick up. A stamp then gives way to that thing's tool."""
        under = self._open_draft.edits.tool_at(self._open_draft.draft, cell)
        self._held = under if under and not self.tool.ink else self.tool
        return under is not None

    def _apply(self, cells: Way) -> Struct:
        tool = self._held if len(cells) > 1 else self.tool
        result: Struct = self._open_draft.edits.apply(
            self._open_draft.draft, tool, cells, mirrored=self.mirrored
        )
        return result

    def _end(self, cells: Way) -> None:
        self.pointer = self.stroke = None
        self._applied = ()
        edits, draft, first = self._open_draft.edits, self._open_draft.draft, self.first_end
        self.first_end = None
        if len(cells) == 1 and (end := nearest(cells[0], edits.link_ends(draft, self.tool), 1)):
            if first is None or first == end:  # A second tap on the same square lets go of it.
                self.first_end = None if first else end
                self._play("pick")
                return
            cells = edits.link(draft, first, end) or cells
        self._finish(self._apply(cells), self._held if len(cells) > 1 else self.tool, cells)


def draw_held(surface: Surface, screen: Screen, tool: Tool, finger: Vector2) -> None:
    at = finger + Vector2(_HELD_OFFSET) * screen.scale
    art.put(surface, disc(1.25 * screen.px(_HELD_SIZE), theme.PAPER, theme.LINE, screen.px(2)), at)
    art.put(surface, art.picture(tool.picture, screen.px(_HELD_SIZE)), at)
