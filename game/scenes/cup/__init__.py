"""The cup: every game in a row, with points for places."""

from game.scenes.cup.setup import CupSetupPage
from game.scenes.cup.standings import CupPage

__all__ = ["CupPage", "CupSetupPage"]
