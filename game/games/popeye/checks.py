"""Whether a game can end on every laying of a set of coasters.

A move goes up to 6 fields along a row or column, over anything. So it takes as many blocked fields to cut a
course in two as a corner has fields within reach: 12 where both sides are 7 or more. Only 11 can be blocked
for good, by the six greens, the tee and four balls that Brutus holds. A caddy blocks nothing: it passes a
figure on. So on such a course Brutus can always be sent away, and every ball can get to every green.

With a side of 6, a corner has only 10 or 11 fields within reach. Cutting off more than one field still takes
14, so it is enough that the greens and the tee cannot all lie in line with one field. Narrower courses are
refused unseen.
"""

from collections.abc import Sequence

from game.engine.actions import FACES
from game.engine.rules import SEATS
from game.games.popeye.board import TARGETS, TEE, Rows

NARROWEST = 6
FIELDS_FOR_A_CADDY = 9
"""Caddies are no place to stay, and the rides from one to another multiply."""


def can_shut_in(coasters: Sequence[Rows], across: int, down: int) -> bool:
    """Whether some laying might leave a field with no way in or out. In doubt the answer is yes."""
    size = len(coasters[0])
    within_reach = sum(min(side * size - 1, max(FACES)) for side in (across, down))
    in_line = [max(map(_blocked, (*rows, *_columns(rows)))) for rows in coasters]
    for index, own in enumerate(coasters):
        # A field's row and column both cross its own coaster; each other coaster meets at most one of them.
        others = sorted(in_line[:index] + in_line[index + 1 :], reverse=True)[: across + down - 2]
        if _blocked_in_a_cross(own) + sum(others) + len(SEATS) >= within_reach:
            return True
    return False


def _blocked_in_a_cross(coaster: Rows) -> int:
    """The most greens and tees that share a row or column with one field, apart from itself."""
    return max(
        _blocked(row) + _blocked(column) - 2 * _blocked(row[x])
        for row in coaster
        for x, column in enumerate(_columns(coaster))
    )


def _columns(coaster: Rows) -> Rows:
    return tuple(map("".join, zip(*coaster, strict=True)))


def _blocked(marks: str) -> int:
    return sum(mark in TARGETS + TEE for mark in marks)
