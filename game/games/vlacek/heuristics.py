"""Rules of thumb for what a position is worth to a player."""

from game.games.vlacek.rules import VlacekRules, steps_to_go
from game.games.vlacek.state import State

_STEPS_A_TURN = 3.5
_TURNS_LOST = {"signal": 1.0, "brake": 1.0, "doksy": 1.0, "bike": -1.0}


def progress(rules: VlacekRules, state: State, seat: int) -> float:
    """The share of the way there and back that lies behind the train."""
    return max(0.0, 1 - steps_to_go(rules.board, state.train(seat)) / (2 * rules.board.terminus))


def gain(rules: VlacekRules, state: State, seat: int) -> float:
    """The fewer turns a train still needs, the higher its gain."""
    train = state.train(seat)
    throws_next = state.turn == seat
    turns = steps_to_go(rules.board, train) / _STEPS_A_TURN + _TURNS_LOST.get(train.pending or "", 0.0)
    return throws_next / len(rules.seats) - turns
