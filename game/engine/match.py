"""A match is a starting position and the actions since, throws included."""

from collections.abc import Sequence
from typing import Generic

from msgspec import Struct

from game.engine import chance
from game.engine.actions import FACES, PASS, THROW, Action, Throw
from game.engine.events import Event, GameEnded, TurnEnded
from game.engine.opening import Opening
from game.engine.rules import Rules, S


class IllegalAction(ValueError):
    """The action is not allowed now. The match is as it was."""


# A match keeps thousands of these and they form no cycles, so the garbage collector may skip them.
class Position(Struct, Generic[S], frozen=True, gc=False):
    state: S
    opening: Opening | None = None
    """Set until it is known who starts."""
    dice_thrown: int = 0
    turns: int = 0


class Step(Struct, Generic[S], frozen=True, gc=False):
    """An action that was taken, with the position before it and the events that it caused."""

    before: Position[S]
    seat: int
    action: Action
    events: tuple[Event, ...]


class Match(Generic[S]):
    """A game in progress. Only `apply` and `rewind` change it, and they update the fields below."""

    position: Position[S]
    winners: tuple[int, ...]
    actor: int
    dice: int
    """How many dice are due."""
    _legal_actions: Sequence[Action] | None

    def __init__(self, rules: Rules[S], seed: int, origin: Position[S] | None = None) -> None:
        """Begin with the opening throw, or at `origin` if one is given."""
        self.rules = rules
        self.seed = seed
        self.set_up_events: list[Event] = []
        if origin is None:
            state, self.set_up_events = rules.set_up(chance.Lots(seed))
            origin = Position(state, Opening(rules.seats))
        self.origin = origin
        self._reach(origin)
        self.steps: list[Step[S]] = []

    @property
    def state(self) -> S:
        """The state without anybody's secret: all that views and computer players get."""
        return self.rules.conceal(self.position.state)

    @property
    def legal_actions(self) -> Sequence[Action]:
        if self._legal_actions is None:
            # A game that was saved before a rule was corrected may stand where nothing is legal any more.
            self._legal_actions = tuple(self.rules.choices(self.position.state)) or (PASS,)
        return self._legal_actions

    def apply(self, action: Action) -> tuple[Event, ...]:
        """Take one action and return what happened."""
        before, seat = self.position, self.actor
        action = self._checked(action)
        position, events = self._advance(before, action)
        self._reach(position)
        if self.winners:
            events.append(GameEnded(self.winners[0], self.winners))
        step = Step(before, seat, action, tuple(events))
        self.steps.append(step)
        return step.events

    def rewind(self, length: int) -> list[Step[S]]:
        """Keep only the first `length` steps, and return the others."""
        undone = self.steps[length:]
        if undone:
            self._reach(undone[0].before)
            del self.steps[length:]
        return undone

    def _reach(self, position: Position[S]) -> None:
        rules, state, opening = self.rules, position.state, position.opening
        self.position = position
        self.winners = rules.winners(state)
        self.actor = opening.thrower if opening else rules.actor(state)
        self.dice = 0 if self.winners else 1 if opening else rules.dice(state)
        self._legal_actions = () if self.winners else (THROW,) if self.dice else None

    def _checked(self, action: Action) -> Action:
        """The action as it goes into the log: a throw always has its faces."""
        dice = self.dice
        if dice and type(action) is Throw:
            if not action.faces:
                first = self.position.dice_thrown
                if dice == 1:  # The usual case is quicker without a generator.
                    return Throw((chance.die(self.seed, first),))
                return Throw(tuple(chance.die(self.seed, first + offset) for offset in range(dice)))
            if len(action.faces) == dice and all(face in FACES for face in action.faces):
                return action
        elif action in self.legal_actions:
            return action
        why = "the game is over" if self.winners else "it is not among the legal actions"
        raise IllegalAction(f"{action!r} is refused: {why}")

    def _advance(self, position: Position[S], action: Action) -> tuple[Position[S], list[Event]]:
        faces = action.faces if type(action) is Throw else ()
        dice_thrown = position.dice_thrown + len(faces)
        if position.opening:
            opening, events = position.opening.throw(faces[0], lowest_starts=self.rules.lowest_throw_starts)
            if opening.starter is None:
                return Position(position.state, opening, dice_thrown), events
            return Position(self.rules.begin(position.state, opening.starter), None, dice_thrown), events
        state, events = self.rules.apply(position.state, action)
        turns = position.turns + (bool(events) and type(events[-1]) is TurnEnded)
        return Position(state, None, dice_thrown, turns), events
