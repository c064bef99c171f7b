"""A line that Nunito cannot set by itself. It is cut into runs of one font, script and direction.

Only such a line imports this module, and with it HarfBuzz.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.i18n.letters import letters_of
from game.ui.drawing.theme import Colour
from game.ui.text import bidi, fonts
from game.ui.text.fonts import EM, Glyph
from game.ui.text.glyphs import Point, draw_glyph, ink_box
from game.ui.text.typeface import BASELINE, FONT_FILE, LINE_HEIGHT, is_plain, nunito

STAND_IN = "?"
"""For a letter that no font has, as in a name that was typed on another computer."""
_SMALLEST_SHARE = 0.7
"""A run that is too tall for its line is set smaller, down to this share of the type size."""


@dataclass(frozen=True)
class _PlainRun:
    """Drawn as all the other text in Nunito is."""

    text: str
    size: int
    bold: bool

    @property
    def advance(self) -> float:
        return sum(it[4] for it in nunito(self.bold).get_metrics(self.text, self.size))

    @property
    def ink(self) -> FRect:
        box = nunito(self.bold).get_rect(self.text, size=self.size)
        return FRect(box.left, -box.top, *box.size)

    def draw(self, surface: Surface, origin: Point, colour: Colour) -> None:
        at = round(origin[0]), round(origin[1])
        nunito(self.bold).render_to(surface, at, self.text, pygame.Color(colour), size=self.size)


@dataclass(frozen=True)
class _ShapedRun:
    font: Path
    bold: bool
    glyphs: Sequence[Glyph]
    units: int
    """The advance, in the font's units."""
    size: float
    drop: float = 0
    """How far below the line's baseline it stands."""

    @property
    def advance(self) -> float:
        return self.units * self.size / EM

    @property
    def ink(self) -> FRect:
        font = fonts.open_font(self.font, self.bold)
        boxes = [ink_box(font, number, at, self.size) for number, at in self._placed((0, 0))]
        return FRect().unionall(boxes)

    def draw(self, surface: Surface, origin: Point, colour: Colour) -> None:
        for number, at in self._placed(origin):
            draw_glyph(surface, fonts.open_font(self.font, self.bold), number, at, self.size, colour)

    def _placed(self, origin: Point) -> Iterator[tuple[int, Point]]:
        scale = self.size / EM
        for glyph in self.glyphs:
            yield glyph.number, (origin[0] + glyph.x * scale, origin[1] + self.drop - glyph.y * scale)


_Run = _PlainRun | _ShapedRun


@dataclass(frozen=True)
class ShapedLine:
    runs: Sequence[tuple[float, _Run]]
    """Each with its distance from the left end."""
    width: int

    def draw(self, surface: Surface, origin: Point, colour: Colour) -> None:
        """`origin` is the left end of the baseline."""
        for x, run in self.runs:
            run.draw(surface, (origin[0] + x, origin[1]), colour)


@lru_cache(maxsize=256)
def shaped_line(text: str, size: int, bold: bool) -> ShapedLine:
    placed, pen, left, right = [], 0.0, 0.0, 0.0
    for words, font, right_to_left in _runs_of(text):
        run = _run(words, font, right_to_left, size, bold)
        placed.append((pen, run))
        ink = run.ink
        left, right = min(left, pen + ink.left), max(right, pen + ink.right)
        pen += run.advance
    margin = math.ceil(-left)
    return ShapedLine([(margin + x, run) for x, run in placed], margin + math.ceil(max(right, pen)))


@lru_cache(maxsize=256)
def _runs_of(text: str) -> Sequence[tuple[str, Path, bool]]:
    """From left to right: each run's text, its font, and whether it is read from right to left."""
    letters = letters_of(text)
    kinds = zip(bidi.levels_of(letters), _scripts(letters), strict=True)
    runs, levels = [], []
    for (level, _script), group in groupby(zip(letters, kinds, strict=True), lambda it: it[1]):
        word = [_drawable(letter) for letter, _kind in group]
        for font, alike in groupby(_with_fonts(word), lambda it: it[1]):
            runs.append(("".join(letter for letter, _font in alike), font, level % 2 == 1))
            levels.append(level)
    return [runs[index] for index in bidi.visual_order(levels) if runs[index][0]]


def _scripts(letters: Sequence[str]) -> Iterator[str | None]:
    """A letter that scripts share stays in its word: Arabic must join up across its lengthening stroke."""
    script = None
    for letter in letters:
        script = fonts.script_of(letter) or (script if letter[0].isalpha() else None)
        yield script


def _drawable(letter: str) -> str:
    """The letter, or else the letter without its accent or skin tone, or else a stand-in."""
    if fonts.is_invisible(letter):
        return ""
    choices = (letter, letter[0], " " if letter.isspace() else STAND_IN)
    return next(filter(fonts.font_for, choices))


def _with_fonts(word: Sequence[str]) -> Iterator[tuple[str, Path]]:
    """A word keeps to one font where it can. Nunito has π and Ω, for instance, but no other Greek."""
    own = [(letter and fonts.font_for(letter)) or FONT_FILE for letter in word]
    choices = dict.fromkeys(own) if fonts.script_of(word[0]) not in (None, "Latn") else ()
    common = next((font for font in choices if all(fonts.draws(font, it) for it in word if it)), None)
    return ((letter, common or font) for letter, font in zip(word, own, strict=True))


def _run(text: str, font: Path, right_to_left: bool, size: int, bold: bool) -> _Run:
    if font == FONT_FILE and not right_to_left and is_plain(text):
        return _PlainRun(text, size, bold)
    if bold and (heavier := fonts.bold_file(font)) and fonts.draws(heavier, text):
        font = heavier
    glyphs, units = fonts.shape(fonts.open_font(font, bold), text, right_to_left=right_to_left)
    return _fitted(_ShapedRun(font, bold, glyphs, units, size), size)


def _fitted(run: _ShapedRun, size: int) -> _ShapedRun:
    """Many scripts reach higher or lower than Latin, and would be cut off at the line's edges."""
    top, bottom = -round(BASELINE * size), int(LINE_HEIGHT * size) - round(BASELINE * size)
    if run.ink.height > bottom - top:
        run = replace(run, size=size * max(_SMALLEST_SHARE, (bottom - top) / run.ink.height))
    ink = run.ink
    if ink.height > bottom - top + 1:  # A heap of accents loses its ends, and the letter stays.
        return run
    return replace(run, drop=max(0, top - ink.top) - max(0, ink.bottom - bottom))
