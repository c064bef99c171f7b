"""Finds and proves the path of puzzles, and writes its file. The same seed gives the same path."""

import argparse
from collections import defaultdict
from itertools import islice
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from game.engine.puzzles import STAR
from game.games.catalogue import GAMES
from game.puzzles.finder import COUNTING, Proved, search
from game.puzzles.path import encode_path, path_file

_LENGTH = 72
_ONLY_COUNTING = 10
"""So many come before any rule is needed. They are all easier than `_EASIEST`."""
_EASIEST, _HARDEST = 0.55, 14.0
_CURVE = 2.1
"""The path stays flat at first, so that a small child has a long stretch of it."""
_POSITIONS = 2_000_000
"""How many are searched in each game."""


def choose_path(pool: list[Proved]) -> list[Proved]:
    counting = [it for it in pool if it.ideas == (COUNTING,) and it.difficulty < _EASIEST]
    path: list[Proved] = []
    for _ in range(_ONLY_COUNTING):
        path.append(min(counting, key=lambda it: _clumsiness(it) + _sameness(it, path)))
        counting.remove(path[-1])
    # Each further place has a difficulty to aim at. Every second one brings a new idea, while any is left.
    places = _LENGTH - _ONLY_COUNTING
    aims = [_EASIEST + (_HARDEST - _EASIEST) * (place / (places - 1)) ** _CURVE for place in range(places)]
    harder = [it for it in pool if it.ideas != (COUNTING,) and it.difficulty >= _EASIEST]
    alone: dict[tuple[str, str], list[Proved]] = defaultdict(list)
    for it in harder:
        if len(it.ideas) == 1:
            alone[it.game.name, it.ideas[0]].append(it)
    first: dict[tuple[str, str], Proved] = {}
    for place, idea in enumerate(sorted(alone, key=lambda idea: fmean(it.difficulty for it in alone[idea]))):
        aim = aims.pop(place)
        first[idea] = min(alone[idea], key=lambda it: _miss(it, aim))
    path += first.values()

    def is_prepared(puzzle: Proved) -> bool:
        before = [first.get((puzzle.game.name, idea)) for idea in puzzle.ideas]
        return all(it and it.difficulty <= puzzle.difficulty for it in before)

    rest = [it for it in harder if it not in path and is_prepared(it)]
    for aim in aims:
        path.append(min(rest, key=lambda it: _miss(it, aim) + _sameness(it, path)))
        rest.remove(path[-1])
    return sorted(path, key=lambda it: it.difficulty)  # Of two that tie, the idea's first stays in front.


def _miss(puzzle: Proved, aim: float) -> float:
    """How badly it fits a place. Clumsy throws count against it, the more so at an easy place."""
    return max(puzzle.difficulty / aim, aim / puzzle.difficulty) + _clumsiness(puzzle) / aim


def _sameness(puzzle: Proved, path: list[Proved]) -> float:
    """How much it repeats the ideas, throws and stars of the path so far, and its latest games."""
    of_its_game = [it for it in path if it.game is puzzle.game]
    repeats = sum(
        (it.ideas == puzzle.ideas) + (it.puzzle.throws == puzzle.puzzle.throws) for it in of_its_game
    )
    repeats += sum(it.puzzle.goal == puzzle.puzzle.goal for it in of_its_game if it.puzzle.goal.kind == STAR)
    return repeats / 6 + sum(it.game is puzzle.game for it in path[-4:]) / 4


def _clumsiness(puzzle: Proved) -> float:
    """Throws should be few, differ from each other, and be worth counting without being large."""
    throws = puzzle.puzzle.throws
    repeats = len(throws) - len(set(throws))
    return (len(throws) + 4 * repeats + sum(abs(faces[0] - 3) for faces in throws) / 2) / 10


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.puzzles", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=path_file())
    options = parser.parse_args()
    pool: dict[str, Proved] = {}
    for game in GAMES.values():
        if game.logic.puzzles:
            searched = tqdm(
                islice(search(game, options.seed), _POSITIONS), game.name, _POSITIONS, disable=None
            )
            pool |= {it.id: it for it in searched if it}
    path = choose_path(list(pool.values()))
    options.out.write_bytes(encode_path(path))
    for place, it in enumerate(path, 1):
        print(f"{place:3} {it.id:16} {it.difficulty:6.2f} {' '.join(it.ideas)}")


if __name__ == "__main__":
    main()
