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
