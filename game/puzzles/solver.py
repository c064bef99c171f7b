"""The rules of a try, and the search that plays every possible try."""

from collections.abc import Generator, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from game.board_files.read_write import classic_board
from game.engine.actions import Action, Throw
from game.engine.definition import Game
from game.engine.events import Event, TurnLost
from game.engine.puzzles import SOLVER, Puzzle, PuzzleMaker
from game.engine.rules import GameState, Rules

Throws = tuple[tuple[int, ...], ...]
Line = tuple[Action, ...]

MOST_SOLUTIONS = 12


def maker_of(game: Game) -> PuzzleMaker[Rules[GameState], GameState]:
    if not game.logic.puzzles:
        raise ValueError(f"{game.name} has no puzzles")
    return game.logic.puzzles


@cache
def rules_for(
    game: Game, seats: tuple[int, ...] = (SOLVER,), house_rules: tuple[str, ...] = ()
) -> Rules[GameState]:
    """The real rules on the classic board, except that the turn always comes back to the solver."""
    rules = game.make_rules(classic_board(game), seats, dict.fromkeys(house_rules, True))
    rules.keep_turn_with(SOLVER)
    return rules


def options(
    rules: Rules[GameState], state: GameState, events: Sequence[Event], left: Throws
) -> Sequence[Action]:
    """How a try can go on after these events. It ends with the last throw, a lost turn or the game."""
    if rules.winners(state) or any(type(it) is TurnLost for it in events):
        return ()
    return [Throw(it) for it in dict.fromkeys(left)] if rules.dice(state) else rules.choices(state)


def left_after(action: Action, left: Throws) -> Throws:
    if type(action) is not Throw:
        return left
    index = left.index(action.faces)
    return left[:index] + left[index + 1 :]


class Outlook(NamedTuple):
    """What can come of a position."""

    solutions: tuple[Line, ...] = ()
    chance: float = 0
    """That of a careless player. At each step a coin decides: as near the goal as can be, or at random."""


_SOLVED, _FAILED = Outlook(((),), 1), Outlook()


class _TooManySolutions(Exception):
    pass


class Solver:
    def __init__(self, game: Game, puzzle: Puzzle[GameState]) -> None:
        self.rules = rules_for(game, puzzle.seats, puzzle.house_rules)
        self.lost_turns: set[Event] = set()
        """The ways in which a wrong try can lose a turn."""
        self._puzzle, self._distance = puzzle, maker_of(game).distance
        self._known: dict[tuple[GameState, Throws], Outlook] = {}

    def solve(self) -> Generator[None, None, Outlook]:
        """A puzzle with more than `MOST_SOLUTIONS` is given up, and counts as having none."""
        try:
            return (yield from self._search(self._puzzle.state, (), self._puzzle.throws))
        except _TooManySolutions:
            return _FAILED

    def _search(
        self, state: GameState, events: Sequence[Event], left: Throws
    ) -> Generator[None, None, Outlook]:
        if not (actions := options(self.rules, state, events, left)):
            self.lost_turns.update(it for it in events if type(it) is TurnLost)
            return _FAILED
        if known := self._known.get((state, left)):
            return known
        yield
        tried: list[tuple[int, Outlook]] = []
        solutions: list[Line] = []
        for action in actions:
            after, events = self.rules.apply(state, action)
            distance = self._distance(self.rules, after, events, self._puzzle.goal)
            outlook = (
                (yield from self._search(after, events, left_after(action, left))) if distance else _SOLVED
            )
            tried.append((distance, outlook))
            solutions += [(action, *rest) for rest in outlook.solutions]
            if len(solutions) > MOST_SOLUTIONS:
                raise _TooManySolutions
        nearest = min(distance for distance, _outlook in tried)
        greedy = fmean([it.chance for distance, it in tried if distance == nearest])
        random = fmean([it.chance for _distance, it in tried])
        self._known[state, left] = known = Outlook(tuple(sorted(solutions, key=len)), (greedy + random) / 2)
        return known
