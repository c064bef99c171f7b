"""Nunito, the typeface that comes with the program."""

import unicodedata
from functools import lru_cache

import fontpkg_nunito
import pygame.freetype

FONT_FILE = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
LINE_HEIGHT = 1.22
BASELINE = 0.96
"""From the top of a line, as a share of the type size."""
# Named instances of the variable font. Only freetype can select them; pygame.font gets ExtraLight.
_SEMIBOLD, _EXTRABOLD = 5 << 16, 7 << 16


@lru_cache(maxsize=2)
def nunito(bold: bool) -> pygame.freetype.Font:
    pygame.freetype.init()
    font = pygame.freetype.Font(FONT_FILE, font_index=_EXTRABOLD if bold else _SEMIBOLD)
    font.origin = True
    return font


def is_plain(text: str) -> bool:
    """Whether Nunito can set it by itself, one glyph after the other."""
    return (text.isascii() and text.isprintable()) or all(map(_is_plain_code_point, text))


@lru_cache(maxsize=1024)
def _is_plain_code_point(code_point: str) -> bool:
    is_mark_or_control = unicodedata.category(code_point)[0] in "MC"
    return not is_mark_or_control and nunito(False).get_metrics(code_point, 12) not in ([None], [])
