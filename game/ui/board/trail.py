"""The way that a piece went. The table tints the two ends of the latest one."""

from dataclasses import dataclass

from game.ui.board.offer import Spot


@dataclass(frozen=True)
class Trail:
    seat: int
    """Whose colour it has: the piece's owner, or whoever moved a figure that belongs to nobody."""
    spots: tuple[Spot, ...]
    """From where the piece stood to where it stopped."""
