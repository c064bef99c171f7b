"""Makes up a set of coasters. Every set is fair, because all balls start from the same tee."""

from random import Random

from game.games.popeye.board import BRUTUS_MARK, CADDY, COMMON, OLIVIA_MARK, TARGETS, TEE, PopeyeBoard, Rows
from game.games.popeye.checks import validate
from game.i18n import _

_COURSES = ((3, 3, 3), (3, 3, 3), (4, 2, 3), (4, 3, 3), (3, 2, 4), (3, 2, 3), (4, 4, 2), (5, 4, 2))
"""Coasters across and down, and the fields along a coaster's side."""
_CADDIES = 2


def surprise(seed: int) -> PopeyeBoard:
    rng = Random(seed)
    across, down, size = rng.choice(_COURSES)
    count = across * down
    # Small sets give up a caddy, so that no coaster gets more than two greens.
    caddies = 1 if count < 8 else _CADDIES + (count > 9 and rng.random() < 0.5)
    while True:
        # The tee has a coaster to itself, so that Brutus holds nobody at the start.
        marks = [""] * (count - 1 - caddies)
        for index, target in enumerate(rng.sample(TARGETS, len(TARGETS))):
            marks[index % len(marks)] += target
        emptiest = sorted(range(len(marks)), key=lambda it: len(marks[it]))[:4]
        for index, figure in zip(rng.sample(emptiest, 2), (OLIVIA_MARK, BRUTUS_MARK), strict=True):
            marks[index] += figure
        blanks = (_coaster(rng, size, ""),) * caddies
        coasters = (*(_coaster(rng, size, it) for it in marks), _tee(size), *blanks)
        spare = tuple(_coaster(rng, size, CADDY) for _caddy in range(caddies))
        board = PopeyeBoard(_("Surprise"), across, down, rng.choice((2, 3, 3, 4)), coasters, spare)
        if not any(validate(board)):
            return board


def _coaster(rng: Random, size: int, marks: str) -> Rows:
    """No two marks share a row or a column, which spreads them out."""
    fields = [[COMMON] * size for _row in range(size)]
    for mark, row, column in zip(
        marks, rng.sample(range(size), size), rng.sample(range(size), size), strict=False
    ):
        fields[row][column] = mark
    return tuple(map("".join, fields))


def _tee(size: int) -> Rows:
    """In the middle, so that the balls which wait round it stay on its coaster."""
    row = COMMON * (size // 2) + TEE + COMMON * ((size - 1) // 2)
    return tuple(row if index == size // 2 else COMMON * size for index in range(size))
