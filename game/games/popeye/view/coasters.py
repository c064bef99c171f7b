"""The coasters: plain, pale lawns, so that the figures on them stand out."""

from itertools import product

import pygame
from pygame import Rect, Surface, Vector2

from game.games.popeye.board import CADDY, TARGETS, TEE, Rows
from game.games.popeye.course import Course
from game.games.popeye.view.layout import CORNER_RADIUS, RIM
from game.ui.drawing import art, shapes
from game.ui.drawing.cache import sprite

SAND = "#F2E8CE"
_LAWNS = {
    "grass": ("#BBD5AA", "#C5DCB4"),
    "olivia": ("#F3CFB4", "#F7DAC2"),
    "brutus": ("#A9ADB3", "#B4B8BD"),
}
"""The two shades of a coaster's fields. Olivia's lies in the sun, and Brutus's in his shadow."""
_PRINTED = {TEE: "popeye/tee", CADDY: "popeye/cart_park"} | dict.fromkeys(TARGETS, "popeye/green")


def of(course: Course, size: int) -> list[Rows]:
    """The coasters of a laid course, row by row."""
    return [
        tuple(course.marks[first : first + size] for first in fields[::size])
        for _place, fields in sorted(course.coaster_fields.items())
    ]


@sprite
def face(rows: Rows, unit: float, lawn: str = "grass") -> Surface:
    size, (shade, light) = len(rows), _LAWNS[lawn]
    surface, inside = _card(size, unit)
    shapes.plate(surface, inside, shade, (CORNER_RADIUS - RIM) * unit)
    for x, y in product(range(size), repeat=2):
        centre = Vector2(surface.size) / 2 + (Vector2(x, y) - Vector2(size - 1) / 2) * unit
        if (x + y) % 2:
            field = Rect(0, 0, round(unit) + 1, round(unit) + 1).move_to(center=centre)
            surface.fill(light, field.clip(inside))
        if rows[y][x] in _PRINTED:
            art.put(surface, art.picture(_PRINTED[rows[y][x]], unit), centre)
    return surface


def number_greens(surface: Surface, rows: Rows, middle: Vector2, unit: float) -> None:
    """For the editor and for paper. The table shows the numbers only while the flag is on the move."""
    for x, y in product(range(len(rows)), repeat=2):
        if rows[y][x] in TARGETS:
            centre = middle + (Vector2(x, y) - Vector2(len(rows) - 1) / 2) * unit
            art.put(surface, art.picture(f"popeye/greens/{rows[y][x]}", unit), centre)


@sprite
def back(size: int, unit: float) -> Surface:
    surface, inside = _card(size, unit)
    shapes.plate(surface, inside, "#7FA3C4", (CORNER_RADIUS - RIM) * unit)
    art.put(surface, art.picture("popeye/prints/back", 0.8 * size * unit), inside.center)
    return surface


def _card(size: int, unit: float) -> tuple[Surface, Rect]:
    """A blank coaster, and the part of it that the fields take."""
    side, rim = round((size + 2 * RIM) * unit), max(1, round(RIM * unit))
    surface = Surface((side, side), pygame.SRCALPHA)
    shapes.plate(surface, surface.get_rect(), SAND, CORNER_RADIUS * unit)
    return surface, surface.get_rect().inflate(-2 * rim, -2 * rim)
