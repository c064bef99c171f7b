"""The coasters, and how they are shuffled and laid."""

from game.engine.chance import Lots
from game.engine.definition import Board

Rows = tuple[str, ...]
"""A coaster or a whole course, top row first, one mark a field."""

COMMON, TEE, CADDY, OLIVIA_MARK, BRUTUS_MARK = ".TCOB"
TARGETS = "123456"


class PopeyeBoard(Board, frozen=True):
    across: int
    down: int
    """Coasters in a row and in a column."""
    balls: int
    coasters: tuple[Rows, ...]
    caddy_coasters: tuple[Rows, ...]
    """In Caddy Driver each of these takes the place of a blank coaster."""

    @property
    def coaster_size(self) -> int:
        return len(self.coasters[0])

    def in_play(self, *, caddy_driver: bool) -> list[Rows]:
        spare = list(self.caddy_coasters) if caddy_driver else []
        return [spare.pop(0) if spare and is_blank(coaster) else coaster for coaster in self.coasters]

    def lay(self, lots: Lots, *, caddy_driver: bool) -> Rows:
        """Shuffle the coasters, turn each at random, and lay them row by row."""
        laid = [turned(it, lots.below(4)) for it in lots.shuffled(self.in_play(caddy_driver=caddy_driver))]
        bands = (laid[first : first + self.across] for first in range(0, len(laid), self.across))
        return tuple("".join(rows) for band in bands for rows in zip(*band, strict=True))


def is_blank(coaster: Rows) -> bool:
    return set("".join(coaster)) == {COMMON}


def turned(coaster: Rows, quarters: int) -> Rows:
    """The coaster after some quarter turns clockwise."""
    for _ in range(quarters):
        coaster = tuple("".join(column) for column in zip(*reversed(coaster), strict=True))
    return coaster
