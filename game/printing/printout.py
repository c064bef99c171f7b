"""What a game supplies to be printed, and the pictures of its board or coasters."""

import math
from typing import Protocol

import pygame
from pygame import Rect, Surface

from game.catalogue import room
from game.definition import Board, Game
from game.scenes.boards.pictures import full_table
from game.scenes.portraits import cast_of
from game.ui import shapes, theme
from game.ui.story import Lesson
from game.ui.theme import PlayerColour

MOST_PIXELS = 30_000_000
"""In all the pictures of a board. A larger one is drawn less finely, to spare the memory and the file."""
_FINEST_UNIT = 200
"""Pixels to a square, in a picture that has no size on paper."""
_GAP = 0.15


class Printout(Protocol):
    """The class of this name in a game's `view/printout.py`. It is made from the rules and a cast of four."""

    parts: int
    """How many pieces of card there are to play on: one board, or several coasters."""
    size: tuple[float, float]
    """Of each part, in board units."""
    corner: float
    """The radius of a part's corners."""

    def paint(self, part: int, surface: Surface) -> None:
        """Fill the surface with a part on which nothing stands."""

    def tokens(self) -> list[tuple[str, PlayerColour | None]]:
        """The picture of each thing that moves, and its owner's colour."""

    def rules(self) -> list[tuple[Lesson, str]]:
        """All that players with real dice must know: translated paragraphs, each under a lesson's heading."""


def printout_of(game: Game, board: Board) -> Printout:
    setup = full_table(game, board)[0]
    printout: Printout = room(game, "view.printout").Printout(setup.rules, cast_of(setup))
    return printout


def part_picture(printout: Printout, part: int, wanted_unit: float) -> Surface:
    """On white, with a thin line to cut along."""
    width, height = printout.size
    unit = min(wanted_unit, math.sqrt(MOST_PIXELS / (printout.parts * width * height)))
    picture = Surface((round(width * unit), round(height * unit))).convert()
    printout.paint(part, picture)
    radius = max(1, round(printout.corner * unit))
    _round_off(picture, radius)
    shapes.plate(picture, picture.get_rect(), theme.SOFT_INK, radius, outline=max(1, round(unit / 100)))
    return picture


def _round_off(picture: Surface, radius: int) -> None:
    cover = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    cover.fill(theme.WHITE)
    cover.blit(shapes.disc(2 * radius, "#000000"), special_flags=pygame.BLEND_RGBA_SUB)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        source, target = Rect(0, 0, radius, radius), Rect(0, 0, radius, radius)
        setattr(source, corner, getattr(cover.get_rect(), corner))
        setattr(target, corner, getattr(picture.get_rect(), corner))
        picture.blit(cover, target, source)


def whole_picture(printout: Printout) -> Surface:
    """The board alone, or all the coasters side by side."""
    first = part_picture(printout, 0, _FINEST_UNIT)
    if printout.parts == 1:
        return first
    across = math.ceil(math.sqrt(printout.parts))
    down, gap = math.ceil(printout.parts / across), round(_GAP * first.width / printout.size[0])
    whole = Surface((across * (first.width + gap) + gap, down * (first.height + gap) + gap)).convert()
    whole.fill(theme.WHITE)
    for part in range(printout.parts):
        row, column = divmod(part, across)
        place = gap + column * (first.width + gap), gap + row * (first.height + gap)
        whole.blit(part_picture(printout, part, _FINEST_UNIT) if part else first, place)
    return whole
