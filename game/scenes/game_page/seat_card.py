"""The parts of a seat's card that always show: who plays there, how far they are, and their last turn."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.scenes.game_page.recap import LastTurn
from game.ui import art, text, theme
from game.ui.cache import sprite
from game.ui.dice import die_face
from game.ui.layout import Facing, Screen, cut_bottom, cut_left, cut_right, cut_top, padded
from game.ui.shapes import disc, plate
from game.ui.standing import Gauge
from game.ui.theme import PlayerColour

# Heights in design units.
HEAD, GAUGE, _LAST_TURN = 34, 25, 38


@dataclass(frozen=True)
class CardHeader:
    name: str
    colour: PlayerColour
    robot: str | None
    """The picture of a computer player."""
    gauge: Gauge
    is_ahead: bool


def turned(image: Surface, quarters: int) -> Surface:
    return pygame.transform.rotate(image, -90 * quarters) if quarters else image


def closed_rect(facing: Facing, screen: Screen, last: LastTurn) -> Rect:
    """A closed card keeps to the edge of the window."""
    own = facing.own_rect
    height = screen.px(HEAD + GAUGE + 6 + (_LAST_TURN if last.faces or last.outcome else 0))
    ends = (facing.place(cut_top(Rect(own), height)), facing.place(cut_bottom(own, height)))
    return max(ends, key=lambda end: Vector2(end.center).distance_to(screen.rect.center))


def draw_closed(surface: Surface, facing: Facing, screen: Screen, header: CardHeader, last: LastTurn) -> None:
    rect = closed_rect(facing, screen, last)
    size = Facing(rect, facing.quarters).own_rect.size
    surface.blit(_closed(size, facing.quarters, screen, header, last), rect)


@sprite
def _closed(
    size: tuple[int, int], quarters: int, screen: Screen, header: CardHeader, last: LastTurn
) -> Surface:
    px = screen.px
    image = Surface(size, pygame.SRCALPHA)
    body = image.get_rect()
    plate(image, body, theme.PAPER, px(14))
    plate(image, body, header.colour.main, px(14), px(3))
    draw_name(image, cut_top(body, px(HEAD)).move(0, px(2)), screen, header, theme.INK)
    draw_gauge(image, cut_top(body, px(GAUGE)), screen, header)
    if last.faces or last.outcome:
        _draw_last_turn(image, padded(body.move(0, -px(2)), px(4)).inflate(-px(4), 0), screen, header, last)
    return turned(image, quarters)


def draw_name(image: Surface, room: Rect, screen: Screen, header: CardHeader, ink: theme.Colour) -> None:
    room = room.inflate(-screen.px(10), -screen.px(5))
    portrait = cut_left(room, room.height, screen.px(5))
    art.put(image, disc(portrait.height, theme.PAPER), portrait.center)
    art.put(image, art.picture(header.colour.emblem, portrait.height * 0.72, header.colour), portrait.center)
    if header.robot:
        art.put(
            image, art.picture(header.robot, room.height, header.colour), cut_right(room, room.height).center
        )
    name = text.block(header.name, room.size, screen.type_size(18), ink, bold=True, centred=False)
    image.blit(name, name.get_rect(midleft=room.midleft))


def draw_gauge(image: Surface, room: Rect, screen: Screen, header: CardHeader) -> None:
    """Every card keeps a place for the rosette, so that the gauges are equally long and can be compared."""
    room = room.inflate(-screen.px(14), 0)
    rosette = cut_right(room, room.height * 4 // 5, screen.px(1))
    image.blit(_gauge(header.gauge, room.size, header.colour), room)
    if header.is_ahead:
        art.put(image, art.picture("common/ahead", room.height * 1.16), rosette.center)


@sprite
def _gauge(gauge: Gauge, size: tuple[int, int], colour: PlayerColour) -> Surface:
    strip = Surface(size, pygame.SRCALPHA)
    gauge.draw(strip, colour)
    return strip


def _draw_last_turn(image: Surface, room: Rect, screen: Screen, header: CardHeader, last: LastTurn) -> None:
    px = screen.px
    plate(image, room, theme.CARD, px(9))
    side = min(room.height - px(6), room.width / (len(last.faces) + 2))
    row = [die_face(face, side) for face in last.faces]
    if last.outcome:
        row.append(art.picture(last.outcome, room.height, header.colour))
    draw_row(image, row, room.center, px(3))


def draw_row(image: Surface, pictures: list[Surface], centre: tuple[int, int], gap: int) -> None:
    left = centre[0] - (sum(it.width + gap for it in pictures) - gap) / 2
    for picture in pictures:
        art.put(image, picture, (left + picture.width / 2, centre[1]))
        left += picture.width + gap
