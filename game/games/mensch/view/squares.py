"""The picture of each kind of square."""

import math

import pygame
from pygame import Surface, Vector2

from game.games.mensch.board import MenschBoard
from game.ui import art, text
from game.ui.cache import sprite
from game.ui.theme import PlayerColour

MOST_COINS = 4
"""More points than this are not shown as coins."""


def square(board: MenschBoard, place: int, colours: tuple[PlayerColour, ...], unit: float) -> Surface:
    if place in board.points:
        return _zone_square(board.points[place], colours, 0.9 * unit)
    if place in board.starts:
        x, y = Vector2(board.track[(place + 1) % len(board.track)]) - board.track[place]
        return _start(colours[board.starts.index(place)], math.degrees(math.atan2(y, x)), unit)
    for zone, colour in zip(board.zones, colours, strict=False):
        if place == zone.gate:
            emblem = art.picture(colour.emblem, 0.38 * unit, colour.main)
            return _marked(art.picture("mensch/gate", unit, colour), emblem, 0.6)
        if place in zone.springboards:
            emblem = art.picture(colour.emblem, 0.32 * unit, colour.dark)
            return _marked(art.picture("mensch/springboard", unit, colour), emblem, 0.27)
    return art.picture("mensch/space", unit)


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
def _zone_square(points: int, colours: tuple[PlayerColour, ...], size: float) -> Surface:
    """A square framed in every player's colour, with its points as a number and as coins to count."""
    frame = art.picture("mensch/zone_frame", size)
    tile = Surface(frame.size, pygame.SRCALPHA)
    for seat, colour in enumerate(colours):
        quarter = art.picture("mensch/zone_quarter", size, colour)
        tile.blit(pygame.transform.rotate(quarter, 180 - 90 * seat))
    tile.blit(frame)
    middle = tile.width / 2
    coins = points if points <= MOST_COINS else 0
    number = text.line(str(points), 0.46 * size, bold=True)
    art.put(tile, number, (middle, 0.39 * size if coins else middle))
    for index in range(coins):
        x = middle + (index - (coins - 1) / 2) * 0.16 * size
        art.put(tile, art.picture("mensch/coin", 0.185 * size), (x, 0.7 * size))
    return tile
