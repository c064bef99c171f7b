"""Which font draws a letter, and how HarfBuzz turns letters into that font's glyphs."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import regex
import uharfbuzz as hb

from game.ui.text.font_files import font_files, open_face
from game.ui.text.typeface import FONT_FILE

EM = 1024
"""Glyphs are measured in this many units to the type size, with y pointing up."""
_SEMIBOLD, _EXTRABOLD = 600, 800
_THICKENING = {False: 0.008, True: 0.022}
"""Brings a font with only a regular weight nearer to Nunito's two."""
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_NO_LETTER = regex.compile(r"[\p{Cc}\p{Cs}\p{Co}\p{Noncharacter_Code_Point}]")
_EMOJI = regex.compile(r"\p{Emoji_Presentation}(?!\uFE0E)|\uFE0F|\p{Extended_Pictographic}\u200D")


class Glyph(NamedTuple):
    number: int
    x: int
    y: int


def is_invisible(letter: str) -> bool:
    """Joiners, direction marks and the like need no font."""
    return not _INVISIBLE.sub("", letter)


@lru_cache(maxsize=4096)
def font_for(letter: str) -> Path | None:
    """Nunito if it will do, or else the best of the system's fonts. An emoji is in colour if it can be."""
    if _NO_LETTER.search(letter):
        return None
    able = (path for path in _candidates(letter) if draws(path, letter))
    first = next(able, None)
    if first and _EMOJI.search(letter):
        return next((it for it in chain([first], able) if _is_colourful(open_font(it, False).face)), first)
    return first


def _candidates(letter: str) -> Iterator[Path]:
    yield FONT_FILE
    base = ord((_INVISIBLE.sub("", letter) or " ")[0])
    yield from (file.path for file in font_files() if base in file.code_points)


@lru_cache(maxsize=4096)
def draws(path: Path, letter: str) -> bool:
    """Listing a letter is not enough: some fonts have blank glyphs, or pictures in an unknown format."""
    font = open_font(path, False)
    glyphs, _advance = shape(font, letter, right_to_left=False)
    if not glyphs or any(glyph.number == 0 for glyph in glyphs):  # Glyph 0 is the box.
        return False
    return letter[0].isspace() or any(_has_ink(font, glyph.number) for glyph in glyphs)


def _has_ink(font: hb.Font, number: int) -> bool:
    if len(font.get_glyph_color_png(number)) or is_layered(font, number):
        return True
    outline = hb.RasterDraw()
    outline.scale_factor = (EM / 16, EM / 16)
    outline.draw_glyph(font, number)
    image = outline.render()
    return image is not None and any(image.buffer)


def is_layered(font: hb.Font, number: int) -> bool:
    """Whether the glyph is made of coloured shapes, as the emoji of Windows are."""
    return bool(font.face.glyph_has_color_paint(number) or font.face.get_glyph_color_layers(number))


def _is_colourful(face: hb.Face) -> bool:
    return bool(face.has_color_png or face.has_color_paint or face.has_color_layers)


@lru_cache(maxsize=32)
def open_font(path: Path, bold: bool) -> hb.Font:
    face = open_face(path)
    font = hb.Font(face)
    font.scale = (EM, EM)
    if any(axis.tag == "wght" for axis in face.axis_infos):
        font.set_variations({"wght": _EXTRABOLD if bold else _SEMIBOLD})
    elif not _is_colourful(face) and font.get_style_value(hb.StyleTag.WEIGHT) < _SEMIBOLD:
        # In place, or the letters of joined scripts would come apart.
        font.synthetic_bold = (_THICKENING[bold], _THICKENING[bold], True)
    return font


@lru_cache(maxsize=32)
def bold_file(path: Path) -> Path | None:
    """The bold style beside a regular one, by the usual ways of naming it."""
    stems = [path.stem.replace("Regular", "Bold"), *(path.stem + it for it in ("-Bold", "bd", "b", "B"))]
    for sibling in (path.with_stem(stem) for stem in stems if stem != path.stem):
        if hb.Font(open_face(sibling)).get_style_value(hb.StyleTag.WEIGHT) >= _SEMIBOLD:
            return sibling
    return None


def shape(font: hb.Font, text: str, *, right_to_left: bool) -> tuple[Sequence[Glyph], int]:
    """The glyphs of a text in one script, joined and placed, and how far they move the pen."""
    buffer = _buffer(text)
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.flags = hb.BufferFlags.BOT | hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(font, buffer)
    glyphs, pen = [], 0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyphs.append(Glyph(info.codepoint, pen + place.x_offset, place.y_offset))
        pen += place.x_advance
    return glyphs, pen


@lru_cache(maxsize=4096)
def script_of(letter: str) -> str | None:
    """None for what all scripts share, such as spaces, digits and emoji."""
    script: str | None = _buffer(letter).script
    return script


def _buffer(text: str) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.guess_segment_properties()
    return buffer
