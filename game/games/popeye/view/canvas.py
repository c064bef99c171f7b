"""A set of coasters in the editor, laid out in the order of its file."""

from collections.abc import Iterator
from functools import cached_property

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.games.popeye.board import BRUTUS_MARK, CADDY, OLIVIA_MARK
from game.games.popeye.edits import PopeyeDraft, PopeyeEdits
from game.games.popeye.view import coasters, scenery
from game.games.popeye.view.layout import PopeyeLayout
from game.ui.board.camera import Camera
from game.ui.board.editor_canvas import Canvas
from game.ui.drawing import art

_FIGURES = {OLIVIA_MARK: "popeye/olivia", BRUTUS_MARK: "popeye/brutus", CADDY: "popeye/cart"}


class PopeyeCanvas(Canvas[PopeyeDraft]):
    @cached_property
    def _layout(self) -> PopeyeLayout:
        return PopeyeLayout(PopeyeEdits().board_of(self.draft, ""))

    @property
    def bounds(self) -> FRect:
        return self._layout.bounds

    def spot(self, cell: Point) -> Vector2:
        return Vector2(self._layout.along(round(cell[0])), self._layout.along(round(cell[1])))

    def in_cells(self, spot: Vector2) -> Vector2:
        return Vector2(self._layout.index(spot.x), self._layout.index(spot.y))

    def paint_table(self, surface: Surface) -> None:
        surface.fill(scenery.SEA)

    def paint(self, surface: Surface, camera: Camera) -> Iterator[None]:
        scenery.paint_beach(surface, camera)
        for number, corner in enumerate(self.draft.corners()):
            rows, middle = self.draft.coaster_at(corner), camera.point(self._layout.middle(number))
            art.put(surface, coasters.face(rows, camera.unit), middle)
            coasters.number_greens(surface, rows, middle, camera.unit)
            yield
        for cell, mark in self.draft.marks().items():
            if mark in _FIGURES:
                art.put(surface, art.picture(_FIGURES[mark], camera.unit), camera.point(self.spot(cell)))
                yield
