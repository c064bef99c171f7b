"""A computer player's choice: the best immediate gain that the rest of the turn offers."""

import random
from collections.abc import Generator
from typing import Any

from game.catalogue import room
from game.definition import Game
from game.engine.rules import Rules
from game.engine.vocabulary import Action

Thought = Generator[None, None, Action]
"""Yields whenever it may be paused, and returns the choice."""


def think(game: Game, rules: Rules[Any], state: Any, level: str, whim: int) -> Thought:
    """Choose for the actor. `state` is concealed, and `whim` seeds whatever is left to chance."""
    choices = list(rules.choices(state))
    random.Random(whim).shuffle(choices)
    if rules.is_secret(state):
        return choices[0]
    seat, gain = rules.actor(state), room(game, "strategy").gain

    def best_gain(state: Any) -> float:
        if rules.winners(state) or rules.dice(state) or rules.is_secret(state) or rules.actor(state) != seat:
            return float(gain(rules, state, seat))
        return max(best_gain(rules.apply(state, action)[0]) for action in rules.choices(state))

    gains = {}
    for action in choices:
        gains[action] = best_gain(rules.apply(state, action)[0])
        yield
    return max(choices, key=gains.__getitem__)
