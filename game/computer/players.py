"""The three levels of computer player."""

import random
from collections.abc import Generator
from typing import TypeVar

from game.computer import evaluation
from game.computer.search import Plan, Search
from game.engine import chance
from game.engine.actions import Action
from game.engine.definition import Game
from game.engine.match import IllegalAction, Match
from game.engine.rules import GameState, Rules

LEVELS = ("easy", "normal", "hard")

WORK = 3000
"""How many steps `hard` may search for one choice.

The limit is in steps, not seconds, so that a seed plays the same on every machine.
"""

_WIDTH = 4
"""The most plans that are searched further."""
_DOUBT_IN_CHANCE, _DOUBT_IN_GAIN = 0.06, 4
"""Plans that are worse than the best by more than this are not searched further."""
_TOLL_IN_CHANCE, _TOLL_IN_GAIN = 0.005, 0.02
"""What one more move in a plan must earn. Among plans that are about equally good, the plainest wins."""
_TOLLS_FOR_A_DETOUR = 5
"""A move that puts off an obvious one must earn this many times as much."""

T = TypeVar("T")

Thought = Generator[None, None, Action]
"""Yields whenever it may be paused, and returns the choice."""


def think(game: Game, rules: Rules[GameState], state: GameState, level: str, seed: int) -> Thought:
    """Choose for the actor. `state` is concealed, and `seed` seeds whatever is left to chance."""
    if rules.is_secret(state):
        hands = rules.choices(state)
        return hands[int(random.Random(seed).random() * len(hands))]
    if len(choices := evaluation.candidates(game, rules)(state)) == 1:
        return choices[0]
    if level == "hard":
        return (yield from best_plan(game, rules, state)).actions[0]
    if level == "normal":
        return (yield from evaluation.normal_search(game, rules).plans(state))[0].actions[0]
    evaluate = evaluation.rule_of_thumb(game, rules)
    # `easy` looks only one action ahead, and misjudges it by up to one unit of gain.
    seat, error, worth = rules.actor(state), random.Random(seed).random, {}
    for choice in choices:
        worth[choice] = evaluate(rules.apply(state, choice)[0], seat) + error()
        yield
    return max(choices, key=worth.__getitem__)


def suggest(game: Game, match: Match[GameState], level: str, actions_taken: int) -> Action:
    """What this level would do now. The same moment of the same match always gets the same answer."""
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r}; there are {', '.join(LEVELS)}")
    if match.winners:
        raise IllegalAction("there is nothing to suggest: the game is over")
    if len(match.legal_actions) == 1:
        return match.legal_actions[0]
    return run_to_end(think_in_match(game, match, level, actions_taken))


def think_in_match(game: Game, match: Match[GameState], level: str, actions_taken: int) -> Thought:
    """Choose for the actor. The computer's own stream of chance tells it nothing about the dice."""
    seed = chance.draw(match.seed, "computer", actions_taken, 2**32)
    return think(game, match.rules, match.state, level, seed)


def best_plan(game: Game, rules: Rules[GameState], state: GameState) -> Generator[None, None, Plan]:
    """What `hard` means to do with this throw."""
    strategy = game.logic.strategy
    if strategy.encoder and not strategy.encoder(rules):
        return (yield from evaluation.normal_search(game, rules).plans(state))[0]
    if strategy.encoder:
        evaluate = evaluation.by_network(game, rules, strategy.haste(rules, state))
        doubt, toll = _DOUBT_IN_CHANCE, _toll_in_chance
    else:
        evaluate, doubt, toll = evaluation.rule_of_thumb(game, rules), _DOUBT_IN_GAIN, _toll_in_gain
    candidates = evaluation.candidates(game, rules)
    search = Search(rules, evaluate, candidates, breadth=strategy.breadth(rules), toll=toll)
    plan = yield from search.best(state, work=WORK, doubt=doubt, width=_WIDTH, depth=strategy.throws_ahead)
    if obvious := strategy.obvious(rules, state):
        seat, end = rules.actor(state), rules.apply(state, obvious)[0]
        worth, detour = evaluate(end, seat), len(plan.actions) - 1
        if evaluate(plan.end, seat) - worth <= _TOLLS_FOR_A_DETOUR * detour * toll(worth):
            return Plan((obvious,), end, worth)
    return plan


def _toll_in_chance(worth: float) -> float:
    """Where a game is nearly decided, all differences shrink, and the toll shrinks with them."""
    return _TOLL_IN_CHANCE * max(0.1, 4 * worth * (1 - worth))


def _toll_in_gain(worth: float) -> float:
    return _TOLL_IN_GAIN


def run_to_end(thought: Generator[None, None, T]) -> T:
    """Think to the end without a pause."""
    try:
        while True:
            next(thought)
    except StopIteration as done:
        conclusion: T = done.value
        return conclusion
