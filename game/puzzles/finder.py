"""Makes up candidates, and keeps those that are proved to be good puzzles."""

import hashlib
import math
from collections.abc import Generator
from dataclasses import dataclass

import msgspec

from game.engine.actions import Throw
from game.engine.chance import Lots
from game.engine.definition import Game
from game.engine.events import Event
from game.engine.puzzles import Puzzle
from game.engine.rules import GameState
from game.puzzles.solver import Line, Solver, maker_of, rules_for

COUNTING = "counting"
"""The idea of a puzzle that needs no other."""
_EASIEST = 0.75
"""The chance with one right choice and one wrong."""
_MOST_SHORTEST = 4
_NEAR_ENOUGH = 0.5
_PATIENCE = 50_000
"""With each so many positions that are searched, the difficulty may be off by 1 more."""


@dataclass(frozen=True)
class Proved:
    id: str
    """Progress is stored under it. It follows from the goal, throws and solutions, and not from the place."""
    game: Game
    puzzle: Puzzle[GameState]
    ideas: tuple[str, ...]
    """Every solution needs them all."""
    difficulty: float
    """Half greedy, half random play solves it once in `2 ** difficulty` tries."""
    solutions: tuple[Line, ...]
    """All of them, the shortest first."""


def prove(game: Game, puzzle: Puzzle[GameState]) -> Generator[None, None, Proved | None]:
    """The puzzle without whatever does not matter in it, or None if it is no good."""
    solver = Solver(game, puzzle)
    solutions, chance = yield from solver.solve()
    shortest = [it for it in solutions if len(it) == len(solutions[0])]
    if not 0 < chance <= _EASIEST or len(shortest) > _MOST_SHORTEST:
        return None
    used = [_ideas_in(game, puzzle, solver, it) for it in solutions]
    needed = set.intersection(*used)
    if any(it != needed for it in used[: len(shortest)]):
        return None
    # Only in counting is a throw left over: it is the wrong one of two.
    fewest_throws = min(sum(isinstance(action, Throw) for action in it) for it in solutions)
    if fewest_throws != (len(puzzle.throws) if needed else 1) or len(puzzle.throws) > fewest_throws + 1:
        return None
    for simpler in maker_of(game).simpler(solver.rules, puzzle):
        others = (yield from Solver(game, simpler).solve()).solutions
        if {it for it in others if len(it) <= len(shortest[0])} == set(shortest):
            return (yield from prove(game, simpler))
    essence = msgspec.json.encode((puzzle.goal, puzzle.throws, solutions))
    name = f"{game.name}-{hashlib.sha256(essence).hexdigest()[:8]}"
    difficulty = round(-math.log2(chance), 2)
    return Proved(name, game, puzzle, tuple(sorted(needed)) or (COUNTING,), difficulty, solutions)


def _ideas_in(game: Game, puzzle: Puzzle[GameState], solver: Solver, line: Line) -> set[str]:
    state, events = puzzle.state, list[Event]()
    for action in line:
        state, more = solver.rules.apply(state, action)
        events += more
    return set(maker_of(game).ideas(puzzle, [*events, *solver.lost_turns]))


def search(game: Game, seed: int) -> Generator[Proved | None, None, None]:
    """Endless. It yields None for each position that it has searched, and each puzzle that it finds."""
    lots = Lots(seed)
    while True:
        yield (yield from prove(game, maker_of(game).deal(rules_for(game), lots)))


def find(game: Game, difficulty: float, seed: int) -> Generator[None, None, Proved]:
    """A new puzzle of about this difficulty, or the nearest to it that the game soon offers."""
    best, miss = None, math.inf
    for searched, found in enumerate(search(game, seed)):
        if found and abs(found.difficulty - difficulty) < miss:
            best, miss = found, abs(found.difficulty - difficulty)
        if best and miss <= _NEAR_ENOUGH + searched / _PATIENCE:
            break
        yield
    assert best
    return best
