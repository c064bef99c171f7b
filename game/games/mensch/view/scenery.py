"""The still picture: a lawn with its ways, houses and squares."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pygame import Color, Surface, Vector2

from game.games.mensch.view import squares
from game.games.mensch.view.layout import HOUSE_SIZE, ROOF, MenschLayout
from game.ui.board.camera import Camera
from game.ui.board.editor_canvas import paint_at_once
from game.ui.board.offer import Spot
from game.ui.drawing import art
from game.ui.drawing.cache import sprite
from game.ui.drawing.theme import Colour, PlayerColour

LAWN = "#CFE0BB"
_TRACK, _ZONE, _FOOTPATH = "#E8DFC5", "#E0CFB0", "#D9E3C3"
# Widths, in board units.
_TRACK_WIDTH, _ZONE_WIDTH, _ZONE_GAP, _FOOTPATH_WIDTH = 0.94, 0.84, 0.07, 0.3

Colours = tuple[PlayerColour, ...]


def paint(surface: Surface, camera: Camera, layout: MenschLayout, colours: Colours) -> None:
    """`colours` are the seats' colours as they are to be printed."""
    surface.fill(LAWN)
    track = layout.board.track
    paint_at_once(painting_houses(surface, camera, layout, colours))
    paint_at_once(painting_ways(surface, camera, layout, (*track, track[0])))
    paint_at_once(painting_ornaments(surface, camera, layout))
    for place, cell in enumerate(layout.board.cells):
        art.put(surface, squares.square(layout.board, place, colours, camera.unit), camera.point(cell))


def painting_ornaments(surface: Surface, camera: Camera, layout: MenschLayout) -> Iterator[None]:
    for ornament in layout.ornaments:
        yield
        picture = art.picture(f"mensch/{ornament.picture}", ornament.size * camera.unit)
        art.put(surface, picture, camera.point(ornament.spot))


def painting_houses(
    surface: Surface, camera: Camera, layout: MenschLayout, colours: Colours
) -> Iterator[None]:
    """Each with a footpath to its start, which the ways are to be painted over."""
    board, unit = layout.board, camera.unit
    for seat in range(len(layout.homes)):
        footpath = layout.house_front(seat), board.cells[board.starts[seat]]
        yield from _painting_band(surface, camera, footpath, _FOOTPATH_WIDTH, _FOOTPATH)
    for seat, home in enumerate(layout.homes):
        colour = colours[seat]
        art.put(surface, art.picture(layout.house, HOUSE_SIZE * unit, colour), camera.point(home))
        art.put(surface, art.picture(colour.emblem, 0.5 * unit, squares.SQUARE), camera.point(home + ROOF))
        window = art.picture("mensch/window", unit, Color(colour.light).lerp(squares.SQUARE, 0.55).hex[:7])
        for index in range(len(layout.windows)):
            art.put(surface, window, camera.point(layout.home_spot(seat, index)))
        yield


def painting_ways(
    surface: Surface, camera: Camera, layout: MenschLayout, way: Sequence[Spot]
) -> Iterator[None]:
    """Paves the zones, and the track along `way`."""
    for zone in layout.board.zones:
        lane = (layout.board.track[zone.gate], *zone.cells)
        # A strip of lawn parts it from any zone that it touches.
        yield from _painting_band(surface, camera, lane, _ZONE_WIDTH + 2 * _ZONE_GAP, LAWN)
        yield from _painting_band(surface, camera, lane, _ZONE_WIDTH, _ZONE)
    yield from _painting_band(surface, camera, way, _TRACK_WIDTH, _TRACK)


def _painting_band(
    surface: Surface, camera: Camera, way: Sequence[Spot], width: float, colour: Colour
) -> Iterator[None]:
    for origin, target in pairwise(way):
        step = (target[0] - origin[0], target[1] - origin[1])
        middle = camera.point(Vector2(origin).lerp(target, 0.5))
        art.put(surface, _stroke(step, width, colour, camera.unit), middle)
        yield


@sprite
def _stroke(step: Spot, width: float, colour: Colour, unit: float) -> Surface:
    """A round-ended line from one square to the next. Stamping these is quicker than one large SVG."""
    size = 2 * math.ceil((max(map(abs, step)) + width) * unit / 2 + 1)
    x, y = Vector2(step) * unit / 2
    line = f'd="M{size / 2 - x} {size / 2 - y}l{2 * x} {2 * y}" stroke-linecap="round"'
    path = f'<path {line} fill="none" stroke="{colour}" stroke-width="{width * unit}"/>'
    return art.render(f'<svg width="{size}" height="{size}">{path}</svg>', (size, size)).convert_alpha()
