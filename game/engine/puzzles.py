"""A puzzle as a value, and what a game supplies so that puzzles can be found for it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from msgspec import Struct

from game.engine.chance import Lots
from game.engine.events import Event
from game.engine.rules import R, S

SOLVER = 0
"""The seat of whoever solves a puzzle. It has every turn, and the others stand still."""
STAR = "star"
"""The kind of goal whose `number` is a square to stop on. The table puts a star there."""


class Goal(Struct, frozen=True):
    kind: str
    number: int = 0
    """A square or an amount."""


class Puzzle(Struct, Generic[S], frozen=True):
    """A position on the classic board, at the start of a turn."""

    state: S
    throws: tuple[tuple[int, ...], ...]
    """The faces of each. They may be used in any order."""
    goal: Goal
    seats: tuple[int, ...] = (SOLVER,)
    house_rules: tuple[str, ...] = ()
    """Those that are switched on, besides the defaults."""


@dataclass(frozen=True)
class GoalKind:
    picture: str
    words: str
    """Untranslated. It may name the goal's `{number}`."""
    shows_number: bool = False


@dataclass(frozen=True, kw_only=True)
class PuzzleMaker(Generic[R, S]):
    """A game makes up positions and says what happens in them. `game/puzzles` does all the rest."""

    goals: Mapping[str, GoalKind]
    deal: Callable[[R, Lots], Puzzle[S]]
    """Makes up a candidate. Most are unsolvable or dull, and are thrown away."""
    distance: Callable[[R, S, Sequence[Event], Goal], int]
    """How far the goal is after an action with these events. At 0 it is met. Greedy play follows it."""
    ideas: Callable[[Puzzle[S], Sequence[Event]], Iterable[str]]
    """Names what a solution makes use of, given its events and the `TurnLost` of all wrong tries."""
    simpler: Callable[[R, Puzzle[S]], Iterable[Puzzle[S]]] = lambda rules, puzzle: ()
    """The puzzle with one thing taken away, for each thing that might not matter."""
