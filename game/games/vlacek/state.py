"""The state of a game of Můj vláček, what players can do, and what can happen."""

from typing import ClassVar, Literal

from msgspec import Struct

from game.engine.actions import Action
from game.engine.events import Event
from game.engine.rules import GameState
from game.games.vlacek.board import STATION, Effect

Hand = Literal["paper", "scissors", "stone"]


class Train(Struct, frozen=True):
    square: int = STATION
    homeward: bool = False
    pending: Effect | None = None
    waiting: bool = False
    """True while the train needs a 6 to leave the station."""


class Duel(Struct, frozen=True):
    sitter: int
    hand: Hand | Literal["hidden"] | None = None
    """The hand of the player who arrived, once it is chosen."""


class State(GameState, frozen=True):
    trains: tuple[Train | None, ...]
    """By seat."""
    turn: int
    misses: int = 0
    """Throws of this turn that were no 6."""
    face: int = 0
    """The throw for which the player is choosing between the bike and the main line."""
    duel: Duel | None = None

    def train(self, seat: int) -> Train:
        train = self.trains[seat]
        assert train is not None
        return train


class Drive(Action, frozen=True):
    by_bike: bool


class Show(Action, frozen=True):
    hand: Hand


class Missed(Event, frozen=True):
    throws_left: int

    leads_to_retry = True


class Departed(Event, frozen=True):
    """The 6 came: the train is on the arrow."""


class Drove(Event, frozen=True):
    """One stretch in one direction. A turn at the terminus or a rebound begins another."""

    origin: int
    path: tuple[int, ...]


class Turned(Event, frozen=True):
    """The train has reached the terminus and heads home."""


class Rebounded(Event, frozen=True):
    """The throw was too high for an end of the line. The train keeps its heading and backs away."""

    steps: int


class Stopped(Event, frozen=True):
    """The throw ended on a picture square, which has this effect."""

    square: int
    effect: Effect


class SignalCleared(Event, frozen=True):
    pass


class DuelBegan(Event, frozen=True):
    sitter: int


class HandChosen(Event, frozen=True):
    pass


class HandsShown(Event, frozen=True):
    sitter: int
    hands: tuple[Hand, Hand]
    """First the hand of the player who arrived, then that of the player who stood there."""
    winner: int | None

    reveals_secret: ClassVar[bool] = True


class SentBack(Event, frozen=True):
    origin: int
    path: tuple[int, ...]
    homeward: bool
    """The loser's heading at the end of the path."""
