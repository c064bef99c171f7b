"""A rule that a player is about to need."""

from dataclasses import dataclass

from game.ui.board.caption import RuleCard
from game.ui.board.offer import Spot


@dataclass(frozen=True)
class Explanation:
    rule_card: RuleCard
    spot: Spot
    """The thing on the board that the rule is about."""
    route: tuple[Spot, ...] = ()
    """A way that the rule speaks of, which must stay in sight."""
