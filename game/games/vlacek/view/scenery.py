"""Paints the countryside: meadows, and woods, villages and farms wherever the line leaves room."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.games.vlacek.view.layout import TakenGround, VlacekLayout
from game.ui.board.camera import Camera
from game.ui.board.editor_canvas import paint_at_once
from game.ui.board.offer import Spot
from game.ui.drawing import art, shapes
from game.ui.drawing.surfaces import opaque

SHEEP = "sheep"
_GRASS = (pygame.Color("#86C45C"), pygame.Color("#B4DC72"))
_HAZE, _HAZE_BAND = "#BFE39030", 64
_MOST_ACROSS = 30
"""In a window wider than this many squares the scenery grows, so that it stays visible and quick."""

# What each kind of country holds: pictures with their sizes, the likelier ones named more often.
_WOOD = (("fir", 1.25), ("fir", 1.0), ("fir", 1.25), ("oak", 1.2), ("oak", 0.95))
_VILLAGE = (("house", 1.15), ("cottage", 1.1), ("house", 1.15), ("church", 1.5), ("apple_tree", 0.95))
_FARM = (("field", 1.5), ("field", 1.5), (SHEEP, 0.7), ("apple_tree", 0.95), ("apple_tree", 0.95))
_COUNTRIES = (_WOOD, _VILLAGE, _WOOD, _FARM)
_SMALL = (("bush", 0.55), ("mushrooms", 0.4), ("flowers", 0.42), ("flowers", 0.42))
_COUNTRY_SIZE = 3.2
_TUFT_SIZE = 0.26
_TUFT_SPACING, _LARGE_SPACING, _SMALL_SPACING = 0.9, 0.55, 0.8


class Planted(NamedTuple):
    name: str
    size: float
    spot: Spot


def paint_meadow(surface: Surface, camera: Camera) -> None:
    paint_grass(surface)
    paint_at_once(painting_tufts(surface, camera))


def paint_grass(surface: Surface) -> None:
    generator = Random(0)
    patches = opaque((12, 12))
    for x in range(patches.width):
        for y in range(patches.height):
            patches.set_at((x, y), _GRASS[0].lerp(_GRASS[1], generator.random()))
    pygame.transform.smoothscale(patches, surface.size, surface)


def painting_tufts(surface: Surface, camera: Camera) -> Iterator[None]:
    scale = _scale(surface, camera)
    tuft = art.picture("vlacek/tuft", _TUFT_SIZE * scale * camera.unit)
    for spot, _noise in _scatter(surface, camera, _TUFT_SPACING * scale):
        art.put(surface, tuft, camera.point(spot))
        yield


def paint_scenery(surface: Surface, camera: Camera, layout: VlacekLayout) -> list[Planted]:
    """Returns all that it has found room for. The sheep are left to be drawn with the pieces."""
    things: list[Planted] = []
    paint_at_once(painting_scenery(surface, camera, layout.ground, things))
    return things


def painting_scenery(
    surface: Surface, camera: Camera, ground: TakenGround, things: list[Planted]
) -> Iterator[None]:
    """The same in small steps. It adds what it plants to `things`."""
    scale = _scale(surface, camera)
    planted = TakenGround()

    def plant(name: str, size: float, spot: Vector2) -> None:
        # Trees may overlap each other a little, but nothing may hide the line.
        radius = size * (0.27 if (name, size) in _WOOD else 0.5)
        if planted.is_free(spot / scale, radius) and ground.is_free(spot, size * scale * 0.44):
            planted.take(spot / scale, radius)
            things.append(Planted(name, size * scale, (spot.x, spot.y)))

    for spot, noise in _scatter(surface, camera, _LARGE_SPACING * scale):
        column, row = (math.floor(it / scale / _COUNTRY_SIZE) for it in spot)
        country = _COUNTRIES[(column + 2 * row + row // 2) % len(_COUNTRIES)]
        if country is not _FARM or noise % 3 == 0:
            plant(*country[noise % len(country)], spot)
        yield
    for spot, noise in _scatter(surface, camera, _SMALL_SPACING * scale):
        plant(*_SMALL[noise % len(_SMALL)], spot)
        yield
    for name, size, at in sorted(things, key=lambda it: camera.point(it.spot).y + it.size * camera.unit / 2):
        if name != SHEEP:
            art.put(surface, art.picture(f"vlacek/{name}", size * camera.unit), camera.point(at))
            yield
    # A light haze mutes the scenery, so that squares and trains stand out.
    for top in range(0, surface.height, _HAZE_BAND):
        shapes.wash(surface, Rect(0, top, surface.width, _HAZE_BAND), _HAZE)
        yield


def _scale(surface: Surface, camera: Camera) -> float:
    return max(1, max(surface.size) / camera.unit / _MOST_ACROSS)


def _scatter(surface: Surface, camera: Camera, spacing: float) -> Iterator[tuple[Vector2, int]]:
    """Uneven spots all over the window, each with a random number. Resizing does not move them."""
    corners = (camera.board_point((0, 0)) / spacing, camera.board_point(surface.size) / spacing)
    columns, rows = (range(int(min(ends)) - 2, int(max(ends)) + 2) for ends in zip(*corners, strict=True))
    cells = [(_cell_noise(column, row), column, row) for column in columns for row in rows]
    for noise, column, row in sorted(cells):
        yield Vector2(column + noise % 97 / 97, row + noise % 89 / 89) * spacing, noise


def _cell_noise(column: int, row: int) -> int:
    mixed = (column * 73856093 ^ row * 19349663) % 2**32
    return (mixed ^ mixed >> 13) * 1274126177 % 2**32 >> 8
