"""The order of a line's letters on the page, by Unicode's bidirectional algorithm (UAX #9).

Letters at an even level run from left to right, and at an odd level from right to left. Shaping needs these
levels, which the libraries for Python keep to themselves. Of the control characters only the isolates of
`game.i18n.letters` count, so that no text from a file can turn a sentence round.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from unicodedata import bidirectional

from game.i18n.letters import END_OF_ISOLATE, ISOLATE, runs_right_to_left

_NUMBERS = ("EN", "AN")
_BRACKETS = {"(": ")", "[": "]", "{": "}"}


def levels_of(letters: Sequence[str]) -> list[int]:
    """A line runs from left to right as our sentences do, unless it has no letter of that kind."""
    outer, isolates = _take_out_isolates(letters)
    kinds = {bidirectional(it[0]) for it in outer}
    is_right_to_left = not isolates and "L" not in kinds and bool(kinds & {"R", "AL"})
    levels: list[int] = []
    for index, level in enumerate(_levels(outer, int(is_right_to_left))):
        if index in isolates:
            inner = isolates[index]
            direction = int(runs_right_to_left("".join(inner)))
            within = _levels(inner, level + (1 if level % 2 != direction else 2))
            marks = (ISOLATE, END_OF_ISOLATE)
            levels += (level if it in marks else own for it, own in zip(inner, within, strict=True))
        else:
            levels.append(level)
    return levels


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indices of things at these levels, from left to right."""
    order = list(range(len(levels)))
    for lowest in range(max(levels, default=0), 0, -1):
        for start, end in _stretches([levels[it] >= lowest for it in order]):
            order[start:end] = reversed(order[start:end])
    return order


def _take_out_isolates(letters: Sequence[str]) -> tuple[list[str], dict[int, list[str]]]:
    """The line with one neutral sign in place of each isolate, and the isolates by their places in it."""
    outer: list[str] = []
    isolates: dict[int, list[str]] = {}
    target = outer
    for letter in letters:
        if letter == ISOLATE and target is outer:
            target = isolates[len(outer)] = []
            outer.append(ISOLATE)
        target.append(letter)
        if letter == END_OF_ISOLATE:
            target = outer
    return outer, isolates


def _levels(letters: Sequence[str], base: int) -> list[int]:
    direction = "R" if base % 2 else "L"
    kinds = [bidirectional(it[0]) for it in letters]
    _resolve_numbers(kinds, direction)
    _resolve_brackets(letters, kinds, direction)
    sides = [direction, *map(_side, kinds), direction]
    for start, end in _stretches([side is None for side in sides[1:-1]]):  # Rules N1 and N2.
        before, after = sides[start], sides[end + 1]
        kinds[start:end] = [before if before and before == after else direction] * (end - start)
    steps = {"R": 0, "L": 1, "EN": 1, "AN": 1} if base % 2 else {"L": 0, "R": 1, "EN": 2, "AN": 2}
    return [base + steps[kind] for kind in kinds]


def _resolve_numbers(kinds: list[str], direction: str) -> None:
    """Rules W2 to W7: the signs in and around a number go with it."""
    strong = direction
    for index, kind in enumerate(kinds):
        if kind in ("L", "R", "AL"):
            strong, kinds[index] = kind, "L" if kind == "L" else "R"
        elif kind == "EN" and strong == "AL":
            kinds[index] = "AN"
    for index in range(1, len(kinds) - 1):
        before, kind, after = kinds[index - 1 : index + 2]
        if before == after and (kind, before) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN")):
            kinds[index] = before
    for start, end in _stretches([kind == "ET" for kind in kinds]):
        if "EN" in kinds[max(0, start - 1) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    strong = direction
    for index, kind in enumerate(kinds):
        if kind in ("L", "R"):
            strong = kind
        elif kind == "EN" and strong == "L":
            kinds[index] = "L"


def _resolve_brackets(letters: Sequence[str], kinds: list[str], direction: str) -> None:
    """Rule N0: both brackets of a pair run the same way."""
    opened: list[int] = []
    pairs = []
    for index, letter in enumerate(letters):
        if letter in _BRACKETS:
            opened.append(index)
        elif matching := [it for it in opened if _BRACKETS[letters[it]] == letter]:
            pairs.append((matching[-1], index))
            del opened[opened.index(matching[-1]) :]
    for start, end in sorted(pairs):
        if inside := set(filter(None, map(_side, kinds[start:end]))):
            before = next(filter(None, map(_side, reversed(kinds[:start]))), direction)
            kinds[start] = kinds[end] = direction if direction in inside else before


def _side(kind: str) -> str | None:
    """The direction that a letter gives to its neutral neighbours."""
    return "L" if kind == "L" else "R" if kind == "R" or kind in _NUMBERS else None


def _stretches(marked: Sequence[bool]) -> Iterator[tuple[int, int]]:
    """The start and end of each unbroken stretch of True."""
    start = 0
    for is_marked, stretch in groupby(marked):
        end = start + len(list(stretch))
        if is_marked:
            yield start, end
        start = end
