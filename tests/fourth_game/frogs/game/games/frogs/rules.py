"""Throw, then leap that far or just one pad. A frog that lands in the water swims back to the start."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.actions import Action, Throw
from game.engine.chance import Lots
from game.engine.definition import Board
from game.engine.events import Event, Thrown, TurnEnded
from game.engine.rules import GameState, Rules, with_item


class Pond(Board, frozen=True):
    far_bank: int
    """The number of the last place. The frogs start on place 0."""
    gaps: tuple[int, ...]
    """The places that have no lily pad."""


class State(GameState, frozen=True):
    pads: tuple[int, ...] = (0, 0, 0, 0)
    """Where each seat's frog sits."""
    turn: int = 0
    face: int = 0
    """The throw that is still to be used."""


class Leap(Action, frozen=True):
    target: int


class Leapt(Event, frozen=True):
    target: int


class FellIn(Event, frozen=True):
    pass


class FrogRules(Rules[State]):
    def __init__(self, pond: Pond, seats: tuple[int, ...]) -> None:
        super().__init__(seats)
        self.pond = pond

    def set_up(self, lots: Lots) -> tuple[State, list[Event]]:
        return State(), []

    def begin(self, state: State, starter: int) -> State:
        return replace(state, turn=starter)

    def actor(self, state: State) -> int:
        return state.turn

    def dice(self, state: State) -> int:
        return 0 if state.face else 1

    def choices(self, state: State) -> Sequence[Action]:
        targets = {min(state.pads[state.turn] + length, self.pond.far_bank) for length in (1, state.face)}
        return [Leap(target) for target in sorted(targets)]

    def apply(self, state: State, action: Action) -> tuple[State, list[Event]]:
        seat = state.turn
        if isinstance(action, Throw):
            return replace(state, face=action.faces[0]), [Thrown(seat, action.faces)]
        assert isinstance(action, Leap)
        pad = action.target
        events: list[Event] = [Leapt(seat, pad)]
        if pad in self.pond.gaps:
            pad = 0
            events.append(FellIn(seat))
        return State(with_item(state.pads, seat, pad), self.next_seat[seat]), [*events, TurnEnded(seat)]

    def rank(self, state: State, seat: int) -> int:
        return state.pads[seat]

    def winners(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if state.pads[seat] == self.pond.far_bank)
