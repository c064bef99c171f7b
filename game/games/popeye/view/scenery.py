"""The course is an island in a quiet sea. A boat and a whale swim there, and answer a touch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import BLEND_RGBA_MULT, Rect, Surface, Vector2

from game.games.popeye.view.coasters import SAND
from game.ui.board import motions
from game.ui.board.beat import Beat
from game.ui.board.camera import Camera
from game.ui.board.motions import Motion
from game.ui.board.pose import Body, Pose, draw_piece
from game.ui.drawing import art, shapes
from game.ui.drawing.cache import sprite

SEA, _SHALLOWS = "#B4D3DC", "#C6DFE4"
# In board units.
_BEACH_RADIUS, _SHALLOWS_WIDTH, _LARGEST_SWIMMER = 0.4, 0.16, 0.9
_SMALLEST_SWIMMER = 0.05
"""As a share of the window's shorter side. Where there is less room, the sea stays empty."""
_FILL = 0.7
_SWIMMER_ALPHA = 150
_ANSWER_SECONDS = 0.9


@dataclass(frozen=True)
class _Swimmer:
    picture: str
    motion: Motion
    sound: str


def _leap(pose: Pose, t: float) -> Pose:
    return motions.wobble(motions.hop(pose, t, 0.4), t, 16, swings=1)


_SWIMMERS = (
    _Swimmer("popeye/prints/boat", partial(motions.wobble, degrees=18, swings=3), "gull"),
    _Swimmer("popeye/prints/whale", _leap, "splash"),
)


def paint_beach(surface: Surface, camera: Camera) -> None:
    unit, width = camera.unit, _SHALLOWS_WIDTH * camera.unit
    shapes.plate(surface, camera.rect.inflate(2 * width, 2 * width), _SHALLOWS, _BEACH_RADIUS * unit + width)
    shapes.plate(surface, camera.rect, SAND, _BEACH_RADIUS * unit)


class Scenery:
    def __init__(self) -> None:
        self._rooms: dict[_Swimmer, Rect] = {}
        self._answering: tuple[_Swimmer, float] | None = None

    def paint(self, surface: Surface, camera: Camera, covered: Sequence[Rect]) -> None:
        """Paint the sea and the beach, and find each swimmer a place that is not `covered`."""
        surface.fill(SEA)
        paint_beach(surface, camera)
        self._rooms = {}
        for swimmer, strip in zip(_SWIMMERS, _strips(surface.get_rect(), camera.rect), strict=True):
            free = _largest_gap(strip, covered)
            side = min(_FILL * min(free.size), _LARGEST_SWIMMER * camera.unit)
            if side >= _SMALLEST_SWIMMER * min(surface.size):
                self._rooms[swimmer] = Rect(0, 0, side, side).move_to(center=free.center)

    def draw(self, surface: Surface, camera: Camera) -> None:
        for swimmer, room in self._rooms.items():
            x, y = camera.board_point(Vector2(room.center))
            pose = Pose((x, y))
            if self._answering and self._answering[0] is swimmer:
                pose = swimmer.motion(pose, self._answering[1])
            draw_piece(surface, camera, _pale(swimmer.picture, room.width), pose, Body())

    def scenery_reaction(self, pixel: Vector2) -> Iterator[Beat] | None:
        swimmer = next((it for it, room in self._rooms.items() if room.collidepoint(pixel)), None)
        if not swimmer:
            return None

        def tick(t: float) -> None:
            self._answering = (swimmer, t) if t < 1 else None

        return iter([Beat(_ANSWER_SECONDS, tick, swimmer.sound)])


@sprite
def _pale(picture: str, size: int) -> Surface:
    image = art.picture(picture, size).copy()
    image.fill((255, 255, 255, _SWIMMER_ALPHA), special_flags=BLEND_RGBA_MULT)
    return image


def _strips(window: Rect, course: Rect) -> list[Rect]:
    """The sea on two opposite sides of the course."""
    width, height = window.size
    if width >= height:
        return [Rect(0, 0, course.left, height), Rect(course.right, 0, width - course.right, height)]
    return [Rect(0, 0, width, course.top), Rect(0, course.bottom, width, height - course.bottom)]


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
