"""What a position is worth to a seat: by a game's rule of thumb, or by its fitted network."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.catalogue import room
from game.computer.search import Judge
from game.definition import Game
from game.engine.rules import Rules
from game.engine.vocabulary import Action

_GAIN_OF_A_WIN = 10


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
