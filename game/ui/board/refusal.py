"""Why something that was touched cannot be played."""

from dataclasses import dataclass

from game.i18n import _
from game.ui.board.caption import Caption
from game.ui.board.offer import Spot


@dataclass(frozen=True)
class Refusal:
    """It is shown in a bubble that points at `spot`."""

    spot: Spot
    reason: Caption
    needs: tuple[int, ...] = ()
    """The faces that would have allowed it. They are pictured beside the reason."""
    owner: int | None = None
    """The seat whose colour the picture takes, if it is not the one whose turn it is."""
    is_piece: bool = False
    """A touch on a piece never slips to a target near by, as one on an empty square does."""


def throw_first(spot: Spot) -> Refusal:
    return Refusal(spot, Caption("common/throw_first", _("Throw first")), is_piece=True)


def not_yours(spot: Spot, owner: int) -> Refusal:
    return Refusal(spot, Caption("common/not_yours", _("That one is not yours")), owner=owner, is_piece=True)
