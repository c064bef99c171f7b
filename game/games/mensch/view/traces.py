"""The ways that pieces went in an event, and what came of it."""

from collections.abc import Iterator

from game.engine.events import Event, TurnLost
from game.games.mensch.board import HOME
from game.games.mensch.rules import NO_SIX
from game.games.mensch.state import BonusWon, Jumped, PassedOver, Pushed, Scored, Walked
from game.games.mensch.view.layout import MenschLayout
from game.games.mensch.view.squares import points_picture
from game.ui.board.trail import Trail


def trails(layout: MenschLayout, event: Event) -> Iterator[Trail]:
    cells = layout.board.cells
    match event:
        case Walked(seat=seat, origin=origin, path=path):
            start = layout.roof(seat) if origin == HOME else cells[origin]
            yield Trail(seat, (start, *(cells[place] for place in path)))
        case Jumped(seat=seat, origin=origin, gate=gate):
            yield Trail(seat, (cells[origin], cells[gate]))
        case Pushed(chain=chain):
            for shove in chain:
                yield Trail(shove.seat, (cells[shove.origin], cells[shove.target]))


def outcome(event: Event) -> str | None:
    match event:
        case Walked(origin=origin):
            return "mensch/enter" if origin == HOME else "mensch/walk"
        case Jumped():
            return "mensch/jump"
        case Pushed():
            return "mensch/push"
        case Scored(points=points):
            return points_picture(points)
        case BonusWon():
            return "mensch/bonus"
        case TurnLost(reason=reason):
            return "mensch/no_six" if reason == NO_SIX else "mensch/no_move"
        case PassedOver():
            return "common/asleep"
    return None
