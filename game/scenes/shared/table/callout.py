"""A picture with a few words that stands beside a thing on the board and points at it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import text
from game.ui.board.caption import Caption
from game.ui.board.offer import Spot
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.layout import Screen, cut_left, cut_top, padded
from game.ui.drawing.shapes import disc, plate
from game.ui.drawing.theme import PlayerColour

# In design units. The narrow shapes fit into the strips beside the board.
_SHAPES = ((156, 192), (300, 104))
_SMALL_SHAPES = ((140, 150), (236, 76))
_TAIL, _GAP, _GRID, _DOT_PITCH = 12, 14, 12, 13
_DETOUR_FOR_A_SQUARE, _DETOUR_FOR_A_FULL_SIZE = 36, 240
"""How much further away it would rather stand than cover something of use, or be small."""


@dataclass(frozen=True)
class Callout:
    caption: Caption
    spot: Spot
    route: tuple[Spot, ...] = ()
    """A way that the words speak of, which must stay in sight."""
    reader: int | None = None
    """The seat that it speaks to, if not the one whose card is open."""


@dataclass(frozen=True)
class Surroundings:
    """What a callout finds on the screen."""

    screen: Screen
    quarters: int
    """The quarter turns that face its reader."""
    thing: Rect
    forbidden: Sequence[Rect]
    """What it never covers, besides the thing."""
    avoided: Sequence[Rect]
    """What it covers only to stay near the thing."""


class Callouts:
    """The one callout that is on show, if any."""

    def __init__(self) -> None:
        self.current: Callout | None = None
        self._placed: tuple[Surroundings, Rect | None] | None = None

    @property
    def words(self) -> str:
        return self.current.caption.text if self.current else ""

    @property
    def place(self) -> Rect | None:
        """Where it is on the screen. In a window without room for it, it is only heard."""
        return self._placed[1] if self.current and self._placed else None

    def covers(self, at: Vector2) -> bool:
        return bool(self.place and self.place.collidepoint(at))

    def place_for(self, around: Surroundings) -> Rect | None:
        if not self._placed or self._placed[0] != around:
            self._placed = around, _find_place(around)
        return self._placed[1]

    def draw(self, surface: Surface, around: Surroundings, colour: PlayerColour) -> None:
        if self.current and (place := self.place_for(around)):
            _draw(surface, self.current.caption, place, around, colour)


def _find_place(around: Surroundings) -> Rect | None:
    """The best place that covers nothing forbidden, if there is one."""
    px, thing = around.screen.px, Vector2(around.thing.center)
    blocked = [*around.forbidden, around.thing.inflate(2 * px(_GAP), 2 * px(_GAP))]
    per_square = px(_DETOUR_FOR_A_SQUARE)

    def cost(place: Rect) -> float:
        distance = 0.8 * thing.distance_to(_nearest_point(place, thing)) + 0.2 * thing.distance_to(
            place.center
        )
        return distance + per_square * len(place.collidelistall(around.avoided))

    choices = []
    for shapes, penalty in ((_SHAPES, 0), (_SMALL_SHAPES, px(_DETOUR_FOR_A_FULL_SIZE))):
        free = (it for shape in shapes for it in _places(shape, around) if it.collidelist(blocked) < 0)
        if best := min(free, key=cost, default=None):
            choices.append((cost(best) + penalty, best))
    return min(choices, key=lambda it: it[0])[1] if choices else None


def _places(shape: tuple[int, int], around: Surroundings) -> Iterator[Rect]:
    px = around.screen.px
    width, height = map(px, shape[::-1] if around.quarters % 2 else shape)
    room = padded(around.screen.rect, px(4))
    lefts = (*range(room.left, room.right - width, px(_GRID)), room.right - width)
    tops = (*range(room.top, room.bottom - height, px(_GRID)), room.bottom - height)
    return (Rect(left, top, width, height) for left in lefts for top in tops)


def _nearest_point(rect: Rect, point: Vector2) -> Vector2:
    return Vector2(min(max(point.x, rect.left), rect.right), min(max(point.y, rect.top), rect.bottom))


def _draw(
    surface: Surface, caption: Caption, place: Rect, around: Surroundings, colour: PlayerColour
) -> None:
    """Where it has to stand off, dots lead from its tail to the thing. They skip whatever is of use."""
    px, thing = around.screen.px, Vector2(around.thing.center)
    foot = _nearest_point(padded(place, px(_TAIL + 4)), thing)
    way = (thing - foot).normalize()
    end = thing - way * around.thing.width / 2
    length = (end - foot).dot(way)
    is_near = length < px(6 * _TAIL)
    tip = end if is_near else foot + way * px(3.2 * _TAIL)
    if not is_near:
        for along in range(round(length) - px(_DOT_PITCH + 6), px(3.4 * _TAIL), -px(_DOT_PITCH)):
            dot = foot + way * along
            if not any(it.collidepoint(dot) for it in (*around.forbidden, *around.avoided)):
                art.put(surface, disc(px(9), theme.ACCENT, theme.WHITE, px(2)), dot)
        _wedge(surface, end - way * px(16), end, px(10), px(2))
    _wedge(surface, foot, tip, px(_TAIL + 3), px(2))
    surface.blit(_body(caption, place.size, around.screen, around.quarters, colour), place)


def _wedge(surface: Surface, foot: Vector2, tip: Vector2, half_width: int, rim: int) -> None:
    side = (tip - foot).normalize().rotate(90) * half_width
    corners = (tip, foot + side, foot - side)
    pygame.draw.polygon(surface, theme.ACCENT, corners)
    pygame.draw.polygon(surface, theme.WHITE, corners, rim)
    pygame.draw.aalines(surface, theme.WHITE, True, corners)


@sprite
def _body(
    caption: Caption, size: tuple[int, int], screen: Screen, quarters: int, colour: PlayerColour
) -> Surface:
    px = screen.px
    image = Surface(size[::-1] if quarters % 2 else size, pygame.SRCALPHA)
    plate(image, image.get_rect(), theme.PAPER, px(14))
    plate(image, image.get_rect(), theme.ACCENT, px(14), px(3))
    room = padded(image.get_rect(), px(8))
    if room.width > room.height:
        picture = cut_left(room, room.height * 4 // 3, px(6))
    else:
        picture = cut_top(room, room.height * 11 // 20, px(2))
    art.put(image, art.fitted(caption.picture, picture.size, colour), picture.center)
    art.put(image, text.block(caption.text, room.size, screen.type_size(16), bold=True), room.center)
    return art.for_fast_blits(art.turned(image, quarters))
