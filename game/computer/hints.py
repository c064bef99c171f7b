"""A hint is the obvious move or else what `hard` would do, with the game's own words for why."""

from collections.abc import Generator
from typing import NamedTuple

from game.computer import evaluation
from game.computer.players import best_plan, run_to_end
from game.engine.actions import Action
from game.engine.definition import Game
from game.engine.rules import GameState, Rules
from game.i18n import _


class Hint(NamedTuple):
    action: Action
    reason: str
    """Translated."""


def find_hint(game: Game, rules: Rules[GameState], state: GameState) -> Generator[None, None, Hint]:
    """Find a hint for the actor on a choice that is not secret."""
    # A detour may be worth a few points, but a child who sees the obvious move would not trust the hint.
    if obvious := game.logic.strategy.obvious(rules, state):
        actions: tuple[Action, ...] = (obvious,)
    else:
        actions = (yield from best_plan(game, rules, state)).actions
    return Hint(actions[0], _reason(game, rules, state, actions))


def reason_for(game: Game, rules: Rules[GameState], state: GameState, action: Action) -> str:
    """Why an action is good, if the rest of the throw is used as `normal` would."""
    after, search = rules.apply(state, action)[0], evaluation.normal_search(game, rules)
    goes_on = search.is_open_choice(after) and rules.actor(after) == rules.actor(state)
    rest = run_to_end(search.plans(after))[0].actions if goes_on else ()
    return _reason(game, rules, state, (action, *rest))


def _reason(game: Game, rules: Rules[GameState], state: GameState, actions: tuple[Action, ...]) -> str:
    reason = game.logic.strategy.reason
    return reason(rules, state, actions) if reason else _("This gives you the best chance")
