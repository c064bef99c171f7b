"""A Mensch board in the editor."""

from collections.abc import Iterator
from functools import cached_property

from msgspec import structs
from pygame import FRect, Surface

from game.board_files.editing.tracks import closed, is_loop
from game.board_files.squares import NO_SQUARE
from game.games.mensch.draft import MenschDraft
from game.games.mensch.view import scenery, squares
from game.games.mensch.view.layout import MenschLayout
from game.ui.board.camera import Camera
from game.ui.board.editor_canvas import Canvas
from game.ui.drawing import art, shapes

_ROUGH = "#A2C194"
"""The grass round the room to draw in."""


class MenschCanvas(Canvas[MenschDraft]):
    least_room = (14, 13)

    @cached_property
    def _layout(self) -> MenschLayout | None:
        return MenschLayout(self.draft.as_board("")) if self.draft.track else None

    @property
    def bounds(self) -> FRect | None:
        return self._layout.bounds if self._layout else None

    @property
    def is_growing(self) -> bool:
        return not is_loop(self.draft.track)

    def paint_table(self, surface: Surface) -> None:
        surface.fill(_ROUGH)

    def paint_ground(self, surface: Surface, camera: Camera) -> Iterator[None]:
        shapes.plate(surface, camera.rect, scenery.LAWN, 0.4 * camera.unit)
        yield

    def paint(self, surface: Surface, camera: Camera) -> Iterator[None]:
        draft, layout, colours = self.draft, self._layout, tuple(map(squares.faded, self.roster.colours))
        if layout is None:
            return
        yield
        # The layout has houses only for the seats that have a start.
        housed = tuple(colour for colour, start in zip(colours, draft.starts, strict=True) if start)
        yield from scenery.painting_houses(surface, camera, layout, housed)
        yield from scenery.painting_ways(surface, camera, layout, closed(draft.track))
        if is_loop(draft.track):  # Until then the plants would jump about with every square.
            yield from scenery.painting_ornaments(surface, camera, layout)
        starts = tuple(draft.track.index(it) if it else NO_SQUARE for it in draft.starts)
        board = structs.replace(layout.board, starts=starts)
        for place, cell in enumerate(board.cells):
            art.put(surface, squares.square(board, place, colours, camera.unit), camera.point(cell))
            yield
