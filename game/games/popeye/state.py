"""The state of a game of Popeye, what players can do, and what can happen."""

from typing import Literal

from game.engine.actions import Action
from game.engine.events import Event
from game.engine.rules import GameState
from game.games.popeye.board import Rows

Figure = Literal["ball", "olivia", "brutus"]
"""`ball` is always that of the player whose turn it is."""

FIGURES: tuple[Figure, ...] = ("ball", "olivia", "brutus")

Phase = Literal["first_flag", "throw", "stroke", "ride", "place", "next_flag", "over"]


class State(GameState, frozen=True):
    course: Rows
    olivia: int
    brutus: int
    balls: tuple[int | None, ...]
    """The field of each seat's ball. A waiting ball has the tee's field, and None means no ball left."""
    holed: tuple[int, ...]
    turn: int
    starter: int
    flag: int = 0
    """The number of its target field; 0 until the first die has placed it."""
    phase: Phase = "first_flag"
    dice: tuple[int, ...] = ()
    """The dice of this turn that are not used yet."""
    rider: Figure | None = None
    caddies_used: tuple[int, ...] = ()

    def field_of(self, figure: Figure) -> int:
        field = (
            self.olivia
            if figure == "olivia"
            else self.brutus
            if figure == "brutus"
            else self.balls[self.turn]
        )
        assert field is not None
        return field


class Stroke(Action, frozen=True):
    """One movement. It uses the die that shows `length`, or both dice if `length` is their difference."""

    figure: Figure
    target: int
    length: int


class Ride(Action, frozen=True):
    target: int


class Place(Action, frozen=True):
    """Let Olivia put the ball on this field."""

    target: int


class Laid(Event, frozen=True):
    course: Rows


class FlagMoved(Event, frozen=True):
    target: int
    """The number of the target field."""
    by_double: bool


class Moved(Event, frozen=True):
    figure: Figure
    origin: int
    target: int
    by: Literal["dice", "caddy", "olivia"]


class Holed(Event, frozen=True):
    field: int
    count: int
    """How many balls the player has holed now."""
