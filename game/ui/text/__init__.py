"""Text, wrapped and shrunk until it fits. It is set in Nunito, and what that lacks in the system's fonts."""

import unicodedata
from functools import lru_cache
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.i18n.letters import END_OF_ISOLATE, ISOLATE, letters_of
from game.ui.drawing.cache import sprite
from game.ui.drawing.theme import INK, Colour
from game.ui.text.typeface import BASELINE, is_plain, nunito
from game.ui.text.typeface import LINE_HEIGHT as LINE_HEIGHT

if TYPE_CHECKING:
    from game.ui.text.shaping import ShapedLine

SMALLEST = 11


def can_show(letter: str) -> bool:
    """Whether any font can draw it. Where none can, a question mark stands in."""
    if is_plain(letter):
        return True
    from game.ui.text import fonts

    return fonts.is_invisible(letter) or fonts.font_for(letter) is not None


def is_blank(text: str) -> bool:
    """Whether it has only spaces, joiners and the like."""
    if is_plain(text):
        return not text.strip()
    from game.ui.text import fonts

    return fonts.is_invisible("".join(text.split()))


def is_legible(text: str) -> bool:
    """Whether it would be more than question marks, or question marks with a number."""
    letters = [it for it in letters_of(text) if not is_blank(it)]
    shown = list(filter(can_show, letters))
    return bool(shown) and (shown == letters or any(it[0].isalpha() for it in shown))


@lru_cache(maxsize=2048)
def width(text: str, size: int, bold: bool = False) -> int:
    if is_plain(text):
        return nunito(bold).get_rect(text, size=size).right
    return _shaped(text, size, bold).width


def _shaped(text: str, size: int, bold: bool) -> "ShapedLine":
    from game.ui.text.shaping import shaped_line  # Slow to import, and most families never need it.

    return shaped_line(text, size, bold)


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
    for more in lines[most:]:
        last = lines[most - 1]
        lines[most - 1] += more if last + more in text else f" {more}"  # Not every break was at a space.
    del lines[most:]
    return tuple(_shorten(it, room[0], size, bold) for it in lines), size


def _wrap(text: str, room: int, size: int, bold: bool) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        (_gap, first), *pieces = _pieces(paragraph, room, size, bold)
        lines.append(first)
        for gap, piece in pieces:
            if width(lines[-1] + gap + piece, size, bold) <= room:
                lines[-1] += gap + piece
            else:
                is_in_isolate = lines[-1].rfind(ISOLATE) > lines[-1].rfind(END_OF_ISOLATE)
                lines.append(ISOLATE + piece if is_in_isolate else piece)
    return lines


def _pieces(paragraph: str, room: int, size: int, bold: bool) -> list[tuple[str, str]]:
    """What a line may begin with, each after its gap. Chinese and Japanese have no spaces to break at."""
    pieces = []
    for word in paragraph.split(" "):
        before, hyphen, after = word.partition("-")
        if before and after and size <= SMALLEST and is_plain(word) and width(word, size, bold) > room:
            pieces += [(" ", before + hyphen), ("", after)]  # A double name would be cut short otherwise.
            continue
        if is_plain(word) or width(word, size, bold) <= room:
            pieces.append((" ", word))
            continue
        first, *letters = letters_of(word)
        pieces.append((" ", first))
        for letter in letters:
            if letter[0].isalpha() and unicodedata.east_asian_width(letter[0]) == "W":
                pieces.append(("", letter))
            else:
                pieces[-1] = pieces[-1][0], pieces[-1][1] + letter
    return pieces


def _shorten(text: str, room: int, size: int, bold: bool) -> str:
    if width(text, size, bold) <= room:
        return text
    letters = letters_of(text)[: max(1, room // 2)]
    while letters and width("".join(letters) + "…", size, bold) > room:
        letters.pop()
    return "".join(letters) + "…"


@sprite
def _lines(lines: tuple[str, ...], size: int, colour: Colour, bold: bool, centred: bool) -> Surface:
    widths = [width(it, size, bold) for it in lines]
    surface = Surface((max(1, *widths), int(len(lines) * size * LINE_HEIGHT)), pygame.SRCALPHA)
    for index, (it, wide) in enumerate(zip(lines, widths, strict=True)):
        x = (surface.width - wide) // 2 if centred else 0
        y = round((index * LINE_HEIGHT + BASELINE) * size)
        if is_plain(it):
            nunito(bold).render_to(surface, (x, y), it, pygame.Color(colour), size=size)
        else:
            _shaped(it, size, bold).draw(surface, (x, y), colour)
    return surface
