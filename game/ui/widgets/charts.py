"""Two small charts: lines that race to the right, and a histogram of dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.ui import text
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.dice import die_face
from game.ui.drawing.layout import Screen, columns, cut_bottom, cut_top
from game.ui.drawing.shapes import disc, plate
from game.ui.drawing.theme import PlayerColour
from game.ui.widgets import ControlState, Widget

_EMBLEM = 26
_HEADROOM = 22
"""Above the lines, where the marks bend."""
_LANE = 1.6
"""Lines are shifted apart by this much, so that none hides another while they are level."""


@dataclass(frozen=True)
class Line:
    colour: PlayerColour
    values: tuple[float, ...]
    """From 0 to 1, evenly spaced; at least two."""


class Mark(NamedTuple):
    """A dashed line through the plot, which leads up to something above it. Both are shares of the width."""

    at: float
    leads_to: float


@dataclass
class LinePlot(Widget):
    """Each line ends in its colour's shape. The first is drawn on top."""

    lines: tuple[Line, ...]
    marks: tuple[Mark, ...] = ()

    def field(self, screen: Screen) -> Rect:
        """The part of the screen in which the lines run."""
        return Rect(_field(self.rect.size, screen.scale)).move(self.rect.topleft)

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        surface.blit(_plot(self.rect.size, self.lines, self.marks, screen.scale), self.rect)


def _field(size: tuple[int, int], unit: float) -> FRect:
    emblem = _EMBLEM * unit
    top = _HEADROOM * unit
    return FRect(4 * unit, top, max(1, size[0] - 1.6 * emblem), max(1, size[1] - top - emblem / 2))


@sprite
def _plot(size: tuple[int, int], lines: tuple[Line, ...], marks: tuple[Mark, ...], unit: float) -> Surface:
    emblem, field = _EMBLEM * unit, _field(size, unit)
    paths = [
        _points(line.values, field.move(0, (index - (len(lines) - 1) / 2) * _LANE * unit))
        for index, line in enumerate(lines)
    ]
    heights = apart([path[-1][1] for path in paths], emblem, size[1] - emblem / 2)
    ends = [(size[0] - emblem / 2, y) for y in heights]
    levels = (field.top + field.height * level / 4 for level in range(5))
    strokes = [_stroke([(field.left, y), (field.right, y)], theme.CARD, 1.5 * unit) for y in levels]
    for mark in marks:
        x, head = (field.left + share * field.width for share in mark)
        strokes.append(_stroke([(x, field.top), (x, field.bottom)], theme.SOFT_INK, 1.5 * unit, 4 * unit))
        strokes.append(_stroke([(head, 0), (head, 3 * unit), (x, field.top)], theme.SOFT_INK, 1.5 * unit))
    for line, path, end in reversed(list(zip(lines, paths, ends, strict=True))):
        strokes.append(_stroke([path[-1], end], line.colour.dark, 1.2 * unit))
        strokes.append(_stroke(path, line.colour.dark, 4.4 * unit))
        strokes.append(_stroke(path, line.colour.main, 2.8 * unit))
    image = art.render(f'<svg width="{size[0]}" height="{size[1]}">{"".join(strokes)}</svg>', size)
    image = image.convert_alpha()
    for line, end in zip(lines, ends, strict=True):
        art.put(image, badge(line.colour, round(emblem)), end)
    return image


@sprite
def badge(colour: PlayerColour, size: int) -> Surface:
    """What a line ends in."""
    image = disc(size, colour.main, colour.dark, size / 17).copy()
    art.put(image, art.picture(colour.emblem, size * 0.6, colour.text), image.get_rect().center)
    return image


def _points(values: Sequence[float], field: FRect) -> list[tuple[float, float]]:
    last = len(values) - 1
    stride = 1 + last // max(1, round(field.width))  # More than a point a pixel would only take time.
    return [
        (field.left + field.width * index / last, field.bottom - field.height * values[index])
        for index in (*range(0, last, stride), last)
    ]


def apart(places: Sequence[float], gap: float, most: float) -> list[float]:
    """The same places in the same order, moved until `gap` lies between them and none is beyond `most`."""
    order = sorted(range(len(places)), key=places.__getitem__)
    moved, free = list(places), gap / 2
    for rank, index in enumerate(order):
        moved[index] = min(max(places[index], free), most - gap * (len(order) - 1 - rank))
        free = moved[index] + gap
    return moved


def _stroke(points: Sequence[tuple[float, float]], colour: str, width: float, dash: float = 0) -> str:
    listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    dashes = f'stroke-dasharray="{dash:.1f}"' if dash else ""
    return (
        f'<polyline points="{listed}" fill="none" stroke="{colour}" stroke-width="{width:.1f}" {dashes}'
        ' stroke-linejoin="round" stroke-linecap="round"/>'
    )


@dataclass
class DiceHistogram(Widget):
    """A bar for each face, and a dashed line where perfectly even dice would end them all."""

    counts: tuple[int, ...]
    colour: PlayerColour
    top: float
    """The share of the dice that fills the height. Side by side, the same one lines the fair lines up."""

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        px, field, thrown = screen.px, Rect(self.rect), sum(self.counts)
        side = max(px(8), min(px(34), field.width // len(self.counts) - px(3), field.height // 5))
        size = screen.type_size(14)
        numbers = cut_bottom(field, round(size * text.LINE_HEIGHT))
        faces = cut_bottom(field, side, px(4))
        cut_top(field, px(2))
        scale = field.height / (self.top * thrown) if thrown else 0
        for face, cell in enumerate(columns(field, len(self.counts), 0), 1):
            count = self.counts[face - 1]
            bar = Rect(0, 0, side - px(2), max(px(2), round(count * scale)))
            bar.midbottom = cell.midbottom
            plate(surface, bar, self.colour.dark, px(4))
            if bar.height > 2 * px(1):
                plate(surface, bar.inflate(-2 * px(1), -2 * px(1)), self.colour.main, px(3))
            art.put(surface, die_face(face, side), (cell.centerx, faces.centery))
            number = text.block(str(count), (cell.width, numbers.height + 1), size, bold=True)
            art.put(surface, number, (cell.centerx, numbers.centery))
        if thrown:
            y = field.bottom - round(thrown / len(self.counts) * scale)
            for x in range(field.left, field.right - px(5), px(10)):
                surface.fill(theme.INK, (x, y - px(1), px(6), 2 * px(1)))
