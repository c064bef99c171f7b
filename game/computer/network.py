"""A small neural network that tells a seat's chance of winning from a game's features.

The features come in groups, such as one for each zone. Every group goes through the same first layer, the
results are added up, and a second layer judges the sum. A game describes a position in parts, such as one
for each piece. What a part adds to the first layer is worked out once, and the encoder caches it.

The weights are whole numbers, so every machine gets the same result. That also allows a trick which makes
plain Python quick enough: a row of weights is packed into one long integer, a lane of bits for each unit,
and one addition then adds a whole row.
"""

import math
import struct
from collections.abc import Iterable, Sequence
from operator import mul

from msgspec import Struct

from game.engine.features import Feature, Groups

SCALE = 1024
"""A weight of 1 is stored as this."""

_LANE = 32  # In bits. The second layer's sums are scaled by SCALE², which leaves room for ±2048.


class Weights(Struct):
    groups: int
    """The most groups that a position can have."""
    features: dict[str, list[list[int]]]
    """By name and amount, what a feature adds to each unit of the first layer."""
    second: list[list[int]]
    """What each unit of the first layer adds to each of the second."""
    second_bias: list[int]
    output: list[int]
    output_bias: int


class Network:
    def __init__(self, weights: Weights) -> None:
        units = len(weights.second)
        self._group, self._all_groups = _PackedInts(units), _PackedInts(units * weights.groups)
        self._second = _PackedInts(len(weights.output))
        self._rows = {name: list(map(self._group.packed, rows)) for name, rows in weights.features.items()}
        self._second_rows = list(map(self._second.packed, weights.second))
        self._second_bias = self._second.packed(weights.second_bias) * SCALE
        self._output, self._output_bias = weights.output, weights.output_bias * SCALE**2

    def part(self, groups: Groups) -> int:
        """What these features add to the first layer, with the groups side by side."""
        bits = self._group.bits
        return sum(sum(map(self._row, group)) << bits * index for index, group in enumerate(groups))

    def chance(self, parts: Iterable[int]) -> float:
        group, second = self._group, self._second
        side_by_side, pooled = self._all_groups.rectified(sum(parts)), 0
        while side_by_side:
            pooled += side_by_side & group.mask
            side_by_side >>= group.bits
        sums = sum(map(mul, group.unpacked(pooled), self._second_rows), self._second_bias)
        hidden = second.unpacked(second.rectified(sums))
        lead: float = sum(map(mul, hidden, self._output), self._output_bias) / SCALE**3
        # An S-curve from a square root, which unlike `exp` rounds the same way everywhere.
        return 0.5 + 0.5 * lead / math.sqrt(1 + lead * lead)

    def _row(self, feature: Feature) -> int:
        """An unknown feature adds nothing. An amount above those trained counts as the largest of them."""
        name, amount = feature
        rows = self._rows.get(name, [0])
        return rows[min(amount, len(rows) - 1)]


class _PackedInts:
    def __init__(self, count: int) -> None:
        self.bits = _LANE * count
        self.mask = (1 << self.bits) - 1
        self._signs = sum(1 << _LANE * lane + _LANE - 1 for lane in range(count))
        self._layout = struct.Struct(f"<{count}i")

    def packed(self, row: Sequence[int]) -> int:
        unsigned = int.from_bytes(self._layout.pack(*row), "little")
        return unsigned - 2 * (unsigned & self._signs)  # A negative lane borrows from the next.

    def rectified(self, packed: int) -> int:
        """The same lanes, with 0 for each that is negative."""
        raised = packed + self._signs  # Now a lane's top bit is set unless it was negative.
        kept = raised & self._signs
        return raised & kept - (kept >> _LANE - 1)

    def unpacked(self, packed: int) -> tuple[int, ...]:
        """None of the lanes may be negative."""
        return self._layout.unpack(packed.to_bytes(self._layout.size, "little"))
