"""What a position is worth to a seat: by a game's rule of thumb, or by its fitted network."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import msgspec

from game.catalogue import room
from game.computer.network import Network, Weights
from game.computer.search import Judge
from game.definition import Game
from game.engine.rules import Rules
from game.engine.sight import Sight
from game.engine.vocabulary import Action
from game.resources import shipped

_GAIN_OF_A_WIN = 10
_REMEMBERED = 512
CHANCE_OF_A_GAIN = 0.002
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


def fitted(game: Game, rules: Rules[Any]) -> Judge:
    """The seat's chance of winning, plus a little of its gain."""
    gain: Callable[[Rules[Any], Any, int], float] = room(game, "strategy").gain
    chance = chance_of_winning(game, rules)
    return lambda state, seat: chance(state, seat) + CHANCE_OF_A_GAIN * gain(rules, state, seat)


@lru_cache(maxsize=1)  # A sight remembers the parts that it has met in this match.
def chance_of_winning(game: Game, rules: Rules[Any]) -> Judge:
    kind = room(game, "features").sight_for(rules)
    network = shipped_network(kind.network)
    sight: Sight = kind(rules, network.part)

    @lru_cache(_REMEMBERED)
    def odds_against(state: Any, seat: int) -> float:
        """The seat must win every contest, so the odds against it add up."""
        odds = 0.0  # Not `sum`, whose rounding differs between versions of Python.
        for parts in sight.contests(state, seat):
            odds += 1 / network.chance(parts) - 1
        return odds

    def judge(state: Any, seat: int) -> float:
        if winners := rules.winners(state):
            return share(winners, seat)
        viewer = rules.actor(state) if sight.is_mirrored else seat
        against = odds_against(state, viewer)
        return (1 if viewer == seat else against) / (1 + against)

    return judge


def weights_file(name: str) -> Path:
    return shipped("assets") / "judgement" / f"{name}.json"


@cache
def shipped_network(name: str) -> Network:
    return Network(msgspec.json.decode(weights_file(name).read_bytes(), type=Weights))
