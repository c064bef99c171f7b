"""What stays to be seen of an event: trails on the board, and a picture on the player's card."""

from collections.abc import Iterator

from pygame import Vector2

from game.engine.events import Event, TurnLost
from game.games.mensch.board import HOME
from game.games.mensch.rules import NO_SIX
from game.games.mensch.state import BonusWon, Jumped, PassedOver, Pushed, Scored, Walked
from game.games.mensch.view.layout import MenschLayout
from game.games.mensch.view.squares import points_picture
from game.ui.board.offer import Spot
from game.ui.board.trail import Trail

_PUSH_BOW = ((-0.1, 0.66), (0.15, 0.94), (0.5, 1.04), (0.82, 0.92), (1.0, 0.62), (1.05, 0.08))
"""Shares of a push along its way and to its side. It bows out, or the two pawns would hide it."""


def trails(layout: MenschLayout, event: Event) -> Iterator[Trail]:
    cells = layout.board.cells
    match event:
        case Walked(seat=seat, origin=origin, path=path):
            start = layout.house_front(seat) if origin == HOME else cells[origin]
            yield Trail(seat, (start, *(cells[place] for place in path)))
        case Jumped(seat=seat, origin=origin, gate=gate):
            yield Trail(seat, layout.flight(cells[origin], cells[gate]))
        case Pushed(chain=chain):
            for shove in chain:
                yield Trail(
                    shove.seat, _bow(layout, cells[shove.origin], cells[shove.target]), "mensch/nudge"
                )


def _bow(layout: MenschLayout, origin: Spot, target: Spot) -> tuple[Spot, ...]:
    """It bows to the side that has fewer squares."""
    along = Vector2(target) - origin
    side = min(
        (along.normalize().rotate(90), along.normalize().rotate(-90)),
        key=lambda it: sum(tuple(round(end + it)) in layout.board.cells for end in (origin, target)),
    )
    return tuple((x, y) for x, y in (origin + along * on + side * out for on, out in _PUSH_BOW))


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
