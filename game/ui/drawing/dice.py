"""Dice: a flat face, and a cube that tumbles.

The cube's space has x to the right, y up the screen and z out of the table. Half an edge is 1.
Points on the screen are complex numbers, which Python adds and scales fastest.
"""

import cmath
import math
from functools import cache
from itertools import product
from random import Random

import pygame
from pygame import Color, Surface, Vector3
from pygame.typing import Point

from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.easing import arc, part, wobble

Axes = tuple[Vector3, Vector3, Vector3]
"""Where the faces 1, 2 and 3 point. Their opposites are 6, 5 and 4."""
Shape = list[tuple[float, float]]

_PIPS: dict[int, tuple[tuple[int, int], ...]] = {
    1: ((0, 0),),
    2: ((-1, -1), (1, 1)),
    3: ((-1, -1), (0, 0), (1, 1)),
    4: tuple(product((-1, 1), (-1, 1))),
    5: (*product((-1, 1), (-1, 1)), (0, 0)),
    6: tuple(product((-1, 1), (-1, 0, 1))),
}
_PIP_SPACING, _PIP_RADIUS, _LONE_PIP_RADIUS = 0.48, 0.185, 0.27
_IVORY, _EDGE, _SHADE, _RIM, _PIP = "#FFFDF6", "#EADBBB", "#B39B74", "#6B5238", "#2E2019"

_LARGE = 100
"""From this many pixels on, edges look smooth with less work."""
_TOO_QUICK_TO_SEE = 160
"""From this many pixels on, a tumbling die's edges are not smoothed."""
_HALF_EDGE = 0.41
"""As a share of `size`: the settled cube, sides and all, just fits."""
_ROUNDING = 0.3
_CORE = 1 - _ROUNDING
_LIGHT = Vector3(-0.35, 0.45, 0.82)
_X, _Y, _Z = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)

_FIRST_LANDING = 0.28
_BOUNCES = ((_FIRST_LANDING, 0.56, 0.4), (0.56, 0.75, 0.16), (0.75, 0.86, 0.05))
"""Start, end and height."""

_ROUND_SQUARE = [
    (0.68 * x + 0.32 * math.cos(angle), 0.68 * y + 0.32 * math.sin(angle))
    for corner, (x, y) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
    for angle in (math.radians(90 * corner + step) for step in (0, 30, 60, 90))
]


def die_face(face: int, size: float) -> Surface:
    """One face, seen from straight above."""
    return _flat(face, max(1, round(size)))


@sprite
def _flat(face: int, size: int) -> Surface:
    radius = 13 if face == 1 else 9.2
    pips = "".join(
        f'<circle cx="{50 + 23 * x}" cy="{48.5 - 23 * y}" r="{radius}" fill="{_PIP}"/>'
        for x, y in _PIPS[face]
    )
    svg = f"""<svg width="100" height="100">
        <rect width="100" height="100" rx="22" fill="{_RIM}"/>
        <rect x="3" y="3" width="94" height="94" rx="19" fill="{_EDGE}"/>
        <rect x="5" y="4" width="90" height="87" rx="17" fill="{_IVORY}"/>{pips}</svg>"""
    return art.render(svg, (size, size)).convert_alpha()


def needed_face(face: int, size: float) -> Surface:
    """A face that is wished for. It is hollow and dashed, so that nobody takes it for a throw."""
    return _hollow(face, max(1, round(size)))


@sprite
def _hollow(face: int, size: int) -> Surface:
    radius = 13 if face == 1 else 9.2
    pips = "".join(f'<circle cx="{50 + 22 * x}" cy="{50 - 23 * y}" r="{radius}"/>' for x, y in _PIPS[face])
    svg = f"""<svg width="100" height="100">
        <rect x="4" y="4" width="92" height="92" rx="20" fill="none" stroke="{theme.ACCENT}" stroke-width="6"
        stroke-dasharray="16 11.8" stroke-linecap="round"/><g fill="{theme.ACCENT}">{pips}</g></svg>"""
    return art.render(svg, (size, size)).convert_alpha()


def draw_die(
    surface: Surface,
    centre: Point,
    size: float,
    face: int,
    progress: float = 1.0,
    salt: int = 0,
    origin: Point | None = None,
) -> None:
    """A die that tumbles from `origin`, and lies at `centre` with `face` on top once `progress` is 1."""
    pixels = max(4, round(size))
    if progress >= 1:
        ground, height, cube = 0j, 0.0, _settled(face, pixels)
    else:
        progress = max(0.0, progress)
        way_back = 0j if origin is None else complex(origin[0] - centre[0], origin[1] - centre[1])
        ground, height, axes = _flight(face, progress, salt, way_back / pixels)
        cube = _cube(axes, pixels * (1 + 0.1 * height), fineness=2 if pixels < _TOO_QUICK_TO_SEE else 1)
        if progress < 0.06:
            cube.set_alpha(round(255 * (0.4 + 10 * progress)))
    x, y = centre[0] + ground.real * pixels, centre[1] + ground.imag * pixels
    shadow = _shadow(pixels, round(3 * min(1.0, height)))
    art.put(surface, shadow, (x + pixels * (0.04 + 0.1 * height), y + pixels * 0.07))
    art.put(surface, cube, (x, y - pixels * 0.5 * height))


def draw_shrunk_die(surface: Surface, centre: Point, size: float, face: int, full_size: int) -> None:
    """A settled die whose size is changing. It is scaled from one sprite, so that each size needs none."""
    art.put(surface, pygame.transform.smoothscale_by(_settled(face, full_size), size / full_size), centre)


def resting_axes(face: int) -> Axes:
    """How the die lies with `face` on top. Only ever turned, never mirrored, so it is always the same die."""
    up = min(face, 7 - face) - 1
    axes = (_Z, _X, _Y) if face <= 3 else (-_Z, -_X, _Y)
    return axes[-up % 3], axes[(1 - up) % 3], axes[(2 - up) % 3]


def _flight(face: int, t: float, salt: int, start: complex) -> tuple[complex, float, Axes]:
    """The place on the table, the height above it, and the attitude. Places are in sizes from the goal."""
    random = Random(salt * 6 + face)
    side = random.choice((-1, 1))
    height = 1 - part(t, 0, _FIRST_LANDING) ** 2
    height += sum(top * arc(part(t, begin, end)) for begin, end, top in _BOUNCES)
    # It rolls the way it travels, falls on to its last face, and rocks.
    axle = Vector3(-start.imag, -start.real, 0) if start else _X
    roll = random.uniform(560, 700) * (1 - part(t, 0, 0.8)) ** 1.3 - 11 * wobble(part(t, 0.8, 1), 1)
    spin = side * random.uniform(70, 170) * (1 - t) ** 2
    one, two, three = (axis.rotate_z(spin).rotate(roll, axle) for axis in resting_axes(face))
    on_edge = _CORE * (abs(one.z) + abs(two.z) + abs(three.z) - 1)
    return start * (1 - t) ** 1.8, height + 0.3 * on_edge * t, (one, two, three)


@sprite
def _settled(face: int, size: int) -> Surface:
    return _cube(resting_axes(face), size, fineness=4 if size < _LARGE else 2)


def _cube(axes: Axes, size: float, fineness: int) -> Surface:
    """Drawn `fineness` times too large and then shrunk, which smooths the edges."""
    seen = [axis.rotate_x(-15).rotate_y(-8) for axis in axes]
    unit = size * _HALF_EDGE * fineness
    flat = [complex(axis.x, -axis.y) * unit for axis in seen]
    rim = max(fineness, unit * 0.045)
    margin = unit * _ROUNDING + rim
    width = 2 * math.ceil((_CORE * sum(abs(axis.real) for axis in flat) + margin) / fineness)
    height = 2 * math.ceil((_CORE * sum(abs(axis.imag) for axis in flat) + margin) / fineness)
    canvas = Surface((width * fineness, height * fineness), pygame.SRCALPHA)
    canvas.fill(_RIM + "00")
    middle = complex(*canvas.size) / 2
    outline = _outline(flat, fineness)
    for colour, reach in ((_RIM, margin), (_EDGE, margin - rim)):
        points = [middle + corner + out * reach for corner, out in outline]
        pygame.draw.polygon(canvas, colour, [(point.real, point.imag) for point in points])
    circle = _circle(12 + 4 * int(unit / 120))
    # The face that is turned furthest away comes first, so that nearer ones cover its shoulders.
    for index in sorted(range(3), key=lambda index: abs(seen[index].z)):
        if abs(seen[index].z) < 0.1:
            continue
        sign, face = (1, index + 1) if seen[index].z > 0 else (-1, 6 - index)
        spans = flat[index - 2], flat[index - 1]
        _face(canvas, face, seen[index] * sign, middle, flat[index] * sign, spans, circle)
    return pygame.transform.smoothscale(canvas, (width, height)) if fineness > 1 else canvas


def _outline(flat: list[complex], fineness: int) -> list[tuple[complex, complex]]:
    """The silhouette: for each outward direction, the corner of the core that lies furthest that way."""
    edges = sorted((*flat, *(-axis for axis in flat)), key=cmath.phase)
    angles = [cmath.phase(edge) for edge in edges]
    angles.append(angles[0] + math.tau)
    corner = -sum(edges[:3]) * _CORE
    outline = []
    for edge, begin, end in zip(edges, angles, angles[1:], strict=False):
        corner += 2 * _CORE * edge
        steps = 1 + int((end - begin) * max(2, fineness))
        outline += [
            (corner, cmath.rect(1, begin + (end - begin) * step / steps - math.pi / 2))
            for step in range(steps + 1)
        ]
    return outline


def _face(
    canvas: Surface,
    face: int,
    normal: Vector3,
    middle: complex,
    out: complex,
    spans: tuple[complex, complex],
    circle: Shape,
) -> None:
    across, along = spans
    colour = Color(_SHADE).lerp(_IVORY, part(normal.dot(_LIGHT), -0.45, 0.85))
    square = _laid(_ROUND_SQUARE, across, along)
    # A shoulder half way to the edge's colour makes the edge look round.
    _fill(canvas, colour.lerp(_EDGE, 0.5), square, middle + out * 0.92, 0.88)
    centre = middle + out * 0.99
    _fill(canvas, colour, square, centre, 0.8)
    # Pips fade on the sides, so that a child counts only those on top.
    ink = colour.lerp(_PIP, part(normal.z, 0.15, 0.6))
    if ink == colour:
        return
    radius = _LONE_PIP_RADIUS if face == 1 else _PIP_RADIUS
    pip = _laid(circle, across, along)
    for x, y in _PIPS[face]:
        _fill(canvas, ink, pip, centre + (across * x + along * y) * _PIP_SPACING, radius)


def _laid(shape: Shape, across: complex, along: complex) -> Shape:
    """A flat shape as it looks on a face with these two edges."""
    ax, ay, bx, by = across.real, across.imag, along.real, along.imag
    return [(x * ax + y * bx, x * ay + y * by) for x, y in shape]


def _fill(canvas: Surface, colour: Color, shape: Shape, centre: complex, scale: float) -> None:
    cx, cy = centre.real, centre.imag
    pygame.draw.polygon(canvas, colour, [(cx + x * scale, cy + y * scale) for x, y in shape])


@cache
def _circle(corners: int) -> Shape:
    return [(math.cos(math.tau * n / corners), math.sin(math.tau * n / corners)) for n in range(corners)]


@sprite
def _shadow(size: int, lift: int) -> Surface:
    """Fainter and rounder for each step of `lift`."""
    blot = Surface((32, 32), pygame.SRCALPHA)
    blot.fill((42, 22, 10, 0))
    pygame.draw.rect(blot, (42, 22, 10, 120 - 26 * lift), (5, 5, 22, 22), border_radius=4 + 2 * lift)
    side = round(size * 1.26)
    return pygame.transform.smoothscale(pygame.transform.box_blur(blot, 2), (side, side))
