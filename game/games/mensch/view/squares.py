"""The picture of each kind of square."""

import math

import pygame
from pygame import Surface, Vector2

from game.games.mensch.board import MenschBoard
from game.ui import text
from game.ui.drawing import art
from game.ui.drawing.cache import sprite
from game.ui.drawing.theme import PlayerColour

MOST_COINS = 4
"""More points than this are shown as a heap."""
_PRINTED_ALPHA = 205
"""The coins on the board are paler than the pawns, which matter more."""
BADGE_OFFSET = (0.31, 0.27)
"""From the middle of a square to the corner that a pawn on it leaves free, in board units."""


def points_picture(points: int) -> str:
    return f"mensch/points_{points if points <= MOST_COINS else 'many'}"


def badge(board: MenschBoard, place: int, colours: tuple[PlayerColour, ...], unit: float) -> Surface | None:
    """A small sign of what lies under a pawn, for the squares where that matters."""
    if place in board.points:
        return _numbered_coin(board.points[place], unit)
    for zone, colour in zip(board.zones, colours, strict=False):
        if place == zone.gate or place in zone.springboards:
            return _sign(place == zone.gate, colour, 0.52 * unit)
    return None


def square(board: MenschBoard, place: int, colours: tuple[PlayerColour, ...], unit: float) -> Surface:
    if place in board.points:
        return _zone_square(board.points[place], colours, unit)
    if place in board.starts:
        x, y = Vector2(board.track[(place + 1) % len(board.track)]) - board.track[place]
        return _start(colours[board.starts.index(place)], math.degrees(math.atan2(y, x)), unit)
    for zone, colour in zip(board.zones, colours, strict=False):
        if place == zone.gate or place in zone.springboards:
            return _sign(place == zone.gate, colour, unit)
    return art.picture("mensch/space", unit)


@sprite
def _sign(is_gate: bool, colour: PlayerColour, size: float) -> Surface:
    """A gate or a springboard, with its colour's shape."""
    if is_gate:
        emblem = art.picture(colour.emblem, 0.38 * size, colour.main)
        return _marked(art.picture("mensch/gate", size, colour), emblem, 0.6)
    emblem = art.picture(colour.emblem, 0.32 * size, colour.dark)
    return _marked(art.picture("mensch/springboard", size, colour), emblem, 0.27)


@sprite
def _numbered_coin(points: int, unit: float) -> Surface:
    return _marked(
        art.picture("mensch/coin", 0.38 * unit), text.line(str(points), 0.27 * unit, bold=True), 0.5
    )


def _marked(picture: Surface, mark: Surface, down: float) -> Surface:
    marked = picture.copy()
    art.put(marked, mark, (picture.width / 2, down * picture.height))
    return marked


def _start(colour: PlayerColour, degrees: float, unit: float) -> Surface:
    """An arrow along the track, with the colour's shape on it."""
    # Turning a picture of twice the size while halving it keeps the edges sharp.
    arrow = pygame.transform.rotozoom(art.picture("mensch/arrow", 2 * unit, colour), -degrees, 0.5)
    disc = _marked(art.picture("mensch/start", unit, colour), arrow, 0.5)
    return _marked(disc, art.picture(colour.emblem, 0.26 * unit, colour.main), 0.5)


@sprite
def _zone_square(points: int, colours: tuple[PlayerColour, ...], unit: float) -> Surface:
    """A dish with a rim in every player's colour. Its points are a stack of coins, never pips."""
    size = 0.88 * unit
    tile = Surface((2 * math.ceil(0.52 * unit),) * 2, pygame.SRCALPHA)
    middle = Vector2(tile.size) / 2
    for seat, colour in enumerate(colours):
        quarter = art.picture("mensch/zone_quarter", size, colour)
        art.put(tile, pygame.transform.rotate(quarter, 180 - 90 * seat), middle)
    art.put(tile, art.picture("mensch/zone_frame", size), middle)
    coins = art.picture(points_picture(points), 0.66 * size).copy()
    coins.set_alpha(_PRINTED_ALPHA)
    art.put(tile, coins, middle)
    if points > MOST_COINS:
        art.put(tile, _numbered_coin(points, unit), middle + Vector2(BADGE_OFFSET) * unit)
    return tile
