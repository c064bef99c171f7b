"""What always shows of a seat: a face and a score. It keeps its place when the card opens."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import text
from game.ui.board.standing import Gauge
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.layout import TOUCH, Facing, Screen, cut_bottom, cut_left, cut_right, cut_top
from game.ui.drawing.shapes import disc, plate
from game.ui.drawing.theme import PlayerColour

# In design units.
RADIUS = 15
_HEIGHT, _GAUGE, _FACE, _EMBLEM, _CROWN, _BADGE = 54, 28, 42, 13, 25, 24
_WIDTH_FOR_A_PAUSE = 190


@dataclass(frozen=True)
class CardHeader:
    name: str
    colour: PlayerColour
    face: str
    gauge: Gauge
    is_ahead: bool
    badge: str | None = None
    """A small picture on the rim of the face."""


class SeatCard:
    """Where things lie on a seat's card, in the coordinates of `facing`, which is the whole open card."""

    def __init__(self, facing: Facing, screen: Screen, *, has_pause: bool = False) -> None:
        px = screen.px
        self.facing, self.screen = facing, screen
        has_two_rows = has_pause and facing.own_rect.width < px(_WIDTH_FOR_A_PAUSE)
        height = px(_HEIGHT + (_GAUGE - 4) * has_two_rows)
        self.body = facing.own_rect
        """What shows only while the card is open. The head keeps to the edge of the window."""
        top, bottom = (Vector2(facing.point(it)) for it in (self.body.midtop, self.body.midbottom))
        is_at_top = top.distance_to(screen.rect.center) > bottom.distance_to(screen.rect.center)
        self.head = (cut_top if is_at_top else cut_bottom)(self.body, height)
        room = self.head.inflate(-px(6), -px(4))
        lower_row = cut_bottom(room, px(_GAUGE - 2)).inflate(-px(12), 0) if has_two_rows else None
        self.face = cut_left(room, px(TOUCH))
        self.pause = cut_right(room, px(TOUCH)) if has_pause else None
        self.beside_face = room = room.inflate(-px(4), 0).move(-px(1), 0)
        name = Rect(room)
        self.gauge = lower_row or cut_bottom(name, px(_GAUGE)).move(0, -px(3))
        self.name = None if lower_row else name
        """Between a face and a pause that are close together, there is no room for one."""

    @property
    def closed_rect(self) -> Rect:
        """On the screen."""
        return self.facing.place(self.head)

    def put(self, surface: Surface, image: Surface, own: tuple[float, float]) -> None:
        put_on(surface, self.facing, image, own)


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


def draw_closed(surface: Surface, card: SeatCard, header: CardHeader) -> None:
    surface.blit(_paper(card.closed_rect.size, card.screen), card.closed_rect)
    draw_face(surface, card, header)
    draw_score(surface, card, header)


def draw_face(surface: Surface, card: SeatCard, header: CardHeader) -> None:
    px, colour, (x, y) = card.screen.px, header.colour, card.face.center
    card.put(surface, disc(px(_FACE), colour.light, colour.main, px(2.5)), (x, y))
    card.put(surface, art.picture(header.face, px(_FACE - 6), colour), (x, y))
    # The emblem tells the players apart where colour does not.
    card.put(surface, disc(px(_EMBLEM + 4), theme.PAPER), (x + px(15), y + px(15)))
    card.put(surface, art.picture(colour.emblem, px(_EMBLEM), colour), (x + px(15), y + px(15)))
    if header.is_ahead:
        card.put(surface, art.picture("common/crown", px(_CROWN)), (x - px(12), y - px(16)))
    if header.badge:
        card.put(surface, art.picture(header.badge, px(_BADGE), colour), (x - px(13), y + px(14)))


def draw_score(surface: Surface, card: SeatCard, header: CardHeader) -> None:
    if card.name:
        size = card.screen.type_size(14)
        fits = text.width(header.name, text.SMALLEST, True) <= card.name.width
        words = header.name if fits else header.name.partition(" ")[0]
        name = text.block(words, card.name.size, size, theme.SOFT_INK, bold=True, centred=False)
        card.put(surface, name, name.get_rect(midleft=card.name.midleft).center)
    card.put(surface, _gauge(header.gauge, card.gauge.size, header.colour), card.gauge.center)


@sprite
def _paper(size: tuple[int, int], screen: Screen) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    plate(image, image.get_rect(), theme.PAPER, screen.px(RADIUS))
    return art.for_fast_blits(image)


@sprite
def _gauge(gauge: Gauge, size: tuple[int, int], colour: PlayerColour) -> Surface:
    strip = Surface(size, pygame.SRCALPHA)
    gauge.draw(strip, colour)
    return strip
