"""What a position is worth to a player."""

from game.popeye.rules import PopeyeRules
from game.popeye.state import State


def gain(rules: PopeyeRules, state: State, seat: int) -> float:
    return state.holed[seat]


def progress(rules: PopeyeRules, state: State, seat: int) -> float:
    """The share of the balls that are holed. A ball in play counts for a little."""
    in_play = state.balls[seat] not in (None, rules.course(state).tee)
    return (state.holed[seat] + 0.25 * in_play) / rules.board.balls
