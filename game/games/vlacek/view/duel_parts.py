"""The pictures of which the duel's panel is made. Lengths are in hundredths of its width, called `unit`."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import text
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.shapes import plate
from game.ui.drawing.theme import Colour, PlayerColour

_Box = tuple[float, float, float, float]

SIZE = (100, 47)
HANDS: _Box = (4.5, 17.5, 91, 25.5)
_TILE, _HAND = 42, 27


@dataclass(frozen=True)
class Onlooker:
    """A person who must not see the choice."""

    colour: PlayerColour
    words: str
    quarters: int
    """From the chooser's edge of the screen to theirs."""


def scaled(box: _Box, unit: float) -> Rect:
    return Rect([round(it * unit) for it in box])


class _Sheet:
    """A picture that is drawn upright in panel units, and turned when it is finished."""

    def __init__(self, size: tuple[float, float], unit: float) -> None:
        self.image = Surface(scaled((0, 0, *size), unit).size, pygame.SRCALPHA)
        self._unit, self._whole = unit, (0, 0, *size)

    def plate(self, colour: Colour, radius: float, box: _Box | None = None, *, rim: float = 0) -> None:
        width = max(1, round(rim * self._unit)) if rim else 0
        plate(self.image, scaled(box or self._whole, self._unit), colour, radius * self._unit, width)

    def put(self, image: Surface, x: float, y: float) -> None:
        art.put(self.image, image, Vector2(x, y) * self._unit)

    def picture(self, name: str, size: float, x: float, y: float, tint: PlayerColour | Colour) -> None:
        self.put(art.picture(name, size * self._unit, tint), x, y)

    def words(self, words: str, size: float, box: _Box, colour: Colour, quarters: int = 0) -> None:
        room = scaled(box, self._unit)
        block = text.block(words, room.size, size * self._unit, colour, bold=True)
        art.put(self.image, art.turned(block, quarters), room.center)

    def turned(self, quarters: int) -> Surface:
        return art.turned(self.image, quarters)


@sprite
def ground(unit: float, quarters: int) -> Surface:
    sheet = _Sheet(SIZE, unit)
    sheet.plate(theme.PAPER, 5)
    sheet.plate(theme.LINE, 5, rim=0.6)
    return art.for_fast_blits(sheet.turned(quarters))


@sprite
def tile(face: str, colour: PlayerColour, words: str, has_won: bool, unit: float, quarters: int) -> Surface:
    """The ground for one player's hand. It is square, so that it can face that player."""
    sheet = _Sheet((_TILE, _TILE), unit)
    if has_won:
        sheet.plate(colour.light, 4)
    sheet.picture(face, 12, 7.5, 7, colour)
    sheet.words(words, 4.8, (14, 2, _TILE - 15, 10), theme.INK)
    return art.for_fast_blits(sheet.turned(quarters))


@sprite
def hand(name: str, colour: PlayerColour, mirrored: bool, unit: float, quarters: int) -> Surface:
    image = art.picture(f"vlacek/{name}", _HAND * unit, colour)
    return art.turned(pygame.transform.flip(image, mirrored, False), quarters)


@sprite
def question(
    name: str, face: str, colour: PlayerColour, onlooker: Onlooker | None, unit: float, quarters: int
) -> Surface:
    """The whole panel with the chooser's face, and a place for the hands."""
    sheet = _Sheet(SIZE, unit)
    sheet.plate(theme.PAPER, 5)
    sheet.plate(colour.main, 5, rim=1.2)
    sheet.picture(face, 14, 11.5, 9.5, colour)
    sheet.words(name, 5.4, (20, 3, 38, 13), theme.INK)
    if onlooker:
        hiding = art.picture("vlacek/look_away", 11 * unit, onlooker.colour)
        sheet.put(art.turned(hiding, onlooker.quarters), 89.5, 9.5)
        sheet.words(onlooker.words, 4, (61, 3, 22, 13), theme.SOFT_INK, 2 * (onlooker.quarters == 2))
    return sheet.turned(quarters)
