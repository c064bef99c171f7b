"""What a position is worth to a player."""

from game.popeye.rules import PopeyeRules
from game.popeye.state import State


def gain(rules: PopeyeRules, state: State, seat: int) -> float:
    return state.holed[seat]
