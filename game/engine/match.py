"""A match is a starting position and the actions since, throws included."""

from collections.abc import Sequence
from typing import Generic

from msgspec import Struct

from game.engine import chance
from game.engine.opening import Opening
from game.engine.rules import Rules, State
from game.engine.vocabulary import FACES, THROW, Action, Event, GameEnded, Throw, TurnEnded


class IllegalAction(ValueError):
    """The action is not allowed now. The match is as it was."""


class Position(Struct, Generic[State], frozen=True):
    state: State
    opening: Opening | None = None
    """Set until it is known who starts."""
    dice_thrown: int = 0
    turns: int = 0


class Step(Struct, Generic[State], frozen=True):
    """An action that was taken, with what came before and of it."""

    before: Position[State]
    seat: int
    action: Action
    events: tuple[Event, ...]


class Match(Generic[State]):
    def __init__(self, rules: Rules[State], seed: int, origin: Position[State] | None = None) -> None:
        """Begin with the opening throw, or at `origin` if one is given."""
        self.rules = rules
        self.seed = seed
        self.set_up_events: list[Event] = []
        if origin is None:
            state, self.set_up_events = rules.set_up(chance.Lots(seed))
            origin = Position(state, Opening(rules.seats))
        self.origin = origin
        self.position = origin
        self.steps: list[Step[State]] = []

    @property
    def state(self) -> State:
        """The state without anybody's secret: all that views and computer players get."""
        return self.rules.conceal(self.position.state)

    @property
    def actor(self) -> int:
        opening = self.position.opening
        return opening.thrower if opening else self.rules.actor(self.position.state)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.rules.winners(self.position.state)

    @property
    def dice(self) -> int:
        """How many dice are due."""
        if self.winners:
            return 0
        return 1 if self.position.opening else self.rules.dice(self.position.state)

    @property
    def legal_actions(self) -> Sequence[Action]:
        if self.winners:
            return ()
        return (THROW,) if self.dice else self.rules.choices(self.position.state)

    def apply(self, action: Action) -> tuple[Event, ...]:
        """Take one action and return what happened."""
        before, seat = self.position, self.actor
        action = self._checked(action)
        self.position, events = self._advance(before, action)
        if winners := self.winners:
            events.append(GameEnded(winners[0], winners))
        self.steps.append(Step(before, seat, action, tuple(events)))
        return self.steps[-1].events

    def rewind(self, length: int) -> list[Step[State]]:
        """Keep only the first `length` steps, and return the others."""
        undone = self.steps[length:]
        if undone:
            self.position = undone[0].before
            del self.steps[length:]
        return undone

    def _checked(self, action: Action) -> Action:
        """The action as it goes into the log: a throw always has its faces."""
        dice = self.dice
        if dice and isinstance(action, Throw):
            if not action.faces:
                first = self.position.dice_thrown
                return Throw(tuple(chance.die(self.seed, first + offset) for offset in range(dice)))
            if len(action.faces) == dice and all(face in FACES for face in action.faces):
                return action
        elif action in self.legal_actions:
            return action
        why = "the game is over" if self.winners else "it is not among the legal actions"
        raise IllegalAction(f"{action!r} is refused: {why}")

    def _advance(self, position: Position[State], action: Action) -> tuple[Position[State], list[Event]]:
        faces = action.faces if isinstance(action, Throw) else ()
        dice_thrown = position.dice_thrown + len(faces)
        if position.opening:
            opening, events = position.opening.throw(faces[0], lowest_starts=self.rules.lowest_throw_starts)
            if opening.starter is None:
                return Position(position.state, opening, dice_thrown), events
            return Position(self.rules.begin(position.state, opening.starter), None, dice_thrown), events
        state, events = self.rules.apply(position.state, action)
        turns = position.turns + any(isinstance(event, TurnEnded) for event in events)
        return Position(state, None, dice_thrown, turns), events
