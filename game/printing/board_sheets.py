"""The board or the coasters: several to a sheet, or one over several sheets."""

import math
from itertools import product

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.i18n import _
from game.printing.pdf import PIXELS, Document
from game.printing.plan import GAP, OVERLAP, Plan
from game.printing.printout import Printout, part_picture

_TICK = 2.5


def add_board(document: Document, printout: Printout, plan: Plan) -> None:
    for part in range(printout.parts):
        picture = part_picture(printout, part, plan.square * PIXELS)
        if plan.turned:
            picture = pygame.transform.rotate(picture, 90)
        if all(plan.grid):
            _add_whole(document, picture, plan, part)
        else:
            _add_tiled(document, picture, plan)


def _add_whole(document: Document, picture: Surface, plan: Plan, part: int) -> None:
    across, down = plan.grid
    row, column = divmod(part % (across * down), across)
    if row == column == 0:
        document.begin_sheet(_("Print at actual size, on card if you can, and cut along the outlines."))
    pitch = plan.size + Vector2(GAP)
    filled = Vector2(min(across, plan.parts), min(down, math.ceil(plan.parts / across)))
    corner = document.room.center - (pitch.elementwise() * filled - Vector2(GAP)) / 2
    document.picture(
        FRect(corner + pitch.elementwise() * Vector2(column, row), plan.size), picture, lossy=True
    )


def _add_tiled(document: Document, picture: Surface, plan: Plan) -> None:
    """In equal tiles, each of which repeats a strip of the one before it."""
    across, down = plan.tiles
    step = (plan.size - Vector2(OVERLAP)).elementwise() / Vector2(across, down)
    scale = picture.width / plan.size.x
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
