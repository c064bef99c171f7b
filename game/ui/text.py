"""Text in the one typeface, wrapped and shrunk until it fits."""

from functools import lru_cache

import fontpkg_nunito
import pygame
import pygame.freetype
from pygame import Surface

from game.ui.cache import sprite
from game.ui.theme import INK, Colour

FONT_FILE = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
SMALLEST = 11
LINE_HEIGHT = 1.22
_BASELINE = 0.96
# Named instances of the variable font. Only freetype can select them; pygame.font gets ExtraLight.
_SEMIBOLD, _EXTRABOLD = 5 << 16, 7 << 16


@lru_cache(maxsize=2)
def _font(bold: bool) -> pygame.freetype.Font:
    pygame.freetype.init()
    font = pygame.freetype.Font(FONT_FILE, font_index=_EXTRABOLD if bold else _SEMIBOLD)
    font.origin = True
    return font


def can_show(letter: str) -> bool:
    """Whether the typeface has a glyph for it."""
    return letter.isprintable() and _font(False).get_metrics(letter, 12) not in ([None], [])


@lru_cache(maxsize=2048)
def width(text: str, size: int, bold: bool = False) -> int:
    return _font(bold).get_rect(text, size=size).right


def line(text: str, size: float, colour: Colour = INK, *, bold: bool = False) -> Surface:
    """One line, as wide as it comes."""
    return _lines((text,), max(1, round(size)), colour, bold, True)


def block(
    text: str,
    room: tuple[float, float],
    size: float,
    colour: Colour = INK,
    *,
    bold: bool = False,
    centred: bool = True,
) -> Surface:
    """Text that fits into `room`: wrapped, then set smaller, and only as a last resort cut short."""
    lines, fitted = fit(text, (int(room[0]), int(room[1])), round(size), bold)
    return _lines(lines, fitted, colour, bold, centred)


@lru_cache(maxsize=512)
def fit(text: str, room: tuple[int, int], size: int, bold: bool) -> tuple[tuple[str, ...], int]:
    """The lines and the type size that `block` uses."""
    while True:
        lines = _wrap(text, room[0], size, bold)
        most = int(room[1] / (size * LINE_HEIGHT))
        if len(lines) <= most and all(width(it, size, bold) <= room[0] for it in lines):
            return tuple(lines), size
        if size <= SMALLEST:
            break
        size -= max(1, size // 14)
    most = max(1, most)
    lines[most - 1 :] = [" ".join(lines[most - 1 :])] if len(lines) > most else lines[most - 1 :]
    return tuple(_shorten(it, room[0], size, bold) for it in lines), size


def _wrap(text: str, room: int, size: int, bold: bool) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            if width(f"{lines[-1]} {word}", size, bold) <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


def _shorten(text: str, room: int, size: int, bold: bool) -> str:
    if width(text, size, bold) <= room:
        return text
    text = text[: max(1, room // 2)]
    while text and width(text + "…", size, bold) > room:
        text = text[:-1]
    return text + "…"


@sprite
def _lines(lines: tuple[str, ...], size: int, colour: Colour, bold: bool, centred: bool) -> Surface:
    widths = [width(it, size, bold) for it in lines]
    surface = Surface((max(1, *widths), int(len(lines) * size * LINE_HEIGHT)), pygame.SRCALPHA)
    for index, (it, wide) in enumerate(zip(lines, widths, strict=True)):
        x = (surface.width - wide) // 2 if centred else 0
        y = round((index * LINE_HEIGHT + _BASELINE) * size)
        _font(bold).render_to(surface, (x, y), it, pygame.Color(colour), size=size)
    return surface
