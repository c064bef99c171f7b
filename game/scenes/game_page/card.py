"""A seat's card. It opens for the player whose turn it is, and holds their dice, prompt and buttons."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import art, text, theme
from game.ui.cache import sprite
from game.ui.caption import Caption
from game.ui.dice import die_face
from game.ui.layout import TOUCH, Facing, Screen, cut_bottom, cut_left, cut_right, cut_top, grid, padded
from game.ui.shapes import disc, plate
from game.ui.theme import PlayerColour

_HEAD, _PROGRESS = 36, 22
_BUTTONS_IN_A_ROW = 3
_ROOM_TO_STACK = 78


@dataclass(frozen=True)
class CardHeader:
    """The part of a card that always shows."""

    name: str
    colour: PlayerColour
    robot: str | None
    """The picture of a computer player."""
    progress: tuple[str, ...]
    opening_face: int | None


@dataclass(frozen=True)
class CardContent:
    """Whose card is open, and what it shows."""

    seat: int
    caption: Caption | None = None
    dice: tuple[int, ...] = ()


class OpenCard:
    """Where things lie on an open card, in its own coordinates."""

    def __init__(self, facing: Facing, screen: Screen, dice: int, buttons: int) -> None:
        px = screen.px
        self.facing, self.screen = facing, screen
        room = facing.own_rect
        self.head = cut_top(room, px(_HEAD))
        room = padded(room, px(3))
        self.buttons: list[Rect] = []
        if count := buttons:
            across, down = min(count, _BUTTONS_IN_A_ROW), -(-count // _BUTTONS_IN_A_ROW)
            height = px(TOUCH + (10 if down == 1 and room.height > px(160) else 0))
            self.buttons = grid(cut_bottom(room, down * (height + px(2)), px(2)), across, down, px(2))
        has_room = not buttons and room.height >= px(_ROOM_TO_STACK + _PROGRESS)
        self.progress = cut_top(room, px(_PROGRESS)) if has_room else None
        room = padded(room, px(2))
        things = dice + 1
        if room.height >= px(_ROOM_TO_STACK - 6):
            tray = cut_top(room, min(room.height * 11 // 20, room.width // things + px(8)))
        else:
            things = dice or things
            tray = cut_left(room, min(room.height * things, room.width * 2 // 5))
        self.words = room.inflate(-px(6), 0)
        places = grid(tray, things, 1, 0)
        self.dice = places[:dice]
        self.picture = padded(places[-1], px(2)) if things > dice else None

    def die(self, index: int) -> tuple[Vector2, float]:
        """The centre and size of a die on the screen."""
        place = self.dice[index]
        return self.facing.point(place.center), 0.72 * min(place.size)


def closed_rect(facing: Facing, screen: Screen) -> Rect:
    """A closed card keeps to the edge of the window."""
    own = facing.own_rect
    height = screen.px(_HEAD + _PROGRESS + 5)
    ends = (facing.place(cut_top(Rect(own), height)), facing.place(cut_bottom(own, height)))
    return max(ends, key=lambda end: Vector2(end.center).distance_to(screen.rect.center))


def draw_closed(surface: Surface, facing: Facing, screen: Screen, header: CardHeader) -> None:
    rect = closed_rect(facing, screen)
    surface.blit(_closed(Facing(rect, facing.quarters).own_rect.size, facing.quarters, screen, header), rect)


def draw_open(surface: Surface, card: OpenCard, header: CardHeader, caption: Caption) -> None:
    facing, screen = card.facing, card.screen
    surface.blit(_frame(facing.rect.size, facing.quarters, screen, header), facing.rect)

    def put(image: Surface, own: Rect) -> None:
        art.put(surface, _turned(image, facing.quarters), facing.point(own.center))

    if card.progress:
        put(_progress(card.progress.size, header), card.progress)
    if card.picture:
        put(art.fitted(caption.picture, card.picture.size, header.colour), card.picture)
    put(text.block(caption.text, card.words.size, screen.type_size(15), bold=True), card.words)


def _turned(image: Surface, quarters: int) -> Surface:
    return pygame.transform.rotate(image, -90 * quarters) if quarters else image


@sprite
def _frame(size: tuple[int, int], quarters: int, screen: Screen, header: CardHeader) -> Surface:
    px = screen.px
    image = Surface(size[::-1] if quarters % 2 else size, pygame.SRCALPHA)
    body = image.get_rect()
    plate(image, body, header.colour.main, px(14))
    plate(image, body, theme.WHITE, px(14), px(1.5))
    _draw_name(image, cut_top(body, px(_HEAD - 3)).move(0, px(2)), screen, header, header.colour.text)
    plate(image, padded(body, px(3)), theme.PAPER, px(11))
    return _turned(image, quarters)


@sprite
def _closed(size: tuple[int, int], quarters: int, screen: Screen, header: CardHeader) -> Surface:
    px = screen.px
    image = Surface(size, pygame.SRCALPHA)
    body = image.get_rect()
    plate(image, body, theme.PAPER, px(14))
    plate(image, body, header.colour.main, px(14), px(3))
    _draw_name(image, cut_top(body, px(_HEAD - 3)).move(0, px(3)), screen, header, theme.INK)
    row = Rect(px(3), px(_HEAD), max(1, body.width - px(6)), px(_PROGRESS))
    image.blit(_progress(row.size, header), row)
    return _turned(image, quarters)


def _draw_name(image: Surface, room: Rect, screen: Screen, header: CardHeader, ink: theme.Colour) -> None:
    room = room.inflate(-screen.px(10), -screen.px(3))
    portrait = cut_left(room, room.height, screen.px(5))
    art.put(image, disc(portrait.height, theme.PAPER), portrait.center)
    art.put(image, art.picture(header.colour.emblem, portrait.height * 0.72, header.colour), portrait.center)
    if header.robot:
        art.put(
            image, art.picture(header.robot, room.height, header.colour), cut_right(room, room.height).center
        )
    name = text.block(header.name, room.size, screen.type_size(18), ink, bold=True, centred=False)
    image.blit(name, name.get_rect(midleft=room.midleft))


@sprite
def _progress(size: tuple[int, int], header: CardHeader) -> Surface:
    """How far the player has come or, while it is being settled who starts, what they threw."""
    image = Surface(size, pygame.SRCALPHA)
    side = min(size[1], size[0] / max(1, len(header.progress)))
    pictures = [art.picture(name, side * 0.92, header.colour) for name in header.progress]
    if header.opening_face:
        pictures = [die_face(header.opening_face, size[1])]
    for index, picture in enumerate(pictures):
        art.put(image, picture, (size[0] / 2 + (index - (len(pictures) - 1) / 2) * side, size[1] / 2))
    return image
