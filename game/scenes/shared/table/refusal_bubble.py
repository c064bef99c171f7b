"""The bubble that says why something cannot be played."""

import pygame
from pygame import Rect, Surface, Vector2

from game.scenes.shared.table.seat_card import put_row
from game.ui import text
from game.ui.board.refusal import Refusal
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.dice import needed_face
from game.ui.drawing.layout import Facing, Screen, cut_top, padded
from game.ui.drawing.shapes import plate
from game.ui.drawing.theme import PlayerColour

# In design units.
_WIDTH, _HEIGHT, _PICTURES, _TAIL = 150, 98, 52, 12


def draw_bubble(
    surface: Surface,
    screen: Screen,
    at: Vector2,
    clearance: float,
    refusal: Refusal,
    colour: PlayerColour,
    quarters: int,
) -> None:
    """It stands beyond `at` as the player sees it, where their hand does not hide it, if there is room."""
    px = screen.px
    body = _body(refusal, colour, screen, quarters)
    away = Vector2(0, -1).rotate(90 * quarters)
    reach = clearance + px(_TAIL + _HEIGHT / 2)
    place = body.get_rect(center=at + away * reach)
    if abs((Vector2(place.clamp(screen.rect).center) - place.center).dot(away)) > px(_TAIL):
        away = -away
        place = body.get_rect(center=at + away * reach)
    tip, foot, side = (
        at + away * clearance,
        at + away * (clearance + px(2 * _TAIL)),
        away.rotate(90) * px(_TAIL),
    )
    pygame.draw.polygon(surface, theme.DANGER, (tip, foot + side, foot - side))
    pygame.draw.aalines(surface, theme.DANGER, True, (tip, foot + side, foot - side))
    surface.blit(body, place.clamp(screen.rect))


@sprite
def _body(refusal: Refusal, colour: PlayerColour, screen: Screen, quarters: int) -> Surface:
    px = screen.px
    image = Surface((px(_WIDTH), px(_HEIGHT)), pygame.SRCALPHA)
    plate(image, image.get_rect(), theme.PAPER, px(14))
    plate(image, image.get_rect(), theme.DANGER, px(14), px(3))
    room: Rect = padded(image.get_rect(), px(6))
    top = cut_top(room, px(_PICTURES))
    side = min(px(36), (top.width - top.height) / max(1, len(refusal.needs)) - px(3))
    faces = [needed_face(face, side) for face in refusal.needs]
    put_row(
        image,
        Facing(image.get_rect()),
        [art.picture(refusal.reason.picture, top.height, colour), *faces],
        top.center,
        px(3),
    )
    art.put(image, text.block(refusal.reason.text, room.size, screen.type_size(14), bold=True), room.center)
    return art.turned(image, quarters)
