"""The network of game/computer/network.py in floating point, with its gradient."""

from typing import Any

import numpy as np

from game.computer.network import SCALE, Feature, Weights

BATCH = 256
DECAY = 0.02
MOST_FEATURES = 2000


class Model:
    def __init__(self, units: tuple[int, int], noise: np.random.Generator) -> None:
        self.rows: dict[Feature, int] = {("padding", 0): 0}
        # A feature's row is the sum of its own step and those of all smaller amounts, so that neighbours
        # learn from each other.
        self.stairs = np.zeros((MOST_FEATURES, MOST_FEATURES), np.float32)
        shapes = {"steps": (MOST_FEATURES, units[0]), "second": units, "output": units[1:]}
        spreads = {"steps": 0.02, "second": 0.15, "output": 0.15}
        self.weights = {name: noise.normal(0, spreads[name], shapes[name]) for name in shapes}
        self.weights |= {"second_bias": np.full(units[1], 0.1), "output_bias": np.zeros(1)}
        self.weights = {name: weight.astype(np.float32) for name, weight in self.weights.items()}
        self.moments = {name: np.zeros((2, *it.shape), np.float32) for name, it in self.weights.items()}
        self.updates = 0

    def row(self, feature: Feature) -> int:
        if feature not in self.rows:
            name, amount = feature
            stair = self.stairs[self.row((name, amount - 1))] if amount else 0
            row = self.rows[feature] = len(self.rows)
            self.stairs[row] = stair
            self.stairs[row, row] = 1
        return self.rows[feature]

    def chances(self, rows: np.ndarray) -> np.ndarray:
        table = self._first_layer()
        return np.concatenate(
            [self._forward(rows[at : at + BATCH], table)[0] for at in range(0, len(rows), BATCH)]
        )

    def learn(self, rows: np.ndarray, targets: np.ndarray, rate: float) -> None:
        """One step of AdamW."""
        chances, lead, hidden, pooled, first, inputs = self._forward(rows, self._first_layer())
        weights, known = self.weights, len(self.rows)
        to_lead = (chances - targets) / np.sqrt(1 + lead * lead)
        to_hidden = np.outer(to_lead, weights["output"]) * (hidden > 0)
        to_first = ((to_hidden @ weights["second"].T)[:, None] * (first > 0)).reshape(len(inputs), -1)
        gradients = {
            "steps": self.stairs[:known, :known].T @ (inputs.T @ to_first),
            "second": pooled.T @ to_hidden,
            "second_bias": to_hidden.sum(0),
            "output": to_lead @ hidden,
            "output_bias": to_lead.sum(keepdims=True),
        }
        self.updates += 1
        for name, gradient in gradients.items():
            weight, (mean, square) = weights[name][: len(gradient)], self.moments[name][:, : len(gradient)]
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            weight -= rate * (mean / (np.sqrt(square / (1 - 0.999**self.updates)) + 1e-2) + DECAY * weight)

    def load(self, fitted: Weights) -> None:
        self.weights["steps"][:] = 0
        for name, rows in fitted.features.items():
            for amount, step in enumerate(np.diff(rows, axis=0, prepend=0)):
                self.weights["steps"][self.row((name, amount))] = step / SCALE
        for name in ("second", "second_bias", "output", "output_bias"):
            self.weights[name][:] = np.array(getattr(fitted, name)) / SCALE

    def export(self) -> Weights:
        def whole(weights: np.ndarray) -> Any:
            return np.rint(weights * SCALE).astype(int).tolist()

        first, features = whole(self._first_layer()), dict[str, list[list[int]]]()
        for (name, _amount), row in sorted(self.rows.items()):
            if row:
                features.setdefault(name, []).append(first[row])
        rest = {name: whole(self.weights[name]) for name in ("second", "second_bias", "output")}
        return Weights(features, **rest, output_bias=whole(self.weights["output_bias"])[0])

    def _first_layer(self) -> np.ndarray:
        known = len(self.rows)
        return self.stairs[:known, :known] @ self.weights["steps"][:known]

    def _forward(self, rows: np.ndarray, table: np.ndarray) -> tuple[np.ndarray, ...]:
        flat, weights = rows.reshape(-1, rows.shape[2]), self.weights
        inputs = np.zeros((len(flat), len(self.rows)), np.float32)
        np.add.at(
            inputs.reshape(-1), (flat + np.arange(len(flat))[:, None] * len(self.rows)).ravel(), np.float32(1)
        )
        first = np.maximum(inputs @ table, 0).reshape(*rows.shape[:2], -1)
        pooled = first.sum(1)
        hidden = np.maximum(pooled @ weights["second"] + weights["second_bias"], 0)
        lead = hidden @ weights["output"] + weights["output_bias"]
        return 0.5 + 0.5 * lead / np.sqrt(1 + lead * lead), lead, hidden, pooled, first, inputs
