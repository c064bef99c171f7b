"""The open card of the player whose turn it is. It holds their dice, what they are asked, and buttons."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.actions import FACES
from game.scenes.shared.table.seat_card import (
    GAUGE,
    HEAD,
    CardHeader,
    NamePlate,
    draw_face,
    draw_gauge,
    draw_name,
    put_on,
    put_row,
)
from game.ui import text
from game.ui.board.caption import Caption
from game.ui.board.need import Need
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.dice import needed_face
from game.ui.drawing.layout import (
    TOUCH,
    Facing,
    Screen,
    cut_bottom,
    cut_left,
    cut_top,
    grid,
    padded,
)
from game.ui.drawing.shapes import plate

TAP = "common/tap"
_BUTTONS_IN_A_ROW = 3
# Heights in design units.
_LEAST_ROOM, _ROOM_TO_STACK, _ROOM_FOR_THREE_ROWS, _NEED = 36, 72, 125, 48
_SO_FAR, _LEAST_ROOM_WITH_NEED = 30, 80
_NEED_WIDTH = 135
_TALL_BUTTON, _ROOM_FOR_TALL_BUTTONS = 66, 160


@dataclass(frozen=True)
class CardContent:
    """Whose card is open, and what it shows."""

    seat: int
    caption: Caption | None = None
    dice: tuple[int, ...] = ()
    """The faces that have been thrown."""
    unthrown: int = 0
    """How many dice lie ready. They show no number."""
    need: Need | None = None


class OpenCard:
    """Where things lie on an open card, in its own coordinates."""

    def __init__(self, facing: Facing, screen: Screen, content: CardContent, buttons: int) -> None:
        px = screen.px
        self.facing, self.screen = facing, screen
        room = facing.own_rect
        cut_top(room, px(HEAD))
        room = padded(room, px(3))
        self.buttons: list[Rect] = []
        if buttons:
            across, down = min(buttons, _BUTTONS_IN_A_ROW), -(-buttons // _BUTTONS_IN_A_ROW)
            is_tall = down == 1 and room.height >= px(_ROOM_FOR_TALL_BUTTONS)
            height = px(_TALL_BUTTON if is_tall else TOUCH + 2)
            self.buttons = grid(cut_bottom(room, down * height, px(1)), across, down, px(2))
        # Where only one of the two rows fits, the turn so far is kept and the gauge gives way.
        spare = room.height - px(_LEAST_ROOM_WITH_NEED if content.need and not buttons else _LEAST_ROOM)
        self.gauge = cut_top(room, px(GAUGE)) if spare >= px(GAUGE) else None
        room = padded(room, px(2))
        dice = len(content.dice) + content.unthrown
        things, stacks = dice + 1, room.height >= px(_ROOM_TO_STACK)
        self.need: Rect | None = None
        if content.need and not buttons and room.height >= px(_ROOM_FOR_THREE_ROWS):
            self.need, tray = cut_top(room, px(_NEED), px(1)), cut_top(room, px(_NEED + 2))
        elif content.need and not buttons:
            self.need, things = cut_top(room, min(px(_NEED), room.height // 2)), max(1, dice)
            # The needed faces must stay large, so on a narrow card the die lies beside the words.
            beside = self.need if room.width - self.need.height >= px(_NEED_WIDTH) else room
            tray = cut_left(beside, things * min(beside.height, px(_NEED - 6)), px(2))
        elif stacks:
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
        return self.facing.point(place.center), 0.8 * min(place.size)


def draw_open(surface: Surface, card: OpenCard, header: CardHeader, content: CardContent) -> None:
    """Everything but the thrown dice and the buttons."""
    facing, screen, colour = card.facing, card.screen, header.who.colour
    surface.blit(_open_frame(facing.own_rect.size, facing.quarters, screen, header.who), facing.rect)
    draw_face(surface, facing, screen, header)

    def put(image: Surface, own: Rect) -> None:
        put_on(surface, facing, image, own.center)

    if card.gauge:
        draw_gauge(surface, facing, card.gauge.inflate(screen.px(6), 0), screen, header)
    if card.need and content.need:
        put(_need(card.need.size, screen, content.need, colour), card.need)
    for place in card.dice[len(content.dice) :]:
        put(art.fitted("common/unthrown", place.size), place)
    if caption := content.caption:
        if card.picture:
            put(art.fitted(caption.picture, card.picture.size, colour), card.picture)
        elif content.unthrown and caption.picture == TAP:  # On a low card the hand lies on the die.
            hand = card.dice[-1].scale_by(0.62).move_to(bottomright=card.dice[-1].bottomright)
            put(art.fitted(TAP, hand.size, colour), hand)
        put(text.block(caption.text, card.words.size, screen.type_size(15), bold=True), card.words)


@sprite
def _open_frame(size: tuple[int, int], quarters: int, screen: Screen, who: NamePlate) -> Surface:
    px = screen.px
    image = Surface(size, pygame.SRCALPHA)
    body = image.get_rect()
    plate(image, body, who.colour.main, px(14))
    plate(image, body, theme.WHITE, px(14), px(1.5))
    draw_name(
        image, cut_top(body, px(HEAD - 3)).move(0, px(2)).inflate(0, px(3)), screen, who, who.colour.text
    )
    plate(image, padded(body, px(3)), theme.PAPER, px(11))
    return art.for_fast_blits(art.turned(image, quarters))


@sprite
def _need(size: tuple[int, int], screen: Screen, need: Need, colour: theme.PlayerColour) -> Surface:
    """The faces, an arrow, and the prize, on a golden ground."""
    px = screen.px
    image = Surface(size, pygame.SRCALPHA)
    plate(image, image.get_rect(), theme.GLOW, px(10))
    plate(image, image.get_rect(), theme.GOLD, px(10), px(2))
    gap, room = px(2), padded(image.get_rect(), px(4))
    arrow = art.picture("icons/play", px(14), theme.INK)
    prize = art.picture(need.prize, room.height * (1 if len(need.faces) < 3 else 0.9), colour)
    side = min(room.height * 0.92, (room.width - arrow.width - prize.width - gap) / len(need.faces) - gap)
    is_any_face = len(need.faces) == len(FACES)
    dice = (
        [art.picture("common/unthrown", room.height)]
        if is_any_face
        else [needed_face(it, side) for it in need.faces]
    )
    put_row(
        image,
        Facing(image.get_rect()),
        [*dice, arrow, prize],
        room.center,
        gap,
    )
    return image
