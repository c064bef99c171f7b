"""The borders that mark two coasters: a garland for Olivia's, and a chain with stripes for Brutus's."""

from collections.abc import Iterator

import pygame
from pygame import Surface, Vector2

from game.games.popeye.view.layout import CORNER_RADIUS, RIM
from game.ui.drawing import art, shapes
from game.ui.drawing.cache import sprite
from game.ui.drawing.surfaces import opaque

_OVERHANG = 0.16
_PORTRAIT_SIZE, _PORTRAIT_INSET = 0.62, 0.17
_FORECASTS = {
    "olivia": ("#FFF7A038", "#17803F"),
    "brutus": ("#FFE0B040", "#C2281E"),
}
"""For each figure: a film over the coaster, and the colour of the dashes."""


@sprite
def garland(size: int, unit: float) -> Surface:
    surface = _frame(size, unit, "#FFF7A014", "#17803F")
    leaves, blossom = art.picture("popeye/leaves", 0.46 * unit), art.picture("popeye/blossom", 0.33 * unit)
    for spot, quarters, _index in _round_the_rim(surface, size, unit, 2 * size, 0.5):
        art.put(surface, pygame.transform.rotate(leaves, -90 * quarters), spot)
    for spot, _quarters, _index in _round_the_rim(surface, size, unit, 2 * size, 0):
        art.put(surface, blossom, spot)
    return surface


@sprite
def chain(size: int, unit: float) -> Surface:
    surface = _frame(size, unit, "#FF70602E", "#C2281E")
    inner = surface.get_rect().inflate((round(size * unit) - surface.width,) * 2)
    surface.blit(_stripes(inner.width, unit), inner)
    for name, offset in (("link", 0.5), ("link_edge", 0)):
        link = art.picture(f"popeye/{name}", 0.4 * unit)
        for spot, quarters, index in _round_the_rim(surface, size, unit, 2 * size + 1, offset):
            if index + offset:
                art.put(surface, pygame.transform.rotate(link, 90 * quarters), spot)
    for spot, _quarters, _index in _round_the_rim(surface, size, unit, 1, 0):
        art.put(surface, art.picture("popeye/bollard", 0.36 * unit), spot)
    return surface


def _frame(size: int, unit: float, film: str, band: str) -> Surface:
    side, inset = round((size + 2 * (RIM + _OVERHANG)) * unit), round(_OVERHANG * unit)
    surface = Surface((side, side), pygame.SRCALPHA)
    card = surface.get_rect().inflate(-2 * inset, -2 * inset)
    shapes.plate(surface, card, film, CORNER_RADIUS * unit)
    shapes.plate(surface, card, band, CORNER_RADIUS * unit, outline=max(1, round(RIM * unit)))
    return surface


def _stripes(side: int, unit: float) -> Surface:
    surface = Surface((side, side), pygame.SRCALPHA)
    step = max(4, round(unit / 3))
    for start in range(0, 2 * side, step):
        pygame.draw.line(surface, "#E0201455", (start, 0), (start - side, side), step // 4)
    return surface


def _round_the_rim(
    surface: Surface, size: int, unit: float, count: int, offset: float
) -> Iterator[tuple[Vector2, int, int]]:
    """Yield `count` evenly spaced pixels on each side, each with its side and its index on that side."""
    reach = (size + RIM) / 2 * unit
    for quarters in range(4):
        for index in range(count):
            on_top = Vector2(2 * (index + offset) / count - 1, -1) * reach
            yield Vector2(surface.size) / 2 + on_top.rotate(90 * quarters), quarters, index


@sprite
def outline(figure: str, size: int, unit: float) -> Surface:
    """A dashed forecast of the garland or the chain, for a coaster to which Olivia or Brutus could go."""
    film, band = _FORECASTS[figure]
    surface = _frame(size, unit, film, "#FFFFFF")
    dash = opaque((max(1, round(0.3 * unit)), max(1, round(RIM * unit))))
    dash.fill(band)
    for spot, quarters, _index in _round_the_rim(surface, size, unit, 2 * size, 0.5):
        art.put(surface, pygame.transform.rotate(dash, 90 * quarters), spot)
    corner = Vector2(_OVERHANG + _PORTRAIT_INSET) * unit
    art.put(surface, shapes.disc(_PORTRAIT_SIZE * unit, "#FFFFFF", band, 0.04 * unit), corner)
    art.put(surface, art.picture(f"popeye/{figure}", 0.86 * _PORTRAIT_SIZE * unit), corner)
    return surface
