"""What has just happened: the latest move, and each player's last turn."""

from collections.abc import Sequence

from game.engine.events import TurnEnded
from game.engine.match import Step
from game.engine.rules import GameState
from game.ui.board.trail import Trail
from game.ui.board.view import GameView


def latest_move(steps: Sequence[Step[GameState]], view: GameView) -> Trail | None:
    """The way of the piece that moved last. Pieces that it pushed or sent back leave no mark."""
    for step in reversed(steps):
        if trails := [trail for event in step.events for trail in view.trails(event)]:
            move, *later = [it for it in trails if it.seat == step.seat] or trails
            for trail in later:
                if (trail.seat, trail.spots[0]) == (move.seat, move.spots[-1]):
                    move = Trail(move.seat, move.spots + trail.spots[1:])
            return move
    return None


def last_turn(steps: Sequence[Step[GameState]], seat: int) -> range:
    """The indexes of the steps of this seat's last finished turn. A turn is theirs who acts first in it."""
    end = None
    for index in reversed(range(len(steps) + 1)):
        if index == 0 or steps[index - 1].before.opening or _ends_turn(steps[index - 1]):
            if end is not None and steps[index].seat == seat and not steps[index].before.opening:
                return range(index, end)
            end = index
    return range(0)


def _ends_turn(step: Step[GameState]) -> bool:
    return any(isinstance(it, TurnEnded) for it in step.events)
