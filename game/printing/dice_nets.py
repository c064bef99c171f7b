"""Dice to fold: a cross of six faces with flaps for the glue."""

from pygame import FRect, Vector2

from game.i18n import _
from game.printing.pdf import Document

DICE = 2
"""No game needs more, and a paper die is soon squashed."""
_EDGE, _FLAP, _PIP = 18, 5, 3.4
_HEAD = 13
HEIGHT = _HEAD + 3 * _EDGE + 1

_FACES = {(0, 1): 2, (1, 1): 1, (2, 1): 5, (3, 1): 6, (1, 0): 3, (1, 2): 4}
"""By column and row. Faces that come to lie opposite each other add up to 7."""
_FLAPS = {(0, 1): ((0, -1), (0, 1)), (2, 1): ((0, -1), (0, 1)), (3, 1): ((0, -1), (0, 1), (1, 0))}
_PIP_PAIRS = ((1, 1), (1, -1), (1, 0))


def add_dice(document: Document, top: float) -> None:
    """On the current sheet, from `top` down."""
    room = document.room
    document.words(FRect(room.left, top, room.width, 7), _("Dice"), 5, bold=True)
    advice = _("Cut along the solid lines, fold at the dashed ones, and glue the flaps inside.")
    document.words(FRect(room.left, top + 6.5, room.width, 5), advice, 3.4)
    for die in range(DICE):
        corner = Vector2(room.left + die * room.width / DICE, top + _HEAD)
        for cell, face in _FACES.items():
            middle = corner + (Vector2(cell) + Vector2(0.5)) * _EDGE
            _edges(document, cell, middle)
            pips = [Vector2(pair) * side for pair in _PIP_PAIRS[: face // 2] for side in (1, -1)]
            for pip in pips + [Vector2()] * (face % 2):
                document.dot(middle + pip * _EDGE / 4, _PIP)


def _edges(document: Document, cell: tuple[int, int], middle: Vector2) -> None:
    for side in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        out, along = Vector2(side), Vector2(side).rotate(90)
        first, last = (middle + (out + along * end) * _EDGE / 2 for end in (-1, 1))
        has_neighbour, has_flap = (
            (cell[0] + side[0], cell[1] + side[1]) in _FACES,
            side in _FLAPS.get(cell, ()),
        )
        if not has_neighbour or sum(side) > 0:  # A fold between two faces is drawn only once.
            document.line([first, last], dashed=has_neighbour or has_flap)
        if has_flap:
            document.line([first, first + (out + along) * _FLAP, last + (out - along) * _FLAP, last])
