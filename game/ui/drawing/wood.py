"""The wooden table top under every scene.

It is painted at start-up, so only a few boards get a grain; the planks are cut from those.
"""

import math
from random import Random

import pygame
from pygame import Color, Rect, Surface

from game.ui.drawing.shapes import wash
from game.ui.drawing.surfaces import opaque

_BOARDS = ("#E6B172", "#DDA464", "#E2AB69")
_GRAIN, _GAP, _CORNER_LIGHT = "#A5652E", "#86501F", "#C4AE9C"
_PLANKS_IN_A_SQUARE = 8
_GRAIN_LINES = 24
_GRAIN_POINTS = 40
_STRETCH = 3
"""Little changes along a fibre, so a board is drawn this much too short and then stretched."""


def paint_wood(surface: Surface) -> None:
    """Fill the surface with planks. The same size always gives the same picture."""
    random = Random(5)
    width, height = surface.size
    if not width or not height:
        return
    breadth = max(8, round(math.sqrt(width * height) / _PLANKS_IN_A_SQUARE))
    boards = [
        _board((width, breadth), Color(colour), random, knotted=index == 1)
        for index, colour in enumerate(_BOARDS)
    ]
    gap = max(1, round(breadth / 70))
    for row, top in enumerate(range(-breadth // 3, height, breadth)):
        board = boards[row % len(boards)]
        if row // len(boards) % 2:
            board = pygame.transform.flip(board, False, True)
        # A board's two ends meet at a joint. Steps of the golden ratio keep the joints apart.
        joint = round(width * ((0.2 + row * 0.618) % 1))
        surface.blit(board, (joint, top))
        surface.blit(board, (joint - width, top))
        wash(surface, Rect(0, top + gap, width, gap), "#FFF0D038")
        wash(surface, Rect(0, top + breadth - 2 * gap, width, 2 * gap), _GAP + "28")
        wash(surface, Rect(0, top, width, gap), _GAP + "C0")
        wash(surface, Rect(joint, top + gap, gap, breadth), _GAP + "90")
        wash(surface, Rect(joint + gap, top + gap, gap, breadth), "#FFF0D028")
    _dim_corners(surface, Color(_CORNER_LIGHT))


def _board(size: tuple[int, int], colour: Color, random: Random, knotted: bool) -> Surface:
    width, breadth = size
    board = _streaks((width // _STRETCH + 1, breadth), colour, Color(_GRAIN), random)
    knot_x, knot_y = width * random.uniform(0.25, 0.4), breadth * random.uniform(0.4, 0.6)
    # The grain parts round the knot, or round a long heart where there is none.
    reach, parting = (breadth * 0.42, breadth * 0.13) if knotted else (breadth * 1.9, breadth * 0.11)
    xs = [width * step / _GRAIN_POINTS for step in range(_GRAIN_POINTS + 1)]
    xs = sorted(xs + [knot_x + reach * step / 5 for step in range(-8, 9)])
    phase = random.uniform(0, math.tau)
    bends = [
        (x, math.sin(x / breadth * 0.9 + phase), math.sin(x / breadth * 2.1), _bell((x - knot_x) / reach))
        for x in xs
    ]
    for line in range(_GRAIN_LINES):
        y = breadth * (line + random.uniform(-0.4, 0.4)) / (_GRAIN_LINES - 1)
        away = (y - knot_y) / breadth
        long, short = breadth * 0.05 * math.cos(away * 3), breadth * 0.018 * math.sin(away * 6 + phase)
        push = math.copysign(parting, away) * math.exp(-4 * abs(away))
        points = [
            (x / _STRETCH, y + long * slow + short * quick + push * near) for x, slow, quick, near in bends
        ]
        ink = colour.lerp(_GRAIN, random.uniform(0.14, 0.4))
        for offset in range(max(1, round(breadth / 150 * random.uniform(0.7, 1.6)))):
            pygame.draw.aalines(board, ink, False, [(x, y + offset) for x, y in points] if offset else points)
    board = pygame.transform.scale(board, size)
    knot_y += breadth * 0.05 * math.sin(knot_x / breadth * 0.9 + phase)
    if knotted:
        _knot(board, (knot_x, knot_y), breadth * 0.11, Color(_GRAIN))
    return board


def _bell(x: float) -> float:
    return math.exp(-x * x)


def _streaks(size: tuple[int, int], colour: Color, grain: Color, random: Random) -> Surface:
    """Noise, stretched along the board into fibres."""
    noise = opaque((5, 64))
    for x in range(noise.width):
        band = 0.0
        for y in range(noise.height):
            band = 0.75 * band + 0.25 * random.random()
            noise.set_at((x, y), colour.lerp(grain, 0.3 * band * band + 0.09 * random.random()))
    return pygame.transform.smoothscale(noise, size)


def _knot(board: Surface, centre: tuple[float, float], radius: float, grain: Color) -> None:
    side = max(2, round(radius * 4))
    rings = Surface((side, side), pygame.SRCALPHA)
    rings.fill((*grain[:3], 0))
    for share, alpha in ((1, 70), (0.9, 35), (0.72, 130), (0.62, 75), (0.44, 190), (0.34, 130), (0.18, 235)):
        pygame.draw.circle(rings, (*grain[:3], alpha), (side / 2, side / 2), share * side / 2)
    knot = pygame.transform.smoothscale(rings, (round(radius * 3.6), round(radius * 1.9)))
    board.blit(knot, knot.get_rect(center=centre))


def _dim_corners(surface: Surface, corner: Color) -> None:
    light = opaque((17, 17))
    for x in range(light.width):
        for y in range(light.height):
            distance = math.hypot(x - 7.5, y - 7.5) / 12.1
            light.set_at((x, y), Color("white").lerp(corner, distance**2.4))
    # Each row of light serves several of the surface, which saves making a second picture of full size.
    rows = pygame.transform.smoothscale(light, (surface.width, surface.height // 6 + 1))
    for y in range(surface.height):
        surface.blit(rows, (0, y), (0, y // 6, surface.width, 1), pygame.BLEND_RGB_MULT)
