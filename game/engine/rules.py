"""The interface of a game's rules. Rules are pure: they use no clock, random source, file or picture."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from game.engine.actions import Action
from game.engine.chance import Lots
from game.engine.events import Event


class GameState(Struct, frozen=True):
    """The base of a game's state: everything on the table, as immutable and hashable data."""


S = TypeVar("S", bound=GameState)
T = TypeVar("T")

SEATS = (0, 1, 2, 3)
DEFAULT_SEATS = {2: (0, 2), 3: (0, 1, 2), 4: SEATS}


class Rules(ABC, Generic[S]):
    """One game on one board for some seats. Its states are immutable and hashable."""

    lowest_throw_starts: ClassVar[bool] = False

    def __init__(self, seats: tuple[int, ...]) -> None:
        self.seats = seats
        self.next_seat = dict(zip(seats, seats[1:] + seats[:1], strict=True))

    def keep_turn_with(self, seat: int) -> None:
        """From now on this seat has every turn, as in a puzzle."""
        self.next_seat = dict.fromkeys(self.seats, seat)

    @abstractmethod
    def set_up(self, lots: Lots) -> tuple[S, list[Event]]:
        """The table as it stands before the opening throw."""

    @abstractmethod
    def begin(self, state: S, starter: int) -> S:
        """Give the first turn to `starter`."""

    @abstractmethod
    def actor(self, state: S) -> int:
        """The seat that must act."""

    @abstractmethod
    def dice(self, state: S) -> int:
        """How many dice the actor must throw now; 0 if they must choose instead."""

    @abstractmethod
    def choices(self, state: S) -> Sequence[Action]:
        """What the actor may choose. Never empty while no dice are due and the game goes on."""

    @abstractmethod
    def apply(self, state: S, action: Action) -> tuple[S, list[Event]]:
        """The state after a legal action, and what happened on the way. Every turn closes with TurnEnded."""

    @abstractmethod
    def winners(self, state: S) -> tuple[int, ...]:
        """The winning seats in ascending order; empty while the game goes on."""

    @abstractmethod
    def rank(self, state: S, seat: int) -> int:
        """How well a seat stands; higher is better. It decides the places behind the winners."""

    def is_secret(self, state: S) -> bool:
        """Whether the choice that is due must be hidden from the other players."""
        return False

    def conceal(self, state: S) -> S:
        """The state as everybody may see it."""
        return state


R = TypeVar("R", bound=Rules[Any])
"""The rules of one particular game."""


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of `items` with one of them replaced."""
    return (*items[:index], item, *items[index + 1 :])
