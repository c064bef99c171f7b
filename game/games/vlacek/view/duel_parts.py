"""The pictures of which the duel's panel is made. Lengths are in hundredths of its width, called `unit`."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.games.vlacek.view.throw_outcomes import Stake
from game.ui import text
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.shapes import disc, plate
from game.ui.drawing.theme import Colour, PlayerColour

_Box = tuple[float, float, float, float]

SIZE = (100, 61)
HANDS: _Box = (4.5, 18.5, 91, 25.5)
_TILE, _HAND, _STAKE = 41, 27, (46, 12)
_MOST_DOTS = 6
"""A longer way back is drawn as a plain arrow."""


@dataclass(frozen=True)
class Question:
    name: str
    face: str
    colour: PlayerColour
    other_name: str
    other_face: str
    other_colour: PlayerColour
    is_on_the_right: bool
    looks_away: bool
    """Whether the other player is a person, who must not see the choice."""
    other_quarters: int
    """From the chooser's edge of the screen to the other player's."""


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
    sheet.plate(theme.SOFT_INK, 5, rim=0.8)
    return art.for_fast_blits(sheet.turned(quarters))


@sprite
def tile(
    name: str, face: str, colour: PlayerColour, words: str, has_won: bool, unit: float, quarters: int
) -> Surface:
    """The ground for one player's hand. It is square, so that it can face that player."""
    sheet = _Sheet((_TILE, _TILE), unit)
    sheet.plate(theme.GOLD if has_won else theme.CARD, 4)
    sheet.plate(colour.main, 4, (0, 0, _TILE, 8))
    sheet.put(disc(11 * unit, theme.PAPER), 5.5, 5.5)
    sheet.picture(face, 11, 5.5, 5.5, colour)
    sheet.picture(colour.emblem, 4.5, _TILE - 4, 11.5, colour)
    sheet.words(name, 4.8, (11, 0, _TILE - 11.5, 8), colour.text)
    if words:
        sheet.words(words, 4.4, (1, _TILE - 6, _TILE - 2, 6), theme.INK)
    return art.for_fast_blits(sheet.turned(quarters))


@sprite
def hand(name: str, colour: PlayerColour, mirrored: bool, unit: float, quarters: int) -> Surface:
    image = art.picture(f"vlacek/{name}", _HAND * unit, colour)
    return art.turned(pygame.transform.flip(image, mirrored, False), quarters)


@sprite
def stake(stake: Stake, colour: PlayerColour, is_lost: bool, unit: float, quarters: int) -> Surface:
    """A sad face, and the engine backing up to its square, with a dot for each square on the way."""
    sheet, middle = _Sheet(_STAKE, unit), _STAKE[1] / 2
    sheet.plate(theme.WHITE, 3.5)
    sheet.plate(colour.main, 3.5, rim=1.1 if is_lost else 0.5)
    sheet.picture("vlacek/sad", 10, 6, middle, colour)
    sheet.picture(stake.picture, 9.5, 16, middle, colour)
    sheet.picture("vlacek/piece", 10.5, 39.5, middle - 0.4, colour)
    sheet.plate(colour.main, 1, (23, middle - 0.7, 11, 1.4))
    sheet.put(art.turned(art.picture("icons/play", 6 * unit, colour.main), 2), 23, middle)
    passed = len(stake.squares) - 2
    for index in range(passed if passed <= _MOST_DOTS else 0):
        dot = disc(min(2.8, 9 / passed) * unit, theme.WHITE, colour.main, 0.45 * unit)
        sheet.put(dot, 25.2 + 9 * (index + 0.5) / passed, middle)
    return sheet.turned(quarters)


@sprite
def safe(colour: PlayerColour, unit: float, quarters: int) -> Surface:
    """Takes the place of the winner's stake."""
    sheet, middle = _Sheet(_STAKE, unit), _STAKE[1] / 2
    sheet.plate(theme.GLOW, 3.5)
    sheet.picture("vlacek/glad", 11, 16.5, middle, colour)
    sheet.picture("vlacek/piece", 10.5, 29.5, middle - 0.4, colour)
    return sheet.turned(quarters)


@sprite
def question(asked: Question, choose: str, look_away: str, unit: float, quarters: int) -> Surface:
    """The whole panel in the chooser's colour, with a place for the hands."""
    sheet, colour, other = _Sheet(SIZE, unit), asked.colour, asked.other_colour
    sheet.plate(colour.main, 5)
    sheet.plate(theme.WHITE, 5, rim=0.8)
    sheet.plate(theme.GOLD, 4.5, (3, 17, 94, 28.5))
    left, other_left = (40, 3) if asked.is_on_the_right else (3, 62)
    sheet.put(disc(13.5 * unit, theme.PAPER), left + 7, 9)
    sheet.picture(asked.face, 13.5, left + 7, 9, colour)
    sheet.words(asked.name, 5.4, (left + 15, 2, 42, 7), colour.text)
    sheet.words(choose, 4.4, (left + 15, 9, 42, 7), colour.text)
    sheet.plate(theme.PAPER, 3.5, (other_left, 2, 35, 14))
    if asked.looks_away:
        face = art.picture("vlacek/look_away", 13.5 * unit, other)
        sheet.put(art.turned(face, asked.other_quarters), other_left + 7.5, 9)
    else:
        sheet.picture(asked.other_face, 12.5, other_left + 7.5, 9, other)
    words = look_away if asked.looks_away else asked.other_name
    upside_down = asked.other_quarters == 2
    sheet.words(words, 4.2, (other_left + 14.5, 2, 20, 14), theme.INK, 2 * upside_down)
    return sheet.turned(quarters)
