"""The board or the coasters: several to a sheet, or one over several sheets."""

import math
from itertools import product

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.engine.definition import Printout
from game.i18n import _
from game.printing.pdf import PIXELS, Document
from game.printing.printout import part_picture
from game.printing.sheet_layout import GAP, OVERLAP, SheetLayout

_TICK = 2.5
_LARGE_TITLE = 22


def add_board(document: Document, printout: Printout, layout: SheetLayout) -> None:
    for part in range(printout.parts):
        picture = part_picture(printout, part, layout.square * PIXELS, colour_in=document.colour_in)
        if layout.turned:
            picture = pygame.transform.rotate(picture, 90)
        if all(layout.grid):
            _add_whole(document, picture, layout, part)
        else:
            _add_tiled(document, picture, layout)


def _add_whole(document: Document, picture: Surface, layout: SheetLayout, part: int) -> None:
    across, down = layout.grid
    row, column = divmod(part % (across * down), across)
    pitch = layout.size + Vector2(GAP)
    filled = Vector2(min(across, layout.parts), min(down, math.ceil(layout.parts / across)))
    room, size = document.room, pitch.elementwise() * filled - Vector2(GAP)
    has_room_for_title = room.height - size.y >= _LARGE_TITLE
    corner = room.center - size / 2 + Vector2(0, _LARGE_TITLE / 2 * has_room_for_title)
    if row == column == 0:
        advice = _("Print at actual size, on card if you can, and cut along the outlines.")
        document.begin_sheet(advice, titled=not has_room_for_title)
        if has_room_for_title:
            title = FRect(room.left, corner.y - _LARGE_TITLE, room.width, 14)
            document.words(title, document.title, 10.5, bold=True, centred=True)
            document.words(FRect(title.bottomleft, (room.width, 6)), document.game_title, 4.4, centred=True)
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
