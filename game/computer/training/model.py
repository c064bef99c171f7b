"""The network of game/computer/network.py in floating point, with its gradient."""

import numpy as np

from game.computer.network import SCALE, Weights
from game.engine.features import Feature, Groups, Part

BATCH = 512
DECAY = 0.02
MOST_FEATURES, MOST_PARTS, LARGEST_PART = 2000, 50_000, 5
UPPER_LAYERS = ("second", "second_bias", "output", "output_bias")


class Model:
    """Its input is `rows`: the row numbers of their features, by position and group, padded with 0."""

    def __init__(self, groups: int, units: tuple[int, int], noise: np.random.Generator) -> None:
        self.groups = groups
        self.rows: dict[Feature, int] = {("padding", 0): 0}
        # A feature's row is the sum of its own step and those of all smaller amounts, so that neighbours
        # learn from each other. By amount, these are pairs of a row and the one below it.
        self._stairs: dict[int, np.ndarray] = {}
        shapes = {"steps": (MOST_FEATURES, units[0]), "second": units, "output": units[1:]}
        spreads = {"steps": 0.03, "second": units[0] ** -0.5, "output": 0.15}
        self.weights = {name: noise.normal(0, spreads[name], shapes[name]) for name in shapes}
        self.weights |= {"second_bias": np.full(units[1], 0.1), "output_bias": np.zeros(1)}
        self.weights = {name: weight.astype(np.float32) for name, weight in self.weights.items()}
        self.weights["steps"][0] = 0
        self._moments = {name: np.zeros((2, *it.shape), np.float32) for name, it in self.weights.items()}
        self._updates = 0

    def row(self, feature: Feature) -> int:
        if feature not in self.rows:
            name, amount = feature
            if amount:
                below, stairs = self.row((name, amount - 1)), self._stairs.get(amount, np.zeros((2, 0), int))
                self._stairs[amount] = np.column_stack([stairs, (len(self.rows), below)])
            self.rows[feature] = len(self.rows)
        return self.rows[feature]

    def first_layer(self) -> np.ndarray:
        table = self.weights["steps"][: len(self.rows)].copy()
        for rows, below in self._stairs.values():
            table[rows] += table[below]
        return table

    def upper_layers(self, first: np.ndarray) -> tuple[np.ndarray, ...]:
        """From the first layer's sums by position and group: the chances, and each stage on the way."""
        weights, pooled = self.weights, np.maximum(first, 0).sum(1)
        hidden = np.maximum(pooled @ weights["second"] + weights["second_bias"], 0)
        lead = hidden @ weights["output"] + weights["output_bias"]
        return 0.5 + 0.5 * lead / np.sqrt(1 + lead * lead), lead, hidden, pooled

    def chances(self, rows: np.ndarray) -> np.ndarray:
        table, batches = self.first_layer(), np.array_split(rows, 1 + len(rows) // 64)
        return np.concatenate([self.upper_layers(_sums(table, batch))[0] for batch in batches])

    def learn(self, rows: np.ndarray, targets: np.ndarray, rate: float) -> None:
        """One step of AdamW."""
        weights, first = self.weights, _sums(self.first_layer(), rows)
        chances, lead, hidden, pooled = self.upper_layers(first)
        to_lead = (chances - targets) / np.sqrt(1 + lead * lead)
        to_hidden = np.outer(to_lead, weights["output"]) * (hidden > 0)
        to_first = (to_hidden @ weights["second"].T)[:, None] * (first > 0)
        gradients = {
            "steps": self._to_steps(rows.reshape(-1, rows.shape[2]), to_first.reshape(-1, first.shape[2])),
            "second": pooled.T @ to_hidden,
            "second_bias": to_hidden.sum(0),
            "output": to_lead @ hidden,
            "output_bias": to_lead.sum(keepdims=True),
        }
        self._updates += 1
        for name, gradient in gradients.items():
            weight, (mean, square) = weights[name][: len(gradient)], self._moments[name][:, : len(gradient)]
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            weight -= rate * (mean / (np.sqrt(square / (1 - 0.999**self._updates)) + 1e-2) + DECAY * weight)

    def load(self, trained: Weights) -> None:
        self.weights["steps"][:] = 0
        for name, rows in trained.features.items():
            for amount, step in enumerate(np.diff(rows, axis=0, prepend=0)):
                self.weights["steps"][self.row((name, amount))] = step / SCALE
        for name in UPPER_LAYERS:
            self.weights[name][:] = np.array(getattr(trained, name)) / SCALE

    def export(self) -> Weights:
        def whole(weights: np.ndarray) -> np.ndarray:
            rounded: np.ndarray = np.rint(weights * SCALE).astype(int)
            return rounded

        first, features = whole(self.first_layer()).tolist(), dict[str, list[list[int]]]()
        for (name, _amount), row in sorted(self.rows.items()):
            if row:
                features.setdefault(name, []).append(first[row])
        second, second_bias, output, (output_bias,) = (
            whole(self.weights[name]).tolist() for name in UPPER_LAYERS
        )
        return Weights(self.groups, features, second, second_bias, output, output_bias)

    def _to_steps(self, rows: np.ndarray, to_first: np.ndarray) -> np.ndarray:
        """Add each group's gradient to its features' steps, and to the steps of all smaller amounts."""
        inputs = np.zeros((len(rows), len(self.rows)), np.float32)
        np.add.at(
            inputs.ravel(), (rows + np.arange(len(rows))[:, None] * len(self.rows)).ravel(), np.float32(1)
        )
        gradient: np.ndarray = inputs.T @ to_first
        for upper, below in reversed(self._stairs.values()):
            gradient[below] += gradient[upper]
        gradient[0] = 0
        return gradient


class PartCache:
    """Numbers the parts that a game describes, and judges many positions at once by those numbers."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._count = 1  # Part 0 is padding.
        self._rows = np.zeros((MOST_PARTS, model.groups, LARGEST_PART), np.int16)
        self._sums = np.zeros((MOST_PARTS, model.groups, model.weights["steps"].shape[1]), np.float32)
        self._table = model.first_layer()

    def embed(self, groups: Groups) -> Part:
        part, self._count = self._count, self._count + 1
        for index, group in enumerate(groups):
            self._rows[part, index, : len(group)] = [self._model.row(feature) for feature in group]
        if len(self._table) < len(self._model.rows):
            self._table = self._model.first_layer()
        self._sums[part] = self._table[self._rows[part]].sum(1)
        return part

    def catch_up(self) -> None:
        """Work the cached parts out again. Call this after the model's weights have changed."""
        self._table = self._model.first_layer()
        self._sums[: self._count] = _sums(self._table, self._rows[: self._count])

    def chances(self, positions: list[list[Part]]) -> list[float]:
        first = self._sums.take(_padded(positions).T, axis=0).sum(0)
        chances: list[float] = self._model.upper_layers(first)[0].tolist()
        return chances

    def rows(self, positions: list[list[Part]], width: int) -> np.ndarray:
        """The same positions as the model takes them, with room for `width` features in a group."""
        rows = self._rows[_padded(positions)].swapaxes(1, 2).reshape(len(positions), self._model.groups, -1)
        return np.sort(np.pad(rows, ((0, 0), (0, 0), (0, width))))[:, :, -width:].copy()


def _sums(table: np.ndarray, rows: np.ndarray) -> np.ndarray:
    sums = table.take(rows[:, :, 0], axis=0)
    for column in range(1, rows.shape[2]):
        sums += table.take(rows[:, :, column], axis=0)
    return sums


def _padded(positions: list[list[Part]]) -> np.ndarray:
    padding, flat = [0] * max(map(len, positions)), []
    for parts in positions:
        flat += parts
        flat += padding[len(parts) :]
    return np.array(flat).reshape(len(positions), -1)
