"""What a position is worth to a seat: by a game's rule of thumb, or by its trained network."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path

import msgspec

from game.computer.network import Network, Weights
from game.computer.search import Evaluator, Search
from game.engine.actions import Action
from game.engine.definition import Game
from game.engine.rules import GameState, Rules
from game.system.resources import shipped

_GAIN_OF_A_WIN = 10
_MOVES_IN_A_GAME = 30
"""Turns `progress` into `gain` for a game that has no `gain` of its own."""
_CACHED_POSITIONS = 512
CHANCE_OF_A_GAIN = 0.002
"""The weight of the rule of thumb beside the network. It breaks ties once a game is as good as decided."""


def share(winners: tuple[int, ...], seat: int) -> float:
    """A seat's part of the win."""
    return 1 / len(winners) if seat in winners else 0.0


def candidates(game: Game, rules: Rules[GameState]) -> Callable[[GameState], Sequence[Action]]:
    """The choices to think about. A game may leave out those that only delay its end."""
    narrowed = game.logic.strategy.candidates
    return partial(narrowed, rules) if narrowed else rules.choices


def gain_of(game: Game) -> Callable[[Rules[GameState], GameState, int], float]:
    strategy = game.logic.strategy
    return strategy.gain or (
        lambda rules, state, seat: _MOVES_IN_A_GAME * strategy.progress(rules, state, seat)
    )


def rule_of_thumb(game: Game, rules: Rules[GameState]) -> Evaluator:
    """The seat's own gain, with no thought for the others."""
    gain = gain_of(game)
    return lambda state, seat: gain(rules, state, seat) + _GAIN_OF_A_WIN * share(rules.winners(state), seat)


def normal_search(game: Game, rules: Rules[GameState]) -> Search:
    breadth = game.logic.strategy.breadth(rules)
    return Search(rules, rule_of_thumb(game, rules), candidates(game, rules), breadth=breadth)


def by_network(game: Game, rules: Rules[GameState], haste: float) -> Evaluator:
    """The seat's chance of winning as `hard` sees it, plus a little of its gain."""
    gain, chance = gain_of(game), opinion(game, rules, among_normal=False)
    return lambda state, seat: chance(state, seat) + haste * CHANCE_OF_A_GAIN * gain(rules, state, seat)


@lru_cache(maxsize=2)  # An encoder remembers the parts that it has met in this match.
def opinion(game: Game, rules: Rules[GameState], *, among_normal: bool) -> Evaluator:
    """A seat's chance by the network for `hard` or for `normal` players. Each seat is judged alone."""
    strategy = game.logic.strategy
    encoder_for = strategy.chances_encoder if among_normal else strategy.encoder
    kind = encoder_for(rules) if encoder_for else None
    assert kind, f"{game.name} has no such network"
    network = shipped_network(kind.network)
    encoder = kind(rules, network.part)

    @lru_cache(_CACHED_POSITIONS)
    def evaluate(state: GameState, seat: int) -> float:
        if winners := rules.winners(state):
            return share(winners, seat)
        return network.chance(encoder.parts(state, seat))

    return evaluate


def weights_file(name: str) -> Path:
    return shipped("assets") / "networks" / f"{name}.json"


@cache
def shipped_network(name: str) -> Network:
    return Network(msgspec.json.decode(weights_file(name).read_bytes(), type=Weights))
