"""What has just happened: the latest move, and each player's last turn."""

from collections.abc import Sequence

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
