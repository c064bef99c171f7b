"""The three levels of computer player."""

import random
from collections.abc import Generator
from typing import Any, TypeVar

from game.catalogue import room
from game.computer import judgement
from game.computer.search import Plan, Search
from game.definition import Game
from game.engine.rules import Rules
from game.engine.vocabulary import Action

WORK = 3000
"""The steps after which `hard` stops looking ahead. It is no time, so that every machine plays alike."""

_WIDTH = 4
_DOUBT_IN_CHANCE, _DOUBT_IN_GAIN = 0.06, 4

T = TypeVar("T")

Thought = Generator[None, None, Action]
"""Yields whenever it may be paused, and returns the choice."""


def think(game: Game, rules: Rules[Any], state: Any, level: str, whim: int) -> Thought:
    """Choose for the actor. `state` is concealed, and `whim` seeds whatever is left to chance."""
    if rules.is_secret(state):
        hands = rules.choices(state)
        return hands[int(random.Random(whim).random() * len(hands))]
    candidates = judgement.candidates(game, rules)
    if len(choices := candidates(state)) == 1:
        return choices[0]
    if level == "hard":
        return (yield from best_plan(game, rules, state)).actions[0]
    judge = judgement.rule_of_thumb(game, rules)
    if level == "normal":
        return (yield from Search(rules, judge, candidates).plans(state))[0].actions[0]
    # `easy` sees one step only, and misjudges it by up to one unit of gain.
    seat, error, worth = rules.actor(state), random.Random(whim).random, {}
    for choice in choices:
        worth[choice] = judge(rules.apply(state, choice)[0], seat) + error()
        yield
    return max(choices, key=worth.__getitem__)


def best_plan(game: Game, rules: Rules[Any], state: Any) -> Generator[None, None, Plan]:
    """What `hard` means to do with this throw."""
    strategy = room(game, "strategy")
    if strategy.IS_FITTED:
        judge, doubt = judgement.fitted(game, rules), _DOUBT_IN_CHANCE
    else:
        judge, doubt = judgement.rule_of_thumb(game, rules), _DOUBT_IN_GAIN
    search = Search(rules, judge, judgement.candidates(game, rules))
    return (yield from search.best(state, work=WORK, doubt=doubt, width=_WIDTH, depth=strategy.THROWS_AHEAD))


def conclude(thought: Generator[None, None, T]) -> T:
    """Think to the end without a pause."""
    try:
        while True:
            next(thought)
    except StopIteration as done:
        conclusion: T = done.value
        return conclusion
