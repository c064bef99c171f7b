"""The pictures of a game's board or coasters, for printing."""

import math

import pygame
from pygame import Rect, Surface

from game.engine.definition import Board, Game, Printout
from game.i18n import _
from game.play.appearance import full_table, roster_of, view_of
from game.ui.board import outlines
from game.ui.board.caption import RuleCard
from game.ui.board.view import GameView
from game.ui.drawing import shapes, theme
from game.ui.drawing.surfaces import opaque
from game.ui.drawing.theme import PlayerColour

MOST_PIXELS = 30_000_000
"""The limit for all pictures of a board together. A larger board is drawn less finely, to save memory."""
LONGEST_SIDE = 8192
"""In pixels. Scenery grows with a board's longer side, so a thin board needs this limit too."""
_FINEST_UNIT = 200
"""Pixels to a square, in a picture that has no size on paper."""
_GAP = 0.15


class ViewPrintout:
    """The default for a game without a printout of its own: what its view shows."""

    parts = 1
    corner = 0.2

    def __init__(self, view: GameView) -> None:
        self._view = view
        self.size = view.bounds.size

    def paint(self, part: int, surface: Surface) -> None:
        self._view.resize(surface.get_rect())
        self._view.paint(surface)

    def outline(self, part: int, surface: Surface) -> None:
        self.paint(part, surface)
        surface.blit(outlines.traced(surface))

    def tokens(self) -> list[tuple[str, PlayerColour | None]]:
        return [(self._view.piece, colour) for colour in self._view.roster.colours]

    def rules(self) -> list[tuple[RuleCard, str]]:
        return [(rule_card, _(rule_card.text)) for rule_card in self._view.rule_cards]


def printout_of(game: Game, board: Board) -> Printout:
    setup, state = full_table(game, board)
    if game.graphics.printout:
        return game.graphics.printout(setup.rules, roster_of(setup))
    return ViewPrintout(view_of(setup, state))


def part_picture(printout: Printout, part: int, wanted_unit: float, *, colour_in: bool) -> Surface:
    """One part on white, with a thin line to cut along."""
    width, height = printout.size
    unit = min(wanted_unit, math.sqrt(MOST_PIXELS / (printout.parts * width * height)))
    unit = min(unit, LONGEST_SIDE / max(width, height))
    picture = opaque((max(1, round(width * unit)), max(1, round(height * unit))))
    picture.fill(theme.WHITE)
    (printout.outline if colour_in else printout.paint)(part, picture)
    radius = max(1, round(printout.corner * unit))
    _round_off(picture, radius)
    ink = outlines.BLACK if colour_in else theme.SOFT_INK
    shapes.plate(picture, picture.get_rect(), ink, radius, outline=max(1, round(unit / 100)))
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


def whole_picture(printout: Printout, unit: float = _FINEST_UNIT, *, colour_in: bool) -> Surface:
    """The board alone, or all the coasters side by side."""
    first = part_picture(printout, 0, unit, colour_in=colour_in)
    if printout.parts == 1:
        return first
    across = math.ceil(math.sqrt(printout.parts))
    down, gap = math.ceil(printout.parts / across), round(_GAP * first.width / printout.size[0])
    whole = opaque((across * (first.width + gap) + gap, down * (first.height + gap) + gap))
    whole.fill(theme.WHITE)
    for part in range(printout.parts):
        row, column = divmod(part, across)
        place = gap + column * (first.width + gap), gap + row * (first.height + gap)
        whole.blit(part_picture(printout, part, unit, colour_in=colour_in) if part else first, place)
    return whole


def small_picture(game: Game, board: Board, room: tuple[int, int], *, colour_in: bool) -> Surface:
    """How the board will look on paper. It is drawn at twice the size, so that thin lines stay thin."""
    printout = printout_of(game, board)
    (width, height), across = printout.size, math.ceil(math.sqrt(printout.parts))
    unit = 2 * min(room[0] / width, room[1] / height) / across
    picture = whole_picture(printout, max(2, unit), colour_in=colour_in)
    return pygame.transform.smoothscale(picture, picture.get_rect().fit(Rect((0, 0), room)).size)
