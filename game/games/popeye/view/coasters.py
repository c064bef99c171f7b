"""The printed coasters. Each keeps its own colours and little picture, wherever it is laid."""

import random
from dataclasses import dataclass
from itertools import product

import pygame
from pygame import Color, Rect, Surface, Vector2

from game.games.popeye.board import CADDY, COMMON, TARGETS, TEE, Rows, turned
from game.games.popeye.course import Course
from game.games.popeye.view.layout import CORNER_RADIUS, RIM
from game.ui.drawing import art, shapes
from game.ui.drawing.cache import sprite
from game.ui.drawing.theme import PAPER, Colour

_OVERHANG = 0.12
"""Room in a coaster's sprite for its thickness and shadow."""
_CARD_EDGE = "#B8935C"
_PRINT_ALPHA = 95
_PLANTS = ("tuft", "tuft", "clover", None, None, None)


@dataclass(frozen=True)
class CoasterDesign:
    picture: str
    trim: Colour
    grass: Colour


_DESIGNS = (
    CoasterDesign("boat", "#2F6DB0", "#A9DA78"),
    CoasterDesign("crab", "#E58A3A", "#C3DF78"),
    CoasterDesign("lighthouse", "#34476E", "#9BD99A"),
    CoasterDesign("ducks", "#E3B02B", "#B3E08E"),
    CoasterDesign("anchor", "#7A5A44", "#B7D67F"),
    CoasterDesign("whale", "#2FA5B5", "#A2DCA9"),
    CoasterDesign("shells", "#D9799B", "#CBE38E"),
    CoasterDesign("gull", "#6FA9DE", "#9ED584"),
    CoasterDesign("octopus", "#8C68B8", "#B5E2A0"),
)


@dataclass(frozen=True)
class Coaster:
    rows: Rows
    """Its fields, turned the way the coaster lies."""
    number: int
    """Its place in the board's list."""


def recognise(course: Course, in_play: list[Rows]) -> list[Coaster]:
    """The coasters of a laid course, row by row."""

    def any_way_up(rows: Rows) -> Rows:
        return min(turned(rows, quarters) for quarters in range(4))

    numbers: dict[Rows, list[int]] = {}
    for number, rows in enumerate(in_play):
        numbers.setdefault(any_way_up(rows), []).append(number)
    size, laid = len(in_play[0]), []
    for place, fields in sorted(course.coaster_fields.items()):
        rows = tuple(course.marks[first : first + size] for first in fields[::size])
        alike = numbers.get(any_way_up(rows))
        laid.append(Coaster(rows, alike.pop() if alike else place))
    return laid


def picture_on(number: int) -> str:
    """The little picture of the coaster that has this place in the board's list."""
    return f"popeye/prints/{_DESIGNS[number % len(_DESIGNS)].picture}"


@sprite
def face(coaster: Coaster, unit: float) -> Surface:
    size, design = len(coaster.rows), _DESIGNS[coaster.number % len(_DESIGNS)]
    surface = _card(size, unit, design.trim)
    corner = Vector2(surface.size) / 2 - Vector2(size * unit / 2)

    def at(x: float, y: float) -> Vector2:
        return corner + Vector2(x + 0.5, y + 0.5) * unit

    hedge = _blend(design.grass, "#2C7A45", 0.5)
    shapes.plate(surface, _square(surface, (size + 0.03) * unit), hedge, 0.17 * unit)
    cells = list(product(range(size), repeat=2))
    for x, y in cells:
        art.put(surface, _lawn(_blend(design.grass, "#4FA850", 0.24 * ((x + y) % 2)), unit), at(x, y))

    generator = random.Random(coaster.number)
    bare = [(x, y) for x, y in cells if coaster.rows[y][x] == COMMON]
    if bare:
        printed = bare.pop(generator.randrange(len(bare)))
        art.put(surface, _print(design, unit), at(*printed))
    for x, y in bare:
        if plant := generator.choice(_PLANTS):
            spot = at(x + generator.uniform(-0.2, 0.2), y + generator.uniform(-0.2, 0.2))
            art.put(surface, art.picture(f"popeye/prints/{plant}", 0.42 * unit), spot)
    for x, y in cells:
        _paint_mark(surface, coaster.rows[y][x], at(x, y), unit)
    return surface


@sprite
def back(size: int, unit: float) -> Surface:
    surface = _card(size, unit, "#27507F")
    shapes.plate(surface, _square(surface, size * unit), "#27507F", 0.17 * unit)
    art.put(surface, art.picture("popeye/prints/back", 0.9 * size * unit), surface.get_rect().center)
    return surface


def _paint_mark(surface: Surface, mark: str, centre: Vector2, unit: float) -> None:
    if mark in TARGETS:
        art.put(surface, art.picture(f"popeye/greens/{mark}", 0.96 * unit), centre)
    elif mark in (TEE, CADDY):
        art.put(surface, art.picture("popeye/tee" if mark == TEE else "popeye/cart_park", unit), centre)


def _card(size: int, unit: float, trim: Colour) -> Surface:
    """A blank coaster with its shadow, its thickness and a stitched rim."""
    side = round((size + 2 * (RIM + _OVERHANG)) * unit)
    surface = Surface((side, side), pygame.SRCALPHA)
    card, radius = _square(surface, (size + 2 * RIM) * unit), CORNER_RADIUS * unit
    shapes.plate(surface, card.move(0.05 * unit, 0.1 * unit), "#1E0E0466", radius)
    shapes.plate(surface, card.move(0.01 * unit, 0.045 * unit), _CARD_EDGE, radius)
    shapes.plate(surface, card, PAPER, radius)
    stitch = _stitch(trim, unit)
    upright = pygame.transform.rotate(stitch, 90)
    middle, reach = Vector2(card.center), (size + RIM + 0.01) / 2 * unit
    for index, side_sign in product(range(1, 3 * size), (-1, 1)):
        along = (index / 3 - size / 2) * unit
        art.put(surface, stitch, middle + Vector2(along, side_sign * reach))
        art.put(surface, upright, middle + Vector2(side_sign * reach, along))
    return surface


@sprite
def _stitch(colour: Colour, unit: float) -> Surface:
    svg = f'<svg width="22" height="6"><rect width="22" height="6" rx="3" fill="{colour}"/></svg>'
    return art.render(svg, (max(4, round(0.22 * unit)),) * 2).convert_alpha()


@sprite
def _lawn(colour: Colour, unit: float) -> Surface:
    """One field: a pad of grass, lit from above."""
    side = max(2, round(0.955 * unit))
    surface = Surface((side, side), pygame.SRCALPHA)
    pad, lip = surface.get_rect(), max(1, round(0.035 * unit))
    shapes.plate(surface, pad, _blend(colour, "#3C9148", 0.25), 0.14 * unit)
    pad.height -= lip
    shapes.plate(surface, pad, _blend(colour, "#FFFFE0", 0.35), 0.14 * unit)
    shapes.plate(surface, Rect(0, lip, side, side - 2 * lip), colour, 0.14 * unit)
    return surface


def _print(design: CoasterDesign, unit: float) -> Surface:
    """A faint picture in the shades of the grass, so that nobody takes it for a figure or a hazard."""
    image = pygame.transform.grayscale(art.picture(f"popeye/prints/{design.picture}", 0.78 * unit))
    image.fill(_blend(design.grass, "#2C8A45", 0.5), special_flags=pygame.BLEND_RGB_MULT)
    image.set_alpha(_PRINT_ALPHA)
    return image


def _square(surface: Surface, side: float) -> Rect:
    inset = round((surface.width - side) / 2)
    return surface.get_rect().inflate(-2 * inset, -2 * inset)


def _blend(colour: Colour, other: Colour, share: float) -> Colour:
    return Color(colour).lerp(other, share).hex[:7]
