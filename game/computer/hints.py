"""A hint is what `hard` would do, with the game's own words for why."""

from collections.abc import Generator
from typing import Any, NamedTuple

from game.catalogue import room
from game.computer.players import best_plan
from game.definition import Game
from game.engine.rules import Rules
from game.engine.vocabulary import Action


class Advice(NamedTuple):
    action: Action
    reason: str
    """Translated."""


def advise(game: Game, rules: Rules[Any], state: Any, whim: int) -> Generator[None, None, Advice]:
    """Advise the actor on a choice that is not secret. The advice is the same for every `whim`."""
    plan = yield from best_plan(game, rules, state)
    return Advice(plan.actions[0], room(game, "reasons").reason(rules, state, plan.actions))
