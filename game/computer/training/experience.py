"""What the learner has met, and what it should have thought of it."""

from typing import NamedTuple

import numpy as np

from game.computer.training.compiled import compiled
from game.computer.training.model import Judge, chance

LONGEST_GAME = 5000  # In throws.
CARELESS, NORMAL, NETWORK = range(3)
"""How a seat chooses. A careless player scores when the throw allows it, and otherwise does anything."""


class Style(NamedTuple):
    """How a game is played."""

    learner: int
    rivals: int
    gain_weight: float
    """The weight of the rule of thumb beside the network's opinion."""
    exploration: float
    """The share of the learner's choices that are made at random."""


class Trace(NamedTuple):
    """One game's positions, from the learner's seat."""

    positions: np.ndarray
    opinions: np.ndarray
    luck: np.ndarray
    """How much better the next position seemed than the learner could expect."""


def empty_trace(width: int) -> Trace:
    return Trace(np.zeros((LONGEST_GAME, width), np.int16), np.zeros(LONGEST_GAME), np.zeros(LONGEST_GAME))


@compiled
def copy(source: np.ndarray, target: np.ndarray) -> None:
    for index in range(len(source)):
        target[index] = source[index]


@compiled
def note(trace: Trace, step: int, judge: Judge) -> None:
    """Note the position that lies before the judge."""
    copy(judge.position, trace.positions[step])
    trace.opinions[step], trace.luck[step] = chance(judge, judge.position), 0.0


@compiled
def _fill_targets(trace: Trace, result: float, td_lambda: float, targets: np.ndarray) -> None:
    """TD(λ) with a control variate: a blend of later opinions and the result, less the luck of the dice."""
    for step in range(len(targets) - 1, -1, -1):
        targets[step] = wanted = result - trace.luck[step]
        result = (1 - td_lambda) * trace.opinions[step] + td_lambda * wanted


class Memory:
    """The latest positions with their targets. When it is full, the oldest make room."""

    def __init__(self, size: int, width: int) -> None:
        self._positions, self._targets = np.zeros((size, width), np.int16), np.zeros(size, np.float32)
        self._next = self._filled = 0

    def add(self, trace: Trace, steps: int, result: float, td_lambda: float) -> None:
        start = self._next if self._next + steps <= len(self._targets) else 0
        self._next = start + steps
        self._filled = max(self._filled, self._next)
        self._positions[start : self._next] = trace.positions[:steps]
        _fill_targets(trace, result, td_lambda, self._targets[start : self._next])

    def contents(self) -> tuple[np.ndarray, np.ndarray]:
        return self._positions[: self._filled], self._targets[: self._filled]
