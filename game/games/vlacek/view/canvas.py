"""A railway in the editor."""

from collections.abc import Iterator
from functools import cached_property

from pygame import FRect, Surface

from game.games.vlacek.board import ARROW
from game.games.vlacek.edits import VlacekDraft, VlacekEdits
from game.games.vlacek.view.layout import TakenGround, VlacekLayout
from game.games.vlacek.view.scenery import MEADOW, Planted, painting_scenery
from game.games.vlacek.view.scenery_reactions import Wildlife
from game.games.vlacek.view.tracks import TrackPainter
from game.ui.board.camera import Camera
from game.ui.board.editor_canvas import Canvas
from game.ui.drawing import art

_CLEARING = 4.5
"""The radius of the open meadow that invites the first stroke."""
_HUT_SIZE = 1.8


class VlacekCanvas(Canvas[VlacekDraft]):
    least_room = (15, 11)
    turns_upright = True

    @cached_property
    def _layout(self) -> VlacekLayout | None:
        """Rails need a square beyond the arrow."""
        has_rails = len(self.draft.line) > ARROW + 1
        return VlacekLayout(VlacekEdits().board_of(self.draft, "")) if has_rails else None

    @property
    def bounds(self) -> FRect | None:
        if self._layout:
            return self._layout.bounds
        return FRect(self.draft.line[0], (0, 0)).inflate(3, 3) if self.draft.line else None

    def paint_table(self, surface: Surface) -> None:
        surface.fill(MEADOW)

    def paint(self, surface: Surface, camera: Camera) -> Iterator[None]:
        layout = self._layout
        yield
        if layout is None:
            yield from self._paint_beginning(surface, camera)
            return
        planted: list[Planted] = []
        yield from painting_scenery(surface, camera, layout.ground, planted)
        yield from TrackPainter(surface, camera, layout).painting(self.roster)
        wildlife = Wildlife(layout)
        wildlife.settle(planted)
        wildlife.draw(surface, camera)

    def _paint_beginning(self, surface: Surface, camera: Camera) -> Iterator[None]:
        ground, line = TakenGround(), self.draft.line
        ground.take(camera.board_point(camera.rect.center), _CLEARING)
        for cell in line:
            ground.take(self.spot(cell), _HUT_SIZE / 2)
        yield from painting_scenery(surface, camera, ground, [])
        for cell, (name, size) in zip(line, (("vlacek/station", _HUT_SIZE), ("vlacek/pad", 1)), strict=False):
            art.put(surface, art.picture(name, size * camera.unit), camera.point(cell))
