"""A small celebration: paper and the winners' shapes, shot from the window's bottom corners."""

import math
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.drawing import art
from game.ui.drawing.cache import sprite
from game.ui.drawing.easing import part, slow_down
from game.ui.drawing.layout import Facing
from game.ui.drawing.theme import GOLD, PAPER, PlayerColour

_BITS = 72
_BITS_TO_A_SHAPE = 5
_SHAPE_STEP = 10
"""Degrees. Shapes sway in steps, so that a few sprites serve."""


class _Bit(NamedTuple):
    """Places are shares of the window, times are shares of the celebration."""

    start: float
    end: float
    from_x: float
    to_x: float
    peak: float
    phase: float
    turns: float


@cache
def _bits() -> list[_Bit]:
    random = Random(3)
    bits = []
    for index in range(_BITS):
        corner, reach = index % 2, random.uniform(0.02, 0.52)
        bits.append(
            _Bit(
                start=random.uniform(0, 0.14),
                end=random.uniform(0.8, 1),
                from_x=corner,
                to_x=abs(corner - reach),
                peak=random.uniform(-0.08, 0.5),
                phase=random.uniform(0, math.tau),
                turns=random.choice((-1, 1)) * random.uniform(1.5, 3),
            )
        )
    return bits


def draw_confetti(
    surface: Surface, progress: float, colours: Sequence[PlayerColour], quarters: int = 0
) -> None:
    """One moment of the celebration, which looks best spread over about two seconds. At 1 nothing is left."""
    facing = Facing(surface.get_rect(), quarters)
    width, height = facing.own_rect.size
    unit = math.sqrt(width * height) / 100
    papers = [GOLD, PAPER, *(paper for colour in colours for paper in (colour.main, colour.light))]
    for index, bit in enumerate(_bits()):
        t = part(progress, bit.start, bit.end)
        if t in (0, 1):
            continue
        angle = bit.phase + bit.turns * math.tau * t
        fall = part(t, 0.2, 1) ** 1.6
        x = bit.from_x + (bit.to_x - bit.from_x) * slow_down(part(t, 0, 0.5))
        y = 1.08 - (1.08 - bit.peak) * (slow_down(part(t, 0, 0.3)) - fall)
        centre = facing.point((x * width + 2.5 * unit * t * math.sin(angle), y * height))
        number, paper = divmod(index, _BITS_TO_A_SHAPE)
        if colours and not paper:
            tilt = _SHAPE_STEP * round(3 * math.sin(angle)) - 90 * quarters
            art.put(surface, _shape(colours[number // 2 % len(colours)], round(4.2 * unit), tilt), centre)
        else:
            _paper(surface, papers[(index // 2) % len(papers)], centre, unit, angle)


def _paper(surface: Surface, colour: str, centre: Vector2, unit: float, angle: float) -> None:
    along = Vector2(1.15 * unit, 0).rotate_rad(angle)
    # The strip narrows and widens as it flutters.
    across = along.rotate(75) * (0.15 + 0.45 * abs(math.cos(1.7 * angle)))
    corners = [
        centre + along + across,
        centre + along - across,
        centre - along - across,
        centre - along + across,
    ]
    pygame.draw.polygon(surface, colour, corners)


@sprite
def _shape(colour: PlayerColour, size: int, tilt: int) -> Surface:
    if tilt:
        return pygame.transform.rotozoom(_shape(colour, size, 0), tilt, 1)
    shape = art.picture(colour.emblem, size, PAPER).copy()
    art.put(shape, art.picture(colour.emblem, size * 0.82, colour), shape.get_rect().center)
    return shape
