"""The pub's table, with a gull and what was left lying there. Each of them answers a touch."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect, Surface, Vector2

from game.ui.board import motions
from game.ui.board.beat import Beat
from game.ui.board.camera import Camera
from game.ui.board.motions import Motion
from game.ui.board.offer import Spot
from game.ui.board.pose import Body, Pose, draw_piece
from game.ui.drawing import art
from game.ui.drawing.wood import paint_wood

_SMALLEST, _LARGEST = 0.07, 0.22
"""The room of a prop, as shares of the window's shorter side. Where there is less, the table stays bare."""
_FILL = 0.94
_ANSWER_SECONDS = 0.9
_FLAPS = 4


@dataclass(frozen=True)
class _Prop:
    """Sizes and offsets are shares of the prop's room."""

    picture: str
    size: float
    motion: Motion
    sound: str
    offset: Spot = (0, 0)
    base: str | None = None
    """What lies still beneath it."""
    stirred: str | None = None
    """A picture that takes turns with the usual one while it answers."""


def _flutter(pose: Pose, t: float) -> Pose:
    return motions.wobble(motions.hop(pose, t, 0.3), t, 12, swings=2)


def _spin(pose: Pose, t: float) -> Pose:
    return replace(pose, lean=720 * (1 - (1 - t) ** 3) % 360)


_PROPS = (
    _Prop("chart", 1.0, partial(motions.wobble, degrees=14, swings=3), "shuffle"),
    _Prop("needle", 0.5, _spin, "turntable", (-0.01, 0.02), base="compass"),
    _Prop("gull", 0.8, _flutter, "gull", (0.02, -0.12), base="rope", stirred="gull_calling"),
    _Prop("cocoa", 0.92, partial(motions.jiggle, depth=0.14, swings=3), "splash"),
)
_BASE_SIZE = 0.9


class Scenery:
    def __init__(self) -> None:
        self._rooms: dict[_Prop, Rect] = {}
        self._answering: tuple[_Prop, float] | None = None

    def paint(self, surface: Surface, course: Rect, covered: Sequence[Rect]) -> None:
        """Paint the table, and find each prop a place that is not `covered`."""
        paint_wood(surface, tone="pub")
        self._rooms, shorter = {}, min(surface.size)
        for prop, corner in zip(_PROPS, _corners(surface.get_rect(), course), strict=True):
            free = _largest_gap(corner, covered)
            side = _FILL * min(*free.size, _LARGEST * shorter)
            if side >= _SMALLEST * shorter:
                self._rooms[prop] = Rect(0, 0, side, side).move_to(center=free.center)
        for prop, room in self._rooms.items():
            if prop.base:
                art.put(surface, _picture(prop.base, _BASE_SIZE * room.width), room.center)
            for name in filter(None, (prop.picture, prop.stirred)):
                _picture(name, prop.size * room.width)

    def draw(self, surface: Surface, camera: Camera) -> None:
        for prop, room in self._rooms.items():
            x, y = camera.board_point(room.center + Vector2(prop.offset) * room.width)
            pose, name = Pose((x, y)), prop.picture
            if self._answering and self._answering[0] is prop:
                t = self._answering[1]
                pose = prop.motion(pose, t)
                name = prop.stirred if prop.stirred and math.sin(math.tau * _FLAPS * t) > -0.5 else name
            draw_piece(surface, camera, _picture(name, prop.size * room.width), pose, Body())

    def scenery_reaction(self, pixel: Vector2) -> Iterator[Beat] | None:
        prop = next((prop for prop, room in self._rooms.items() if room.collidepoint(pixel)), None)
        if not prop:
            return None

        def tick(t: float) -> None:
            self._answering = (prop, t) if t < 1 else None

        return iter([Beat(_ANSWER_SECONDS, tick, prop.sound)])


def _picture(name: str, size: float) -> Surface:
    return art.picture(f"popeye/props/{name}", size)


def _corners(window: Rect, course: Rect) -> list[Rect]:
    """The halves of the two strips beside the course."""
    width, height = window.size
    if width >= height:
        strips = ((0, course.left), (course.right, width - course.right))
        return [Rect(x, y, depth, height // 2) for x, depth in strips for y in (0, height // 2)]
    strips = ((0, course.top), (course.bottom, height - course.bottom))
    return [Rect(x, y, width // 2, depth) for y, depth in strips for x in (0, width // 2)]


def _largest_gap(area: Rect, covered: Sequence[Rect]) -> Rect:
    """The part of `area` that has room for the largest square."""
    if area.width <= 0 or area.height <= 0 or (index := area.collidelist(list(covered))) < 0:
        return area
    cover = covered[index].clip(area)
    sides = (
        Rect(area.topleft, (area.width, cover.top - area.top)),
        Rect(area.topleft, (cover.left - area.left, area.height)),
        Rect(area.left, cover.bottom, area.width, area.bottom - cover.bottom),
        Rect(cover.right, area.top, area.right - cover.right, area.height),
    )
    return max((_largest_gap(it, covered) for it in sides), key=lambda it: min(it.size))
