"""The still picture: the table, the printed board, its houses and its squares."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pygame import Rect, Surface, Vector2

from game.games.mensch.view import squares
from game.games.mensch.view.layout import HOUSE, PAVING, WINDOWS, MenschLayout
from game.ui.board.camera import Camera
from game.ui.board.editor_canvas import paint_at_once
from game.ui.board.offer import Spot
from game.ui.board.roster import Roster
from game.ui.drawing import art, shapes
from game.ui.drawing.cache import sprite
from game.ui.drawing.theme import Colour
from game.ui.drawing.wood import paint_wood

_CARDBOARD, _BINDING, _PINSTRIPE = "#7C3A22", "#C4623A", "#FFF1CF"
_LAWN, _MOWN = "#C3DA7C", "#CCE088"
_VERGE, _SAND = "#DDB470", "#FBE3AE"
_TRACK, _LANE, _LANE_EDGE = "#C98F4E", "#EABD77", "#C9964F"
_SHADE = "#2A160A12"

_STONE_SIZE, _STONE_SPACING = 0.16, 0.26

Link = tuple[Spot, Spot]


def paint(surface: Surface, camera: Camera, layout: MenschLayout, roster: Roster) -> None:
    paint_wood(surface, tone="honey")
    paint_at_once(painting_cardboard(surface, camera, max(2, round(layout.frame * camera.unit))))
    track = layout.board.track
    paint_at_once(painting_ways(surface, camera, layout, (*track, track[0])))
    paint_at_once(painting_ornaments(surface, camera, layout))
    paint_at_once(painting_houses(surface, camera, layout, roster))
    for place, cell in enumerate(layout.board.cells):
        art.put(surface, squares.square(layout.board, place, roster.colours, camera.unit), camera.point(cell))


def painting_ornaments(surface: Surface, camera: Camera, layout: MenschLayout) -> Iterator[None]:
    for ornament in layout.ornaments:
        yield
        if ornament.picture == "sun":  # Paving fills the gap between the zones.
            side = ornament.size * camera.unit
            surface.fill(_SAND, Rect(0, 0, side, side).move_to(center=camera.point(ornament.spot)))
        picture = art.picture(f"mensch/{ornament.picture}", ornament.size * camera.unit)
        art.put(surface, picture, camera.point(ornament.spot))


def painting_houses(surface: Surface, camera: Camera, layout: MenschLayout, roster: Roster) -> Iterator[None]:
    for seat in range(len(layout.homes)):
        _paint_footpath(surface, camera, layout, roster, seat)
    for seat in range(len(layout.homes)):
        _paint_house(surface, camera, layout, roster, seat)
        yield


def painting_cardboard(surface: Surface, camera: Camera, frame: int) -> Iterator[None]:
    thickness = max(2, frame // 3)
    top = camera.rect.inflate(0, -thickness).move(0, -thickness // 2)
    for spread in range(1, 5):
        grow = spread * frame // 3
        shadow = top.inflate(grow, grow).move(thickness // 2, 2 * thickness)
        shapes.plate(surface, shadow, _SHADE, 2 * frame + grow / 2, outline=2 * frame)
        yield
    shapes.plate(surface, top.move(0, thickness), _CARDBOARD, 2 * frame)
    yield
    shapes.plate(surface, top, _BINDING, 2 * frame)
    yield
    shapes.plate(surface, top.inflate(-1.3 * frame, -1.3 * frame), _PINSTRIPE, 1.4 * frame)
    yield
    lawn = top.inflate(-2 * frame, -2 * frame)
    shapes.plate(surface, lawn, _LAWN, frame)
    stripe = max(2 * frame, round(camera.unit / 2))
    for y in range(lawn.top + stripe, lawn.bottom - 2 * stripe, 2 * stripe):
        yield
        surface.fill(_MOWN, (lawn.left, y, lawn.width, stripe))


def painting_ways(
    surface: Surface, camera: Camera, layout: MenschLayout, way: Sequence[Spot]
) -> Iterator[None]:
    """Paves the zones, and the track along `way`."""
    board = layout.board
    track: list[Link] = list(pairwise(way))
    lanes: list[Link] = [link for it in board.zones for link in pairwise((board.track[it.gate], *it.cells))]
    layers = (
        (track + lanes, PAVING, _VERGE),
        (track + lanes, PAVING - 0.09, _SAND),
        (track, 0.3, _TRACK),
        (lanes, 1.06, _LANE_EDGE),
        (lanes, 0.98, _LANE),
        (lanes, 0.24, _TRACK),
    )
    for links, width, colour in layers:
        for origin, target in links:
            step = (target[0] - origin[0], target[1] - origin[1])
            middle = camera.point(Vector2(origin).lerp(target, 0.5))
            art.put(surface, _stroke(step, width, colour, camera.unit), middle)
            yield


@sprite
def _stroke(step: Spot, width: float, colour: Colour, unit: float) -> Surface:
    """A round-ended line from one square to the next. Stamping these is quicker than one large SVG."""
    size = 2 * math.ceil((1 + width) * unit / 2 + 1)
    x, y = Vector2(step) * unit / 2
    line = f'd="M{size / 2 - x} {size / 2 - y}l{2 * x} {2 * y}" stroke-linecap="round"'
    path = f'<path {line} fill="none" stroke="{colour}" stroke-width="{width * unit}"/>'
    return art.render(f'<svg width="{size}" height="{size}">{path}</svg>', (size, size)).convert_alpha()


def _paint_footpath(
    surface: Surface, camera: Camera, layout: MenschLayout, roster: Roster, seat: int
) -> None:
    door = Vector2(layout.homes[seat])
    start = layout.board.cells[layout.board.starts[seat]]
    stone = shapes.disc(_STONE_SIZE * camera.unit, roster.colours[seat].main)
    count = math.ceil(door.distance_to(start) / _STONE_SPACING)
    for index in range(count):
        art.put(surface, stone, camera.point(door.lerp(start, index / count)))


def _paint_house(surface: Surface, camera: Camera, layout: MenschLayout, roster: Roster, seat: int) -> None:
    colour, unit, home = roster.colours[seat], camera.unit, Vector2(layout.homes[seat])
    art.put(surface, art.picture("mensch/house", max(HOUSE) * unit, colour), camera.point(home))
    gable = camera.point(home - (0, 1.04))
    art.put(surface, art.picture(colour.emblem, 0.58 * unit, colour.main), gable)
    pawns = len(layout.board.zones) if seat in roster.names else 0
    for index in range(len(WINDOWS)):
        name, tint = ("mensch/window", None) if index < pawns else ("mensch/shutters", colour)
        art.put(surface, art.picture(name, 1.08 * unit, tint), camera.point(layout.home_spot(seat, index)))
