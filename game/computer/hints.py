"""A hint is what `hard` would do, with the game's own words for why."""

from collections.abc import Generator
from typing import NamedTuple

from game.computer.players import best_plan
from game.definition import Game
from game.engine.actions import Action
from game.engine.rules import GameState, Rules
from game.i18n import _


class Hint(NamedTuple):
    action: Action
    reason: str
    """Translated."""


def find_hint(game: Game, rules: Rules[GameState], state: GameState) -> Generator[None, None, Hint]:
    """Find a hint for the actor on a choice that is not secret."""
    plan = yield from best_plan(game, rules, state)
    reason = game.strategy().reason
    words = reason(rules, state, plan.actions) if reason else _("Keeps your best chances open")
    return Hint(plan.actions[0], words)
