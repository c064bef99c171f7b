"""Drawing one glyph of any font: an outline, coloured shapes, or a small picture."""

import io
from contextlib import suppress

import pygame
import uharfbuzz as hb
from pygame import FRect, Surface

from game.ui.drawing.theme import Colour
from game.ui.text.fonts import EM, is_layered

Point = tuple[float, float]


def ink_box(font: hb.Font, number: int, origin: Point, size: float) -> FRect:
    """Where the glyph draws on a surface, if the pen stands at `origin`."""
    left, top, width, height = (it * size / EM for it in font.get_glyph_extents(number) or (0, 0, 0, 0))
    return FRect(origin[0] + left, origin[1] - top, width, -height)


def draw_glyph(surface: Surface, font: hb.Font, number: int, origin: Point, size: float, ink: Colour) -> None:
    box = ink_box(font, number, origin, size)
    if not (box.width > 0 and box.height > 0):
        return
    if len(png := font.get_glyph_color_png(number)):
        with suppress(pygame.error):  # A damaged font is no reason to end the game.
            surface.blit(_picture(png.data, box), (round(box.left), round(box.top)))
        return
    area = pygame.Rect(box).inflate(4, 4).clip(surface.get_rect())
    if not area:
        return
    colour, layered = pygame.Color(ink), is_layered(font, number)
    raster = hb.RasterPaint() if layered else hb.RasterDraw()
    # HarfBuzz stores rows from the bottom up, so drawing upside down gives them in pygame's order.
    raster.transform = (size / EM, 0, 0, -size / EM, *origin)
    raster.extents = hb.RasterExtents(*area, area.width * (4 if layered else 1))
    if layered:
        raster.foreground = hb.Color(red=colour.r, green=colour.g, blue=colour.b, alpha=255)
        raster.paint_glyph(font, number)
    else:
        raster.draw_glyph(font, number)
    if image := raster.render():
        pixels = _straight_alpha(image.buffer) if layered else _inked(image.buffer, colour)
        surface.blit(pygame.image.frombytes(pixels, area.size, "BGRA"), area)


def _picture(png: bytes, box: FRect) -> Surface:
    loaded = pygame.image.load(io.BytesIO(png), "glyph.png")
    picture = pygame.image.frombytes(pygame.image.tobytes(loaded, "RGBA"), loaded.size, "RGBA")
    # Scaled with its alpha multiplied in, or the colour of transparent pixels would make a fringe.
    size = max(1, round(box.width)), max(1, round(box.height))
    scaled = pygame.transform.smoothscale(picture.premul_alpha(), size)
    return pygame.image.frombytes(_straight_alpha(pygame.image.tobytes(scaled, "RGBA")), size, "RGBA")


def _inked(coverage: bytes, colour: pygame.Color) -> bytes:
    pixels = bytearray((colour.b, colour.g, colour.r, 0)) * len(coverage)
    pixels[3::4] = coverage
    return bytes(pixels)


def _straight_alpha(premultiplied: bytes) -> bytes:
    pixels = bytearray(premultiplied)
    for index, alpha in enumerate(premultiplied[3::4]):
        if 0 < alpha < 255:
            channels = slice(4 * index, 4 * index + 3)
            pixels[channels] = bytes(min(255, it * 255 // alpha) for it in pixels[channels])
    return bytes(pixels)
