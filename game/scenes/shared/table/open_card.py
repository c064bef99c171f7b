"""The open card of the player whose turn it is. It holds their dice, what they are asked, and buttons."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.actions import FACES
from game.scenes.shared.table.seat_card import RADIUS, CardHeader, SeatCard, draw_face, draw_score, put_row
from game.ui import text
from game.ui.board.caption import Caption
from game.ui.board.marks import halo
from game.ui.board.need import Need
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.dice import needed_face
from game.ui.drawing.layout import TOUCH, Facing, Screen, cut_bottom, cut_left, cut_top, grid, padded
from game.ui.drawing.shapes import plate
from game.ui.drawing.theme import PlayerColour

_BUTTONS_IN_A_ROW = 3
# In design units.
_LEAST_ROOM, _NEED, _WORDS, _LARGEST_DIE, _LARGEST_PICTURE = 28, 40, 44, 104, 68
_WORDS_WIDTH = 76
# As shares of a die's place.
_THROWN, _UNTHROWN, _HALO, _BOB = 0.6, 0.66, 1.22, 0.09


@dataclass(frozen=True)
class CardContent:
    """Whose card is open, and what it shows."""

    seat: int
    caption: Caption | None = None
    """One without a picture shows only its words."""
    dice: tuple[int, ...] = ()
    """The faces that have been thrown."""
    unthrown: int = 0
    """How many dice lie ready. They show no number."""
    need: Need | None = None
    invites: bool = False
    """Whether the dice that lie ready wait for a touch."""


class OpenCard:
    """Where things lie on an open card, in its own coordinates."""

    def __init__(self, seat: SeatCard, content: CardContent, buttons: int) -> None:
        px = seat.screen.px
        self.seat, self.facing, self.screen = seat, seat.facing, seat.screen
        room = seat.body.inflate(-px(6), 0)
        self.buttons: list[Rect] = []
        if buttons:
            across, down = min(buttons, _BUTTONS_IN_A_ROW), -(-buttons // _BUTTONS_IN_A_ROW)
            self.buttons = grid(cut_bottom(room, down * px(TOUCH + 2)).move(0, -px(1)), across, down, px(1))
        self.hides_score = room.height < px(_LEAST_ROOM)
        """A low card that is full of buttons has its words beside the face."""
        room = Rect(seat.beside_face) if self.hides_score else room
        is_cramped = self.hides_score or room.height < px(_WORDS)
        room = room if is_cramped else padded(room, px(3))
        dice = len(content.dice) + content.unthrown
        has_picture = bool(content.caption and content.caption.picture) and not is_cramped
        has_need = content.need is not None and not buttons
        self.need: Rect | None = None
        self.picture: Rect | None = None
        if room.width > 1.6 * room.height:
            width = min(dice * room.height, room.width * (2 + dice) // 8, room.width - px(_WORDS_WIDTH))
            tray = cut_left(room, width if dice else min(room.height, room.width // 3) * has_picture)
            self.need = cut_top(room, room.height // 2) if has_need else None
            if has_picture and dice == 1 and room.height >= 2 * px(_WORDS):
                self.picture = cut_top(room, px(_WORDS - 6))
        else:
            self.need = (
                cut_top(room, min(px(_NEED), room.height * 2 // 7)).move(0, px(3)) if has_need else None
            )
            has_both = has_picture and dice > 0 and room.height >= 3 * px(_WORDS)
            tray = cut_top(
                room, room.height - px(_LEAST_ROOM + 4 if content.unthrown else _WORDS + 14 * has_both)
            )
            self.picture = cut_left(room, px(_WORDS - 4)) if has_both else None
        if has_picture and not dice:
            self.picture = padded(tray, px(3))
        self.words = room.inflate(-px(4), 0)
        self.dice = grid(tray, dice, 1, 0) if dice else []

    def die(self, index: int) -> tuple[Vector2, float]:
        """The centre and size of a thrown die on the screen."""
        return self.facing.point(self.dice[index].center), _THROWN * self.side_of(index)

    def side_of(self, index: int) -> int:
        return min(*self.dice[index].size, self.screen.px(_LARGEST_DIE))


def draw_open(surface: Surface, card: OpenCard, header: CardHeader, content: CardContent) -> None:
    """Everything but the dice and the buttons."""
    seat, screen, colour = card.seat, card.screen, header.colour
    surface.blit(_frame(card.facing.rect.size, screen, colour), card.facing.rect)
    draw_face(surface, seat, header)
    if not card.hides_score:
        draw_score(surface, seat, header)
    for index in range(len(card.dice)) if content.invites else ():
        seat.put(surface, halo(round(card.side_of(index) * _HALO)), card.dice[index].center)
    if card.need and content.need:
        seat.put(surface, _need(card.need.size, screen, content.need, colour), card.need.center)
    if caption := content.caption:
        if card.picture:
            side = min(*card.picture.size, screen.px(_LARGEST_PICTURE))
            seat.put(surface, art.fitted(caption.picture, (side, side), colour), card.picture.center)
        words = text.block(caption.text, card.words.size, screen.type_size(14), bold=True)
        seat.put(surface, words, card.words.center)


def draw_unthrown(surface: Surface, card: OpenCard, count: int, bob: float) -> None:
    for index in range(len(card.dice) - count, len(card.dice)):
        side, (x, y) = card.side_of(index), card.dice[index].center
        card.seat.put(surface, art.picture("common/unthrown", side * _UNTHROWN), (x, y - bob * side * _BOB))


@sprite
def _frame(size: tuple[int, int], screen: Screen, colour: PlayerColour) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    plate(image, image.get_rect(), theme.PAPER, screen.px(RADIUS))
    plate(image, image.get_rect(), colour.main, screen.px(RADIUS), screen.px(3))
    return art.for_fast_blits(image)


@sprite
def _need(size: tuple[int, int], screen: Screen, need: Need, colour: PlayerColour) -> Surface:
    """The faces that are wished for, and what they win. If any face will do, only that."""
    image = Surface(size, pygame.SRCALPHA)
    gap, room = screen.px(2), image.get_rect()
    row = [art.picture(need.prize, min(room.height, room.width / (len(need.faces) % len(FACES) + 1)), colour)]
    if len(need.faces) < len(FACES):
        arrow = art.picture("icons/play", screen.px(11), theme.SOFT_INK)
        side = min(room.height - gap, (room.width - arrow.width - row[0].width - gap) / len(need.faces) - gap)
        row = [*(needed_face(it, side) for it in need.faces), arrow, *row]
    put_row(image, Facing(room), row, room.center, gap)
    return image
