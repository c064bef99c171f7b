"""Paints the countryside: meadows, and woods, villages and farms wherever the line leaves room."""

import math
from collections.abc import Iterator
from random import Random

import pygame
from pygame import Surface, Vector2

from game.games.vlacek.view.layout import Layout, Room
from game.ui import art, shapes
from game.ui.camera import Camera

_GRASS = (pygame.Color("#86C45C"), pygame.Color("#B4DC72"))
_HAZE = "#BFE39030"
_MOST_ACROSS = 30
"""On a large board the scenery stays this coarse, so that it is neither dust nor slow."""

# What each kind of country holds: pictures with their sizes, the likelier ones named more often.
_WOOD = (("fir", 1.25), ("fir", 1.0), ("fir", 1.25), ("oak", 1.2), ("oak", 0.95))
_VILLAGE = (("house", 1.15), ("cottage", 1.1), ("house", 1.15), ("church", 1.5), ("apple_tree", 0.95))
_FARM = (("field", 1.5), ("field", 1.5), ("sheep", 0.62), ("apple_tree", 0.95), ("apple_tree", 0.95))
_COUNTRIES = (_WOOD, _VILLAGE, _WOOD, _FARM)
_SMALL = (("bush", 0.55), ("mushrooms", 0.4), ("flowers", 0.42), ("flowers", 0.42))
_COUNTRY_SIZE = 3.2


def paint_meadow(surface: Surface, camera: Camera) -> None:
    lots = Random(0)
    patches = Surface((12, 12), 0, surface)
    for x in range(patches.width):
        for y in range(patches.height):
            patches.set_at((x, y), _GRASS[0].lerp(_GRASS[1], lots.random()))
    pygame.transform.smoothscale(patches, surface.size, surface)
    scale = _scale(surface, camera)
    tuft = art.picture("vlacek/tuft", 0.26 * scale * camera.unit)
    for spot, _lots in _scatter(surface, camera, 0.9 * scale):
        art.put(surface, tuft, camera.point(spot))


def paint_scenery(surface: Surface, camera: Camera, layout: Layout) -> None:
    scale = _scale(surface, camera)
    planted = Room()
    things: list[tuple[Vector2, Surface]] = []

    def plant(name: str, size: float, spot: Vector2) -> None:
        # Trees may overlap each other a little, but nothing may hide the line.
        elbow_room = size * (0.27 if (name, size) in _WOOD else 0.5)
        if planted.is_free(spot / scale, elbow_room) and layout.room.is_free(spot, size * scale * 0.44):
            planted.take(spot / scale, elbow_room)
            things.append((camera.point(spot), art.picture(f"vlacek/{name}", size * scale * camera.unit)))

    for spot, lot in _scatter(surface, camera, 0.55 * scale):
        column, row = (math.floor(it / scale / _COUNTRY_SIZE) for it in spot)
        country = _COUNTRIES[(column + 2 * row + row // 2) % len(_COUNTRIES)]
        if country is not _FARM or lot % 3 == 0:
            plant(*country[lot % len(country)], spot)
    for spot, lot in _scatter(surface, camera, 0.8 * scale):
        plant(*_SMALL[lot % len(_SMALL)], spot)
    for centre, image in sorted(things, key=lambda thing: thing[0].y + thing[1].height / 2):
        art.put(surface, image, centre)
    # A sunny haze sets the country back, so that squares and trains stand out.
    shapes.wash(surface, surface.get_rect(), _HAZE)


def _scale(surface: Surface, camera: Camera) -> float:
    return max(1, max(surface.size) / camera.unit / _MOST_ACROSS)


def _scatter(surface: Surface, camera: Camera, spacing: float) -> Iterator[tuple[Vector2, int]]:
    """Uneven spots all over the window, each with a lot. They depend on the place and not on the window."""
    corners = (camera.board_point((0, 0)) / spacing, camera.board_point(surface.size) / spacing)
    columns, rows = (range(int(min(ends)) - 2, int(max(ends)) + 2) for ends in zip(*corners, strict=True))
    lots = [(_lot(column, row), column, row) for column in columns for row in rows]
    for lot, column, row in sorted(lots):
        yield Vector2(column + lot % 97 / 97, row + lot % 89 / 89) * spacing, lot


def _lot(column: int, row: int) -> int:
    mixed = (column * 73856093 ^ row * 19349663) % 2**32
    return (mixed ^ mixed >> 13) * 1274126177 % 2**32 >> 8
