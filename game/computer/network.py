"""A small neural network that tells a seat's chance of winning from a game's features.

The features come in groups, such as one for each zone. Every group goes through the same first layer, the
results are added up, and a second layer judges the sum.

The weights are whole numbers, so every machine gets the same result. That also allows a trick which makes
plain Python quick enough: a row of weights is packed into one long integer, a lane of bits for each unit,
and one addition then adds a whole row.
"""

import math
import struct
from collections.abc import Iterable, Sequence
from operator import mul

from msgspec import Struct

Feature = tuple[str, int]
"""A name and an amount from 0 up."""

SCALE = 1024
"""A weight of 1 is stored as this."""

_LANE = 32  # Bits. The second layer's sums count SCALE² to the unit, so they may reach ±2048.


class Weights(Struct):
    features: dict[str, list[list[int]]]
    """By name and amount, what a feature adds to each unit of the first layer."""
    second: list[list[int]]
    """What each unit of the first layer adds to each of the second."""
    second_bias: list[int]
    output: list[int]
    output_bias: int


class Network:
    def __init__(self, weights: Weights) -> None:
        self._first, self._second = _Lanes(len(weights.second)), _Lanes(len(weights.output))
        self._rows = _Rows(weights.features)
        self._second_rows = [_packed(row) for row in weights.second]
        self._second_bias = _packed(weights.second_bias) * SCALE
        self._output, self._output_bias = weights.output, weights.output_bias * SCALE**2

    def chance(self, groups: Iterable[Iterable[Feature]]) -> float:
        first, second, row = self._first, self._second, self._rows.__getitem__
        pooled = first.unpacked(sum([first.rectified(sum(map(row, group))) for group in groups]))
        hidden = second.unpacked(
            second.rectified(sum(map(mul, pooled, self._second_rows), self._second_bias))
        )
        lead: float = sum(map(mul, hidden, self._output), self._output_bias) / SCALE**3
        # An S-curve from a square root, which unlike `exp` rounds the same way everywhere.
        return 0.5 + 0.5 * lead / math.sqrt(1 + lead * lead)


class _Lanes:
    def __init__(self, count: int) -> None:
        self._signs = _packed([1 << _LANE - 1] * count)
        self._layout = struct.Struct(f"<{count}I")

    def rectified(self, packed: int) -> int:
        """The same lanes, with 0 for each that is negative."""
        raised = packed + self._signs  # Now a lane's top bit is set unless it was negative.
        kept = raised & self._signs
        return raised & kept - (kept >> _LANE - 1)

    def unpacked(self, packed: int) -> tuple[int, ...]:
        return self._layout.unpack(packed.to_bytes(self._layout.size, "little"))


class _Rows(dict[Feature, int]):
    """Packs each row when it is first needed. An amount beyond those fitted counts as the largest."""

    def __init__(self, features: dict[str, list[list[int]]]) -> None:
        self._features = features

    def __missing__(self, feature: Feature) -> int:
        name, amount = feature
        rows = self._features.get(name, [[]])
        self[feature] = _packed(rows[min(amount, len(rows) - 1)])
        return self[feature]


def _packed(row: Sequence[int]) -> int:
    return sum(weight << _LANE * lane for lane, weight in enumerate(row))
