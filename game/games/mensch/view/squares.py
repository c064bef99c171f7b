"""The picture of each kind of square. All are flat prints, so that only the pieces stand out."""

from dataclasses import replace

import pygame
from pygame import Color, Surface, Vector2

from game.games.mensch.board import MenschBoard
from game.ui import text
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.shapes import disc
from game.ui.drawing.theme import Colour, PlayerColour

MOST_COINS = 4
"""More points than this are shown as a heap, or as a number."""
SQUARE = "#F9F5E8"
ON_SCREEN, ON_PAPER = 0.34, 0.85
"""How much of a player's colour a print keeps. Paper has no light that leads the eye, so it needs more."""

_UNDYED = "#EFE9DB"
_COIN = replace(theme.NOBODYS_COLOUR, main="#C9B088", light="#EFE2C0")
# In board units.
_DIAMETER, _COIN_SIZE, _COIN_PITCH = 0.8, 0.5, 0.115


def faded(colour: PlayerColour, strength: float = ON_SCREEN) -> PlayerColour:
    """A player's colour as it is printed on the board."""

    def thinned(paint: Colour | Color, share: float) -> Colour:
        return "#{:02X}{:02X}{:02X}".format(*Color(_UNDYED).lerp(paint, share))

    return replace(
        colour,
        main=thinned(Color(colour.main).lerp(colour.dark, 0.25), strength),
        dark=thinned(Color(colour.main).lerp(colour.dark, 0.5), 1.15 * strength),
        light=thinned(colour.main, 0.36 * strength),
    )


def points_picture(points: int) -> str:
    return f"mensch/points_{points if points <= MOST_COINS else 'many'}"


def square(board: MenschBoard, place: int, colours: tuple[PlayerColour, ...], unit: float) -> Surface:
    if place in board.points:
        return _zone_square(board.points[place], unit)
    if place in board.starts:
        ahead = Vector2(board.track[(place + 1) % len(board.track)]) - board.track[place]
        # Turning a picture of twice the size while halving it keeps the edges sharp.
        start = art.picture("mensch/start", 2 * unit, colours[board.starts.index(place)])
        return pygame.transform.rotozoom(start, ahead.angle_to((1, 0)), 0.5)
    for zone, colour in zip(board.zones, colours, strict=False):
        if place == zone.gate:
            return gate(colour, unit)
        if place in zone.springboards:
            return _springboard(colour, unit)
    return disc(_DIAMETER * unit, SQUARE)


@sprite
def gate(colour: PlayerColour, size: float) -> Surface:
    image = art.picture("mensch/gate", size, colour).copy()
    art.put(image, art.picture(colour.emblem, 0.3 * size, colour.dark), (size / 2, 0.62 * size))
    return image


@sprite
def _springboard(colour: PlayerColour, unit: float) -> Surface:
    """A flat pad. Its shape matches it with its gate for those who cannot tell the colours apart."""
    pad = disc(_DIAMETER * unit, SQUARE).copy()
    art.put(pad, art.picture(colour.emblem, 0.38 * unit, colour.dark), pad.get_rect().center)
    return pad


@sprite
def _zone_square(points: int, unit: float) -> Surface:
    """Its points are a stack of coins, never pips."""
    tile = Surface((unit, unit), pygame.SRCALPHA)
    x, y = Vector2(tile.size) / 2
    if points > MOST_COINS:
        art.put(tile, text.line(str(points), _COIN_SIZE * unit, theme.SOFT_INK, bold=True), (x, y))
        return tile
    coin = art.picture("mensch/coin", _COIN_SIZE * unit, _COIN)
    for index in range(points):
        art.put(tile, coin, (x, y + ((points - 1) / 2 - index) * _COIN_PITCH * unit))
    return tile
