"""Shows on the board what each choice would do: where the pawn goes, who is pushed, and what it wins."""

import math
from dataclasses import dataclass

import pygame
from pygame import Surface, Vector2

from game.games.mensch.board import MenschBoard
from game.games.mensch.view.squares import BADGE_OFFSET, MOST_COINS, badge
from game.ui import text
from game.ui.board.marks import Marks
from game.ui.board.offer import Option, Selection, Spot
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.shapes import disc, plate
from game.ui.drawing.theme import PlayerColour

# In board units.
_TAG_HEIGHT, _TAG_DISTANCE = 0.46, 0.58
_RING_RADIUS = 0.5
_SMALLEST_UNIT = 28
"""In pixels."""


@dataclass(frozen=True)
class MoveOption(Option):
    gain: int = 0
    """The points that it adds to the player's total."""
    last_pushed: int | None = None
    """The seat of the pawn at the far end of the pushed row."""
    flight: tuple[Spot, ...] = ()
    """The arc of a jump."""
    sign: int | None = None
    """The target's place, if it is a gate or a springboard that the ghost would hide."""

    @property
    def marked_spots(self) -> tuple[Spot, ...]:
        return (*super().marked_spots, *self.flight)


def draw_under(marks: Marks, selection: Selection, colours: tuple[PlayerColour, ...]) -> None:
    point, unit = marks.camera.point, marks.camera.unit
    for preview in _previews(selection):
        assert preview.target
        # A blank square keeps the ghost clear of the picture beneath it.
        art.put(marks.surface, disc(unit, theme.WHITE), point(preview.target))
        if preview.last_pushed is not None:
            end = point(preview.pushes[-1][1])
            art.put(marks.surface, disc(0.86 * unit, theme.WHITE, theme.LINE, 0.04 * unit), end)
            marks.ghost(end, "mensch/pawn_glad", colours[preview.last_pushed])
        marks.ribbon([point(it) for it in preview.flight if math.dist(it, preview.target) > _RING_RADIUS])
    marks.light(selection)
    for preview in _previews(selection):
        if preview.flight:
            marks.arrowhead([point(it) for it in preview.flight])


def draw_over(
    marks: Marks, selection: Selection, board: MenschBoard, colours: tuple[PlayerColour, ...]
) -> None:
    point, unit = marks.camera.point, max(marks.camera.unit, _SMALLEST_UNIT)
    marks.explain(selection)
    for preview in _previews(selection):
        assert preview.target
        at = point(preview.target)
        if preview.gain:
            # The tag keeps clear of the arrowhead.
            comes_from_above = (*preview.pieces, *preview.route)[-1][1] < preview.target[1]
            offset = Vector2(0, _TAG_DISTANCE if comes_from_above else -_TAG_DISTANCE) * unit
            art.put(marks.surface, _tag(preview.gain, round(_TAG_HEIGHT * unit)), at + offset)
        if preview.sign is not None and (sign := badge(board, preview.sign, colours, marks.camera.unit)):
            art.put(marks.surface, sign, at + Vector2(BADGE_OFFSET) * marks.camera.unit)


def _previews(selection: Selection) -> list[MoveOption]:
    return [it for it in selection.targets if isinstance(it, MoveOption)]


@sprite
def _tag(gain: int, height: int) -> Surface:
    """A plus, and coins to count. The last one bears their number."""
    size = 0.8 * height
    plus, coin = art.picture("icons/plus", 0.6 * height, theme.WHITE), art.picture("mensch/coin", size)
    count = gain if gain <= MOST_COINS else 1
    pitch = 0.5 * size
    image = Surface((round(1.65 * height + (count - 1) * pitch), height), pygame.SRCALPHA)
    plate(image, image.get_rect(), theme.INK, height / 2)
    art.put(image, plus, (0.42 * height, height / 2))
    for index in range(count):
        art.put(image, coin, (1.15 * height + index * pitch, height / 2))
    art.put(image, text.line(str(gain), 0.75 * size, bold=True), (image.width - height / 2, height / 2))
    return image
