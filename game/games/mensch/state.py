"""The state of a game of Mensch, what players can do, and what can happen."""

from msgspec import Struct

from game.engine.actions import Action
from game.engine.events import Event
from game.engine.rules import GameState

Pieces = tuple[tuple[int, ...], ...]
"""By seat, the places of that player's pieces in ascending order. An empty seat has none."""


class State(GameState, frozen=True):
    pieces: Pieces
    turn: int
    bonus: int | None = None
    """The seat that first held every zone."""
    misses: int = 0
    """Throws of this turn that were no 6."""
    face: int = 0
    """The throw that is still to be moved."""
    springboard: int | None = None
    """Where the piece stands that may jump now."""


class Move(Action, frozen=True):
    origin: int
    target: int


class Jump(Action, frozen=True):
    pass


class Shove(Struct, frozen=True):
    seat: int
    origin: int
    target: int


class Missed(Event, frozen=True):
    throws_left: int

    leads_to_retry = True


class Walked(Event, frozen=True):
    """A piece came out of its home, or went along the path."""

    origin: int
    path: tuple[int, ...]


class Jumped(Event, frozen=True):
    origin: int
    gate: int


class Pushed(Event, frozen=True):
    chain: tuple[Shove, ...]
    """The pushed pieces, beginning with the one nearest the pusher."""


class Scored(Event, frozen=True):
    """A piece turned into a zone, or went up in it."""

    place: int
    points: int


class BonusWon(Event, frozen=True):
    pass


class PassedOver(Event, frozen=True):
    pass
