"""The draft's picture, and where it lies in the window.

A picture takes several frames' time to paint. So the next one is painted out of sight, a slice in each
frame, while the last one stays on the screen. That holds for a move of the camera too.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

from msgspec import Struct
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.board_files.grid import Cell
from game.computer.slices import Job
from game.engine.rules import SEATS
from game.ui.board.camera import Camera, is_better_turned
from game.ui.board.editor_canvas import Canvas, paint_at_once
from game.ui.board.roster import Roster
from game.ui.drawing import art
from game.ui.drawing.cache import sprite
from game.ui.drawing.shapes import disc
from game.ui.drawing.surfaces import opaque
from game.ui.drawing.theme import PLAYER_COLOURS

_MOST_FRAMES_PASSED = 3
"""A mouse can ask for every frame to be drawn, and the picture must still get on."""
_MARGIN = 0.3
"""How far a board keeps from the edge at first, and may later reach over it. In board units."""
_ROOM_TO_GROW = 0.8
_WORTH_ZOOMING_IN = 1.35
_DOT, _DOT_SIZE, _CLOSEST_DOTS = "#2C4A1E50", 0.13, 10

ROSTER = Roster(tuple(PLAYER_COLOURS.values())[: len(SEATS)], dict.fromkeys(SEATS, ""), frozenset())


@sprite
def draft_picture(canvas_type: type[Canvas[Struct]], draft: Struct, size: tuple[int, int]) -> Surface:
    renderer, picture = DraftRenderer(canvas_type, draft), opaque(size)
    renderer.place(picture.get_rect())
    return renderer.picture_for(picture)


@dataclass
class _Layers:
    """Each is as large as the window."""

    table: Surface
    ground: Surface
    """The table, with the room to draw in."""
    front: Surface
    """The picture on the screen."""
    back: Surface
    """The one that is being painted."""
    ground_camera: Camera | None = None
    front_camera: Camera | None = None


class DraftRenderer:
    camera: Camera

    def __init__(self, canvas_type: type[Canvas[Struct]], draft: Struct) -> None:
        self._canvas_type = canvas_type
        self._wanted = self._shown = canvas_type(draft, ROSTER)
        self.area = Rect()
        self._bounds = self._wanted.bounds
        self._layers: _Layers | None = None
        self._painting: Job[Canvas[Struct]] | None = None
        self._frames_passed = 0

    @property
    def shown(self) -> Struct:
        """The draft whose picture is on the screen."""
        draft: Struct = self._shown.draft
        return draft

    @property
    def is_behind(self) -> bool:
        return self._shown is not self._wanted or self._painting is not None or self.is_moving

    @property
    def is_moving(self) -> bool:
        """Whether the camera has moved since the picture on the screen was painted."""
        return self._layers is not None and self._layers.front_camera is not self.camera

    def point(self, cell: Point) -> Vector2:
        return self.camera.point(self._wanted.spot(cell))

    def in_cells(self, pixel: Point) -> Vector2:
        return self._wanted.in_cells(self.camera.board_point(pixel))

    def has(self, cell: Cell) -> bool:
        """Whether the cell lies in the room to draw in."""
        return self.camera.rect.collidepoint(self.point(cell))

    def place(self, area: Rect, *, portrait: bool = False) -> None:
        if area != self.area:
            self.area = area
            canvas, room = self._wanted, self._room()
            self._look_at(
                room,
                turned=canvas.turns_upright
                and is_better_turned(canvas.bounds or room, area, portrait=portrait),
            )

    def show(self, draft: Struct) -> None:
        if draft != self._wanted.draft:
            self._wanted = self._canvas_type(draft, ROSTER)

    def keep_in_view(self) -> None:
        """Move the camera only if it must, so that a board holds still while somebody works on it."""
        canvas, bounds = self._wanted, self._wanted.bounds
        if not bounds or bounds == self._bounds:
            return
        self._bounds = bounds
        # A track's end always needs a free cell beyond it, or it could not be drawn on.
        margin = _ROOM_TO_GROW if canvas.is_growing else -_MARGIN
        needed = bounds.inflate(2 * margin, 2 * margin)
        if not canvas.least_room:
            self.fit()
        elif not self._seen.contains(needed):
            # Whoever is still drawing keeps all the room that they had.
            wider = self._seen.union(needed.inflate(_ROOM_TO_GROW, _ROOM_TO_GROW))
            self._look_at(wider if canvas.is_growing else self._room(), turned=self.camera.turned)

    def zoom_in_if_small(self) -> None:
        if (
            Camera(self._room(), self.area, turned=self.camera.turned).unit
            > _WORTH_ZOOMING_IN * self.camera.unit
        ):
            self.fit()

    def fit(self) -> None:
        self._look_at(self._room(), turned=self.camera.turned)

    def work(self, *, is_frame_taken: bool) -> bool:
        """Paint a slice, but seldom in a frame that will be drawn. True if there is a new picture to draw."""
        if not self.is_behind or not self._layers:
            return False
        self._painting = self._painting or Job(self._paint(self._layers, self._wanted))
        if self._painting.result:
            self._bring_forward(self._layers, self._painting.result)
            return True
        self._frames_passed += 1
        if not is_frame_taken or self._frames_passed > _MOST_FRAMES_PASSED:
            self._frames_passed = 0
            self._painting.work()
        return False

    def picture_for(self, window: Surface) -> Surface:
        """The latest that is finished. The first for a window of this size is painted at once."""
        if not self._layers or self._layers.table.size != window.size:
            blank = partial(opaque, window.size)
            self._layers = _Layers(blank(), blank(), blank(), blank())
            self._wanted.paint_table(self._layers.table)
            paint_at_once(self._paint(self._layers, self._wanted))
            self._bring_forward(self._layers, self._wanted)
        return self._layers.front

    def _bring_forward(self, layers: _Layers, canvas: Canvas[Struct]) -> None:
        layers.front, layers.back, layers.front_camera = layers.back, layers.front, self.camera
        self._shown, self._painting = canvas, None

    def _paint(self, layers: _Layers, canvas: Canvas[Struct]) -> Generator[None, None, Canvas[Struct]]:
        if layers.ground_camera is not self.camera:
            layers.ground.blit(layers.table)
            yield
            yield from canvas.paint_ground(layers.ground, self.camera)
            yield from self._paint_dots(layers.ground)
            layers.ground_camera = self.camera
        layers.back.blit(layers.ground)
        yield
        yield from canvas.paint(layers.back, self.camera)
        return canvas

    def _paint_dots(self, ground: Surface) -> Iterator[None]:
        """Squared paper shows where squares can go."""
        if self._wanted.least_room and self.camera.unit >= _CLOSEST_DOTS:
            dot, seen = disc(_DOT_SIZE * self.camera.unit, _DOT), Rect(self._seen).inflate(2, 2)
            for cell in product(range(seen.left, seen.right), range(seen.top, seen.bottom)):
                if self._seen.inflate(-1, -1).collidepoint(cell):
                    art.put(ground, dot, self.point(cell))
                    yield

    def _room(self) -> FRect:
        bounds, least = self._wanted.bounds or FRect(), self._wanted.least_room
        if not least:
            return bounds
        room = bounds.inflate(2 * _MARGIN, 2 * _MARGIN)
        width, height = least
        return room.inflate(max(0, width - room.w), max(0, height - room.h))

    def _look_at(self, room: FRect, *, turned: bool) -> None:
        if self._wanted.least_room:  # Squared paper fills the whole area.
            unit = Camera(room, self.area, turned=turned).unit
            size = Vector2(self.area.size[::-1] if turned else self.area.size) / unit
            room = FRect((0, 0), size).move_to(center=room.center)
        self._seen, self.camera = room, Camera(room, self.area, turned=turned)
        self._painting = None
