"""A match together with who plays it and how. This is what is saved, taken back and replayed."""

import secrets
from dataclasses import dataclass, field, replace
from functools import cached_property

from msgspec import Struct, structs

from game.engine.actions import Action, Throw
from game.engine.chance import fresh_seed
from game.engine.definition import Board, Game
from game.engine.events import Event
from game.engine.help import Help
from game.engine.match import Match, Position, Step
from game.engine.rules import GameState, Rules
from game.play.players import HELPS, Kind, Player


class HandOver(Struct, frozen=True):
    """A seat passed to somebody else."""

    actions: int
    """How many had been taken by then."""
    before: Player


@dataclass(frozen=True)
class Setup:
    game: Game
    board: Board
    players: tuple[Player, ...]
    """In the order of their seats."""
    house_rules: dict[str, bool]
    seed: int = field(default_factory=fresh_seed)
    take_back: bool = True
    real_dice: bool = False

    @cached_property
    def rules(self) -> Rules[GameState]:
        seats = tuple(player.seat for player in self.players)
        return self.game.make_rules(self.board, seats, self.house_rules)

    @cached_property
    def people(self) -> frozenset[int]:
        return frozenset(player.seat for player in self.players if player.kind == "human")

    def player(self, seat: int) -> Player:
        return next(player for player in self.players if player.seat == seat)

    def help_at(self, seat: int) -> Help:
        """A computer gets none."""
        return self.player(seat).help if seat in self.people else "none"

    def with_player(self, player: Player) -> "Setup":
        """A computer stops standing in for a person who takes another seat, so that nobody has two."""
        others = (
            it.for_itself() if it.person and it.person == player.person_id else it for it in self.players
        )
        return replace(self, players=tuple(player if it.seat == player.seat else it for it in others))

    def rematch(self) -> "Setup":
        """Whoever has left gets no result from it."""
        return replace(self, seed=fresh_seed(), players=tuple(it.for_itself() for it in self.players))


class GameSession:
    def __init__(self, setup: Setup, origin: Position[GameState] | None = None, identity: str = "") -> None:
        self.setup = setup
        self.identity = identity or secrets.token_hex(8)
        """The same through every save and resumption, so that a game's result can be counted once."""
        self.match = Match(setup.rules, setup.seed, origin)
        self.given_up = False
        self.hand_overs: tuple[HandOver, ...] = ()
        self.most_help: dict[int, Help] = {}
        """By seat, the most help with which any action was taken there, even one that was taken back."""
        self._undone: list[Action] = []
        """What redo would do, the next action last."""

    def apply(self, action: Action) -> tuple[Event, ...]:
        events = self.match.apply(action)
        seat = self.match.steps[-1].seat
        if (level := self.setup.help_at(seat)) != "none":
            self.most_help[seat] = max(level, self.most_help.get(seat, level), key=HELPS.index)
        if self._undone and self._undone.pop() != self.match.steps[-1].action:
            self._undone.clear()
        return events

    def steps_chosen_at(self, seat: int) -> set[int]:
        """The indexes of the steps that were taken at this seat by whoever sits there now."""

        def who(setup: Setup) -> tuple[Kind, str]:
            return setup.player(seat).kind, setup.player(seat).person_id

        at_seat = (index for index, step in enumerate(self.match.steps) if step.seat == seat)
        return {index for index in at_seat if who(self.setup_at(index)) == who(self.setup)}

    def steps_while_seated(self, seat: int) -> list[Step[GameState]]:
        """Everybody's steps for as long as the person who is credited with this seat played it themselves."""
        person = self.setup.player(seat).credited.person_id

        def is_seated(setup: Setup) -> bool:
            return seat in setup.people and setup.player(seat).person_id == person

        return [step for index, step in enumerate(self.match.steps) if is_seated(self.setup_at(index))]

    def change_help(self, seat: int, level: Help) -> None:
        """Unlike a hand-over, it leaves earlier moves open to being taken back."""
        self.setup = self.setup.with_player(structs.replace(self.setup.player(seat), help=level))

    def hand_over(self, player: Player) -> None:
        """From now on this player has the seat. Nothing that was done before can be taken back."""
        before = self.setup.player(player.seat)
        if before.credited.person_id != player.credited.person_id:
            self.most_help.pop(player.seat, None)  # Nobody's album gets the help that another had.
        self.hand_overs += (HandOver(len(self.match.steps), before),)
        self.setup = self.setup.with_player(player)
        self._undone.clear()

    def setup_at(self, actions: int) -> Setup:
        """With the players who had the seats after that many actions."""
        setup = self.setup
        for hand_over in reversed(self.hand_overs):
            if hand_over.actions > actions:
                setup = setup.with_player(hand_over.before)
        return setup

    @property
    def first_setup(self) -> Setup:
        """With the players who had the seats before any was handed over."""
        return self.setup_at(-1)

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Go back to the last decision that a person made."""
        if (point := self._undo_point()) is not None:
            self._undone += [step.action for step in reversed(self.match.rewind(point))]

    def redo(self) -> None:
        """Go forward to the next decision that a person made, or to where the undoing began."""
        while self._undone:
            self.apply(self._undone[-1])
            if self._is_decision(self.match.position, self.match.actor, bool(self.match.dice)):
                break

    def _undo_point(self) -> int | None:
        if self._undone and not self.setup.take_back:
            return None  # Without take-back, undo only corrects the last number that was typed in.
        steps: list[Step[GameState]] = self.match.steps
        first = self.hand_overs[-1].actions if self.hand_overs else 0
        for index in reversed(range(first, len(steps))):
            step = steps[index]
            if any(event.reveals_secret for event in step.events):
                return None
            if self._is_decision(step.before, step.seat, isinstance(step.action, Throw)):
                return index
        return None

    def _is_decision(self, position: Position[GameState], seat: int, is_throw: bool) -> bool:
        if seat not in self.setup.people:
            return False
        if is_throw:
            return self.setup.real_dice  # The number was typed in, and may have been mistyped.
        return self.setup.take_back and len(self.setup.rules.choices(position.state)) > 1
