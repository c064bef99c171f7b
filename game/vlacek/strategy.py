"""What a position is worth to a player."""

from game.vlacek.rules import VlacekRules
from game.vlacek.state import State


def gain(rules: VlacekRules, state: State, seat: int) -> float:
    """Fewer steps to go is better."""
    board, train = rules.board, state.train(seat)
    square, steps = train.square, 0
    while square > board.terminus:
        square, steps = board.step(square, train.homeward), steps + 1
    return -(steps + (square if train.homeward else 2 * board.terminus - square))


def progress(rules: VlacekRules, state: State, seat: int) -> float:
    """The share of the way there and back that lies behind the train."""
    return max(0.0, 1 + gain(rules, state, seat) / (2 * rules.board.terminus))
