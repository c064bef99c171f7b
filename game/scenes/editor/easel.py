"""The draft's picture, and where it lies in the window.

A picture takes several frames' time to paint. So the next one is painted out of sight, a slice in each
frame, while the last one stays on the screen.
"""

import time
from collections.abc import Iterator
from itertools import product

from msgspec import Struct
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.engine.rules import SEATS
from game.files.grid import Cell
from game.ui import art
from game.ui.cache import sprite
from game.ui.camera import Camera
from game.ui.canvas import Canvas, paint_at_once
from game.ui.roster import Roster
from game.ui.shapes import disc
from game.ui.theme import PLAYER_COLOURS

_SLICE_SECONDS = 0.003
_MARGIN = 0.3
"""How far a board keeps from the edge at first, and may later reach over it. In board units."""
_ROOM_TO_GROW = 0.8
_WORTH_ZOOMING_IN = 1.35
_DOT, _DOT_SIZE, _CLOSEST_DOTS = "#2C4A1E50", 0.13, 10

ROSTER = Roster(tuple(PLAYER_COLOURS.values())[: len(SEATS)], dict.fromkeys(SEATS, ""), frozenset())


@sprite
def draft_picture(canvas_type: type[Canvas[Struct]], draft: Struct, size: tuple[int, int]) -> Surface:
    easel, picture = Easel(canvas_type, draft), Surface(size).convert()
    easel.place(picture.get_rect())
    easel.draw(picture)
    return picture


class Easel:
    camera: Camera

    def __init__(self, canvas_type: type[Canvas[Struct]], draft: Struct) -> None:
        self._canvas_type = canvas_type
        self._wanted = self._shown = canvas_type(draft, ROSTER)
        self.area = Rect()
        self._bounds = self._wanted.bounds
        self._surfaces: tuple[Surface, Surface, Surface] | None = None
        """The bare ground, the picture on the screen, and the one that is being painted."""
        self._painting: Iterator[None] | None = None

    @property
    def shown(self) -> Struct:
        """The draft whose picture is on the screen."""
        draft: Struct = self._shown.draft
        return draft

    @property
    def is_behind(self) -> bool:
        return self._shown is not self._wanted or self._painting is not None

    def point(self, cell: Point) -> Vector2:
        return self.camera.point(self._wanted.spot(cell))

    def in_cells(self, pixel: Point) -> Vector2:
        return self._wanted.in_cells(self.camera.board_point(pixel))

    def has(self, cell: Cell) -> bool:
        """Whether the cell lies in the room to draw in."""
        return self.camera.rect.collidepoint(self.point(cell))

    def place(self, area: Rect) -> None:
        if area != self.area:
            self.area = area
            room = self._room()
            self._look_at(room, turned=self._wanted.turns_upright and (room.w > room.h) != (area.w > area.h))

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

    def work(self) -> bool:
        """Paint for one frame's share of time. Returns whether a new picture is ready."""
        if not self.is_behind or not self._surfaces:
            return False
        self._painting = self._painting or self._paint(self._wanted)
        deadline = time.perf_counter() + _SLICE_SECONDS
        for _step in self._painting:
            if time.perf_counter() > deadline:
                return False
        self._painting = None
        return True

    def draw(self, surface: Surface) -> None:
        if not self._surfaces or self._surfaces[0].size != surface.size:
            ground = Surface(surface.size, 0, surface)
            self._wanted.paint_ground(ground, self.camera)
            self._paint_dots(ground)
            self._surfaces, self._painting = (ground, ground.copy(), ground.copy()), None
            paint_at_once(self._paint(self._wanted))
        surface.blit(self._surfaces[1])

    def _paint(self, canvas: Canvas[Struct]) -> Iterator[None]:
        assert self._surfaces
        ground, front, back = self._surfaces
        back.blit(ground)
        yield
        yield from canvas.paint(back, self.camera)
        self._surfaces, self._shown = (ground, back, front), canvas

    def _paint_dots(self, ground: Surface) -> None:
        """Squared paper shows where squares can go."""
        if self._wanted.least_room and self.camera.unit >= _CLOSEST_DOTS:
            dot, seen = disc(_DOT_SIZE * self.camera.unit, _DOT), Rect(self._seen).inflate(2, 2)
            for cell in product(range(seen.left, seen.right), range(seen.top, seen.bottom)):
                if self._seen.inflate(-1, -1).collidepoint(cell):
                    art.put(ground, dot, self.point(cell))

    def _room(self) -> FRect:
        bounds, least = self._wanted.bounds or FRect(), self._wanted.least_room
        if not least:
            return bounds
        room = bounds.inflate(2 * _MARGIN, 2 * _MARGIN)
        width, height = least if room.w >= room.h else least[::-1]
        return room.inflate(max(0, width - room.w), max(0, height - room.h))

    def _look_at(self, room: FRect, *, turned: bool) -> None:
        if self._wanted.least_room:  # Squared paper fills the whole area.
            unit = Camera(room, self.area, turned=turned).unit
            size = Vector2(self.area.size[::-1] if turned else self.area.size) / unit
            room = FRect((0, 0), size).move_to(center=room.center)
        self._seen, self.camera = room, Camera(room, self.area, turned=turned)
        self._surfaces = self._painting = None
