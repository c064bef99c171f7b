"""What somebody has solved, and what follows from it: the puzzles that are open, and the level reached."""

from collections.abc import Iterable, Sequence
from itertools import chain, count, islice
from typing import Annotated

from msgspec import Meta, Struct

GUEST = ""
"""Stands for the person while nobody of the family is chosen."""
OPEN_AT_ONCE = 3
_LATEST = 5
_LOWEST, _STEP_UP = 1.0, 0.5


class Solved(Struct, frozen=True):
    person: str
    puzzle: str
    """Its id on the path, or `new-1`, `new-2` and so on after the path."""
    game: str
    difficulty: Annotated[float, Meta(ge=0, le=100)]
    unaided: bool
    """Whether it was ever solved without a hint."""


def new_id(number: int) -> str:
    return f"new-{number}"


def new_number(puzzle: str) -> int:
    return int(puzzle.removeprefix("new-"))


def open_ids(path: Iterable[str], solved: Iterable[Solved]) -> list[str]:
    """The first few that are not solved yet. The new ones after the path never run out."""
    done = {it.puzzle for it in solved}
    return list(islice((it for it in chain(path, map(new_id, count(1))) if it not in done), OPEN_AT_ONCE))


def level_reached(solved: Sequence[Solved]) -> float:
    """A step above the median of the latest puzzles without a hint, and a step less for each recent hint."""
    unaided = sorted([it.difficulty for it in solved if it.unaided][-_LATEST:]) or [0]
    hints = sum(not it.unaided for it in solved[-_LATEST:])
    return max(_LOWEST, unaided[len(unaided) // 2] + _STEP_UP * (1 - hints))
