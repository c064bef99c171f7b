"""The network of game/computer/network.py in floating point, with its gradient.

Here a position is an array of whole numbers: how many features it has, and then the code of each.
"""

from itertools import accumulate
from math import prod, sqrt
from typing import NamedTuple

import numpy as np

from game.computer.network import SCALE, Weights
from game.computer.training.compiled import vectorised
from game.engine.features import Feature, Groups

MOST_GROUPS = 4
_BATCH = 512
_DECAY = 0.02
_ONE = np.float32(1)


class FeatureRows:
    """Gives each feature a row of the first layer."""

    def __init__(self) -> None:
        self.rows: dict[Feature, int] = {}

    def row(self, feature: Feature) -> int:
        """The rows of a name's smaller amounts always come earlier."""
        if feature not in self.rows:
            name, amount = feature
            if amount:
                self.row((name, amount - 1))
            self.rows[feature] = len(self.rows)
        return self.rows[feature]

    def position(self, groups: Groups) -> list[int]:
        codes = [self.row(it) * MOST_GROUPS + index for index, group in enumerate(groups) for it in group]
        return [len(codes), *codes]


class Layers(NamedTuple):
    first: np.ndarray
    second: np.ndarray
    second_bias: np.ndarray
    output: np.ndarray
    output_bias: np.ndarray


class Judge(NamedTuple):
    """The weights, and room for one position and for each stage of judging it."""

    layers: Layers
    position: np.ndarray
    sums: np.ndarray
    pooled: np.ndarray
    hidden: np.ndarray


class Model:
    def __init__(
        self,
        features: FeatureRows,
        shape: tuple[int, int],
        units: tuple[int, int],
        noise: np.random.Generator,
    ) -> None:
        """`shape` is the most groups in a position, and the length of its array."""
        self._features, self._noise, self._updates = features, noise, 0
        shapes = [(len(features.rows), units[0]), units[::-1], units[1:], units[1:], (1,)]
        self._weights, self._gradient, self._mean, self._square = np.zeros(
            (4, sum(map(prod, shapes))), np.float32
        )
        # A feature's row is the sum of its own step and those of all smaller amounts, so that neighbours
        # learn from each other. It is the steps that are trained.
        self._steps, self._slopes = _layers(self._weights, shapes), _layers(self._gradient, shapes)
        self._below = np.array([features.rows.get((name, amount - 1), -1) for name, amount in features.rows])
        self._steps.first[:] = noise.normal(0, np.where(self._below < 0, 0.05, 0.015)[:, None], shapes[0])
        self._steps.second[:] = noise.normal(0, units[0] ** -0.5, shapes[1])
        self._steps.second_bias[:] = 0.1
        self._steps.output[:] = noise.normal(0, 0.15, units[1])
        self.judge = Judge(
            self._steps._replace(first=np.zeros(shapes[0], np.float32)),
            np.zeros(shape[1], np.int16),
            np.zeros((shape[0], units[0]), np.float32),
            np.zeros(units[0], np.float32),
            np.zeros(units[1], np.float32),
        )
        _climb(self._steps.first, self._below, self.judge.layers.first)

    def learn(self, positions: np.ndarray, targets: np.ndarray, count: int, rate: float) -> None:
        """Take steps of AdamW on about `count` of these positions, drawn at random."""
        for batch in self._noise.integers(len(targets), size=(1 + count // _BATCH, _BATCH)):
            _add_slopes(self.judge, self._slopes, positions[batch], targets[batch])
            _descend(self._slopes.first, self._below)
            self._updates += 1
            warmth = 1 - 0.999**self._updates
            _adam(
                self._weights, self._gradient, self._mean, self._square, np.float32(rate), np.float32(warmth)
            )
            _climb(self._steps.first, self._below, self.judge.layers.first)

    def export(self) -> Weights:
        first, second, second_bias, output, (output_bias,) = (
            np.rint(layer * SCALE).astype(int).tolist()
            for layer in self.judge.layers._replace(second=self.judge.layers.second.T)
        )
        features = dict[str, list[list[int]]]()
        for (name, _amount), row in sorted(self._features.rows.items()):
            features.setdefault(name, []).append(first[row])
        return Weights(len(self.judge.sums), features, second, second_bias, output, output_bias)


def _layers(flat: np.ndarray, shapes: list[tuple[int, ...]]) -> Layers:
    pieces = np.split(flat, list(accumulate(map(prod, shapes)))[:-1])
    return Layers(*(piece.reshape(shape) for piece, shape in zip(pieces, shapes, strict=True)))


@vectorised
def chance(judge: Judge, position: np.ndarray) -> float:
    lead = _lead(judge, position)
    return 0.5 + 0.5 * lead / sqrt(1 + lead * lead)


@vectorised
def _lead(judge: Judge, position: np.ndarray) -> float:
    layers, _, sums, pooled, hidden = judge
    zero = np.float32(0)
    sums[:], pooled[:] = zero, zero
    for index in range(1, position[0] + 1):
        _add(sums[position[index] % MOST_GROUPS], layers.first[position[index] // MOST_GROUPS], _ONE)
    for group in range(len(sums)):
        for unit in range(len(pooled)):
            pooled[unit] += max(sums[group, unit], zero)
    lead = layers.output_bias[0]
    for upper in range(len(hidden)):
        signal = layers.second_bias[upper]
        for unit in range(len(pooled)):
            signal += pooled[unit] * layers.second[upper, unit]
        hidden[upper] = max(signal, zero)
        lead += hidden[upper] * layers.output[upper]
    return float(lead)


@vectorised
def _add_slopes(judge: Judge, slopes: Layers, positions: np.ndarray, targets: np.ndarray) -> None:
    """Backpropagation. The first layer's arrays are overwritten with the slope of the error there."""
    layers, _, sums, pooled, hidden = judge
    zero = np.float32(0)
    for number in range(len(targets)):
        position = positions[number]
        lead = _lead(judge, position)
        root = sqrt(1 + lead * lead)
        to_lead = np.float32((0.5 + 0.5 * lead / root - targets[number]) / root)
        slopes.output_bias[0] += to_lead
        for upper in range(len(hidden)):
            if hidden[upper] > 0:
                slopes.output[upper] += to_lead * hidden[upper]
                slopes.second_bias[upper] += to_lead * layers.output[upper]
                _add(slopes.second[upper], pooled, to_lead * layers.output[upper])
        pooled[:] = zero
        for upper in range(len(hidden)):
            if hidden[upper] > 0:
                _add(pooled, layers.second[upper], to_lead * layers.output[upper])
        for group in range(len(sums)):
            for unit in range(len(pooled)):
                sums[group, unit] = pooled[unit] * np.float32(sums[group, unit] > 0)
        for index in range(1, position[0] + 1):
            _add(slopes.first[position[index] // MOST_GROUPS], sums[position[index] % MOST_GROUPS], _ONE)


@vectorised
def _climb(steps: np.ndarray, below: np.ndarray, first: np.ndarray) -> None:
    for row in range(len(below)):
        for unit in range(steps.shape[1]):
            first[row, unit] = steps[row, unit]
        if below[row] >= 0:
            _add(first[row], first[below[row]], _ONE)


@vectorised
def _descend(slopes: np.ndarray, below: np.ndarray) -> None:
    for row in range(len(below) - 1, -1, -1):
        if below[row] >= 0:
            _add(slopes[below[row]], slopes[row], _ONE)


@vectorised
def _add(total: np.ndarray, row: np.ndarray, times: np.float32) -> None:
    for unit in range(len(row)):
        total[unit] += times * row[unit]


@vectorised
def _adam(
    weights: np.ndarray,
    gradient: np.ndarray,
    mean: np.ndarray,
    square: np.ndarray,
    rate: np.float32,
    warmth: np.float32,
) -> None:
    for index in range(len(weights)):
        slope = gradient[index] + np.float32(1e-12)  # Numbers that fade to almost nothing are very slow.
        mean[index] += np.float32(0.1) * (slope - mean[index])
        square[index] += np.float32(0.001) * (slope * slope - square[index])
        step = mean[index] / (np.sqrt(square[index] / warmth) + np.float32(0.01))
        weights[index] -= rate * (step + np.float32(_DECAY) * weights[index])
        gradient[index] = 0
