"""The three levels of computer player."""

import random
from collections.abc import Generator
from typing import TypeVar

from game.computer import evaluation
from game.computer.search import Plan, Search
from game.definition import Game
from game.engine.actions import Action
from game.engine.rules import GameState, Rules

WORK = 3000
"""How many steps `hard` may search for one choice.

The limit is in steps, not seconds, so that a seed plays the same on every machine.
"""

_WIDTH = 4
"""The most plans that are searched further."""
_DOUBT_IN_CHANCE, _DOUBT_IN_GAIN = 0.06, 4
"""Plans that are worse than the best by more than this are not searched further."""

T = TypeVar("T")

Thought = Generator[None, None, Action]
"""Yields whenever it may be paused, and returns the choice."""


def think(game: Game, rules: Rules[GameState], state: GameState, level: str, seed: int) -> Thought:
    """Choose for the actor. `state` is concealed, and `seed` seeds whatever is left to chance."""
    if rules.is_secret(state):
        hands = rules.choices(state)
        return hands[int(random.Random(seed).random() * len(hands))]
    candidates = evaluation.candidates(game, rules)
    if len(choices := candidates(state)) == 1:
        return choices[0]
    if level == "hard":
        return (yield from best_plan(game, rules, state)).actions[0]
    evaluate = evaluation.rule_of_thumb(game, rules)
    if level == "normal":
        return (yield from Search(rules, evaluate, candidates).plans(state))[0].actions[0]
    # `easy` looks only one action ahead, and misjudges it by up to one unit of gain.
    seat, error, worth = rules.actor(state), random.Random(seed).random, {}
    for choice in choices:
        worth[choice] = evaluate(rules.apply(state, choice)[0], seat) + error()
        yield
    return max(choices, key=worth.__getitem__)


def best_plan(game: Game, rules: Rules[GameState], state: GameState) -> Generator[None, None, Plan]:
    """What `hard` means to do with this throw."""
    strategy = game.strategy()
    if strategy.encoder:
        evaluate, doubt = evaluation.by_network(game, rules), _DOUBT_IN_CHANCE
    else:
        evaluate, doubt = evaluation.rule_of_thumb(game, rules), _DOUBT_IN_GAIN
    search = Search(rules, evaluate, evaluation.candidates(game, rules))
    return (yield from search.best(state, work=WORK, doubt=doubt, width=_WIDTH, depth=strategy.throws_ahead))


def run_to_end(thought: Generator[None, None, T]) -> T:
    """Think to the end without a pause."""
    try:
        while True:
            next(thought)
    except StopIteration as done:
        conclusion: T = done.value
        return conclusion
