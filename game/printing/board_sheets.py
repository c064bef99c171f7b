"""The board or the coasters: several to a sheet, or one over several sheets."""

import math
from itertools import product

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.definition import Printout
from game.i18n import _
from game.printing.pdf import PIXELS, Document
from game.printing.printout import part_picture
from game.printing.sheet_layout import GAP, OVERLAP, SheetLayout

_TICK = 2.5


def add_board(document: Document, printout: Printout, layout: SheetLayout) -> None:
    for part in range(printout.parts):
        picture = part_picture(printout, part, layout.square * PIXELS)
        if layout.turned:
            picture = pygame.transform.rotate(picture, 90)
        if all(layout.grid):
            _add_whole(document, picture, layout, part)
        else:
            _add_tiled(document, picture, layout)


def _add_whole(document: Document, picture: Surface, layout: SheetLayout, part: int) -> None:
    across, down = layout.grid
    row, column = divmod(part % (across * down), across)
    if row == column == 0:
        document.begin_sheet(_("Print at actual size, on card if you can, and cut along the outlines."))
    pitch = layout.size + Vector2(GAP)
    filled = Vector2(min(across, layout.parts), min(down, math.ceil(layout.parts / across)))
    corner = document.room.center - (pitch.elementwise() * filled - Vector2(GAP)) / 2
    document.picture(
        FRect(corner + pitch.elementwise() * Vector2(column, row), layout.size), picture, lossy=True
    )


def _add_tiled(document: Document, picture: Surface, layout: SheetLayout) -> None:
    """Spread a picture over several sheets. Each repeats a strip of the one before it, for gluing."""
    across, down = layout.tiles
    step = (layout.size - Vector2(OVERLAP)).elementwise() / Vector2(across, down)
    scale = picture.width / layout.size.x
    advice = _(
        "Row {row}, column {column}. Print at actual size. Cut off the white at the top and left, "
        "and glue each sheet onto the dashed lines of its neighbours."
    )
    for row, column in product(range(down), range(across)):
        document.begin_sheet(advice.format(row=row + 1, column=column + 1))
        box = FRect((0, 0), step + Vector2(OVERLAP))
        box.center = document.room.center
        start = step.elementwise() * Vector2(column, row)
        pixels = Rect(round(start * scale), round(Vector2(box.size) * scale)).clip(picture.get_rect())
        document.picture(box, picture.subsurface(pixels), lossy=True)
        seam = box.topleft + step
        if column < across - 1:
            document.line([(seam.x, box.top - _TICK), (seam.x, box.bottom)], dashed=True)
        if row < down - 1:
            document.line([(box.left - _TICK, seam.y), (box.right + _TICK, seam.y)], dashed=True)
