"""Tokens that stand up: strips that are folded into little tents."""

import pygame
from pygame import FRect, Rect, Surface

from game.engine.definition import Printout
from game.i18n import _
from game.printing import dice_nets
from game.printing.pdf import PIXELS, Document
from game.ui.board import outlines
from game.ui.drawing import art, theme
from game.ui.drawing.surfaces import opaque
from game.ui.drawing.theme import PlayerColour

# These sizes are in squares, so that a token fits the board that it is printed with.
_WIDTH, _SIDE, _FLAP, _BAND = 0.86, 1.26, 0.7, 0.3
_LARGEST_SQUARE = 19
_HEAD, _GAP = 26, 4
_TENT = (((14, -1), (1, -1), (8, -22), (16, 0), (2, 0)), ((8, -22), (18, -25), (26, -3), (16, 0)))
"""A sketch of a folded token."""


def add_tokens(document: Document, printout: Printout, square: float) -> None:
    """The tokens, and under them the dice."""
    square = min(square, _LARGEST_SQUARE)
    room, size = document.room, (_WIDTH * square, 2 * (_SIDE + _FLAP) * square)
    across, down = int(room.width / (size[0] + _GAP)), int((room.height - _HEAD) / (size[1] + _GAP))
    below = room.bottom
    for index, (picture, colour) in enumerate(printout.tokens()):
        row, column = divmod(index % (across * down), across)
        if row == column == 0:
            _begin_sheet(document)
        strip = FRect(
            (room.left + column * (size[0] + _GAP), room.top + _HEAD + row * (size[1] + _GAP)), size
        )
        sides = strip.inflate(0, -2 * _FLAP * square)
        document.picture(sides, _both_sides(document, picture, colour, square * PIXELS))
        document.line([strip.topleft, strip.topright, strip.bottomright, strip.bottomleft, strip.topleft])
        for y in (sides.top, sides.centery, sides.bottom):
            document.line([(strip.left, y), (strip.right, y)], dashed=True)
        below = strip.bottom + _GAP
    if below + dice_nets.HEIGHT > room.bottom:
        document.begin_sheet(_("Print at actual size, on card if you can, and cut along the outlines."))
        below = room.top + _GAP
    dice_nets.add_dice(document, below)


def _begin_sheet(document: Document) -> None:
    document.begin_sheet(_("Print at actual size, on card if you can, and cut along the outlines."))
    left, top, width = *document.room.topleft, document.room.width
    advice = _(
        "Cut out each strip and fold it at the dashed lines, with the pictures outside. "
        "Glue one blank end onto the other, and it stands like a tent."
    )
    document.words(FRect(left, top + 3, width, 7), _("Pieces"), 5, bold=True)
    document.words(FRect(left, top + 10, width - 45, 14), advice, 3.4)
    x, y = left + width - 30, top + 24
    for stroke in _TENT:
        document.line([(x + right, y + down) for right, down in stroke])


def _both_sides(document: Document, picture: str, colour: PlayerColour | None, unit: float) -> Surface:
    """The back is a mirror image, so that a figure faces the same way from either side."""
    side = opaque((round(_WIDTH * unit), round(_SIDE * unit)))
    side.fill(theme.WHITE)
    band = Rect(0, side.height - round(_BAND * unit), side.width, round(_BAND * unit))
    if document.colour_in:
        side.fill(outlines.BLACK, (band.topleft, (band.width, 3)))
    else:
        side.fill(colour.main if colour else theme.LINE, band)
    if colour:
        art.put(
            side, document.artwork(colour.emblem, (round(0.75 * band.height),) * 2, colour.text), band.center
        )
    drawn = document.artwork(picture, (round((1 if document.colour_in else 2) * unit),) * 2, colour)
    drawn = drawn.subsurface(drawn.get_bounding_rect())
    place = drawn.get_rect().fit(Rect(0, 0, side.width, band.top).scale_by(0.9))
    side.blit(pygame.transform.smoothscale(drawn, place.size), place)
    both = opaque((side.width, 2 * side.height))
    both.blit(pygame.transform.flip(side, False, True))
    both.blit(side, (0, side.height))
    return both
