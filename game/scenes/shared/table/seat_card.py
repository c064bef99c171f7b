"""The parts of a seat's card that always show: who plays there, how far they are, and their last turn."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import text
from game.ui.board.standing import Gauge
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.layout import Facing, Screen, cut_bottom, cut_left, cut_right, cut_top
from game.ui.drawing.shapes import disc, plate
from game.ui.drawing.theme import PlayerColour

# Heights in design units.
HEAD, GAUGE = 34, 28
_FACE, _EMBLEM = 30, 19


@dataclass(frozen=True)
class NamePlate:
    name: str
    colour: PlayerColour


@dataclass(frozen=True)
class CardHeader:
    who: NamePlate
    face: str
    gauge: Gauge
    is_ahead: bool


def put_on(surface: Surface, facing: Facing, image: Surface, own: tuple[float, float]) -> None:
    """Draw a picture at a point of a card's own, turned as the card is."""
    art.put(surface, art.turned(image, facing.quarters), facing.point(own))


def put_row(
    surface: Surface, facing: Facing, pictures: list[Surface], own: tuple[int, int], gap: int
) -> None:
    left = own[0] - (sum(it.width + gap for it in pictures) - gap) / 2
    for picture in pictures:
        put_on(surface, facing, picture, (left + picture.width / 2, own[1]))
        left += picture.width + gap


def closed_place(facing: Facing, screen: Screen) -> Facing:
    """A closed card keeps to the edge of the window."""
    own = facing.own_rect
    height = screen.px(HEAD + GAUGE + 6)
    ends = (facing.place(cut_top(Rect(own), height)), facing.place(cut_bottom(own, height)))
    return Facing(
        max(ends, key=lambda end: Vector2(end.center).distance_to(screen.rect.center)), facing.quarters
    )


def draw_closed(surface: Surface, facing: Facing, screen: Screen, header: CardHeader) -> None:
    facing = closed_place(facing, screen)
    room = facing.own_rect
    surface.blit(_closed_frame(room.size, facing.quarters, screen, header.who), facing.rect)
    draw_face(surface, facing, screen, header)
    cut_top(room, screen.px(HEAD))
    draw_gauge(surface, facing, cut_top(room, screen.px(GAUGE)), screen, header)


@sprite
def _closed_frame(size: tuple[int, int], quarters: int, screen: Screen, who: NamePlate) -> Surface:
    px = screen.px
    image = Surface(size, pygame.SRCALPHA)
    room = image.get_rect()
    plate(image, room, theme.PAPER, px(14))
    plate(image, room, who.colour.main, px(14), px(3))
    draw_name(image, cut_top(room, px(HEAD)).move(0, px(2)), screen, who, theme.INK)
    return art.for_fast_blits(art.turned(image, quarters))


def draw_name(image: Surface, room: Rect, screen: Screen, who: NamePlate, ink: theme.Colour) -> None:
    room = room.inflate(-screen.px(10), -screen.px(5))
    art.put(image, disc(screen.px(_FACE), theme.PAPER), _face_centre(screen))
    cut_left(room, screen.px(_FACE + 4))
    emblem = cut_right(room, screen.px(_EMBLEM), screen.px(1))
    art.put(image, disc(emblem.width, theme.PAPER), emblem.center)
    art.put(image, art.picture(who.colour.emblem, emblem.width * 0.78, who.colour), emblem.center)
    name = text.block(who.name, room.size, screen.type_size(18), ink, bold=True, centred=False)
    image.blit(name, name.get_rect(midleft=room.midleft))


def draw_face(surface: Surface, facing: Facing, screen: Screen, header: CardHeader) -> None:
    """It is no part of the card's frame, which a change of mood would otherwise have painted again."""
    face = art.picture(header.face, screen.px(_FACE), header.who.colour)
    put_on(surface, facing, face, _face_centre(screen))


def _face_centre(screen: Screen) -> tuple[int, int]:
    return screen.px(21), screen.px(17)


def draw_gauge(surface: Surface, facing: Facing, room: Rect, screen: Screen, header: CardHeader) -> None:
    """Every card keeps a place for the rosette, so that the gauges are equally long and can be compared."""
    room = room.inflate(-screen.px(14), 0)
    rosette = cut_right(room, room.height * 4 // 5, screen.px(1))
    put_on(surface, facing, _gauge(header.gauge, room.size, header.who.colour), room.center)
    draw_rosette(surface, facing, rosette, screen, header)


def draw_rosette(surface: Surface, facing: Facing, place: Rect, screen: Screen, header: CardHeader) -> None:
    if header.is_ahead:
        put_on(surface, facing, art.picture("common/ahead", screen.px(GAUGE + 4)), place.center)


@sprite
def _gauge(gauge: Gauge, size: tuple[int, int], colour: PlayerColour) -> Surface:
    strip = Surface(size, pygame.SRCALPHA)
    gauge.draw(strip, colour)
    return strip
