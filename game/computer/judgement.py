"""What a position is worth to a seat: by a game's rule of thumb, or by its fitted network."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import msgspec

from game.catalogue import room
from game.computer.network import Network, Weights
from game.computer.search import Judge
from game.definition import Game
from game.engine.rules import Rules
from game.engine.vocabulary import Action
from game.resources import shipped

_GAIN_OF_A_WIN = 10
_CHANCE_OF_A_GAIN = 0.002
"""Once a game is decided all chances are alike, and the rule of thumb keeps the play sensible and brisk."""


def share(winners: tuple[int, ...], seat: int) -> float:
    """A seat's part of the win."""
    return 1 / len(winners) if seat in winners else 0.0


def candidates(game: Game, rules: Rules[Any]) -> Callable[[Any], Sequence[Action]]:
    """The choices to think about. A game may leave out those that only put off its end."""
    narrowed = getattr(room(game, "strategy"), "candidates", None)
    return partial(narrowed, rules) if narrowed else rules.choices


def rule_of_thumb(game: Game, rules: Rules[Any]) -> Judge:
    """The seat's own gain, with no thought for the others."""
    gain: Callable[[Rules[Any], Any, int], float] = room(game, "strategy").gain
    return lambda state, seat: gain(rules, state, seat) + _GAIN_OF_A_WIN * share(rules.winners(state), seat)


def fitted(game: Game, rules: Rules[Any], network: Network, thumb: float = _CHANCE_OF_A_GAIN) -> Judge:
    """The seat's chance of winning, plus a little of its gain."""
    gain: Callable[[Rules[Any], Any, int], float] = room(game, "strategy").gain
    contests = room(game, "features").contests

    def judge(state: Any, seat: int) -> float:
        if winners := rules.winners(state):
            chance = share(winners, seat)
        else:
            # The seat must win every contest, and the odds against it add up.
            against = 0.0
            for groups in contests(rules, state, seat):
                against += 1 / network.chance(groups) - 1
            chance = 1 / (1 + against)
        return chance + thumb * gain(rules, state, seat)

    return judge


def weights_file(name: str) -> Path:
    return shipped("assets") / "judgement" / f"{name}.json"


@cache
def shipped_network(name: str) -> Network:
    return Network(msgspec.json.decode(weights_file(name).read_bytes(), type=Weights))
