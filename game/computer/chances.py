"""Each seat's chance of winning, if everybody plays on like `normal`. A shared win counts in parts.

The functions are generators that yield after each small step, so that the window can draw in between.
"""

import random
from collections import Counter
from collections.abc import Generator
from itertools import product

from game.computer import evaluation
from game.computer.search import Search, throws_of
from game.engine.actions import FACES, Throw
from game.engine.definition import Game
from game.engine.match import Position
from game.engine.opening import Opening
from game.engine.rules import GameState, Rules

Chances = dict[int, float]
"""By seat. They add up to 1."""

PLAYOUTS = 200
"""How often a game is played to its end if it has no quicker way to tell the chances."""
_LONGEST_PLAYOUT = 2000  # In throws.


def win_chances(
    game: Game, rules: Rules[GameState], position: Position[GameState]
) -> Generator[None, None, Chances]:
    """The chances at any position of a match, from the opening throw to the result."""
    if not position.opening:
        return (yield from chances_in(game, rules, position.state))
    starters = _starters(position.opening, lowest_starts=rules.lowest_throw_starts)
    return (
        yield from _mean(game, rules, [(rules.begin(position.state, it), starters[it]) for it in starters])
    )


def chances_in(game: Game, rules: Rules[GameState], state: GameState) -> Generator[None, None, Chances]:
    """The chances in a state after the opening throw. A choice that is due is made as `normal` would."""
    strategy, normal = game.logic.strategy, evaluation.normal_search(game, rules)
    state = yield from normal.settle(rules.conceal(state))
    yield
    if winners := rules.winners(state):
        return {seat: evaluation.share(winners, seat) for seat in rules.seats}
    if endings := _endings(rules, state):
        return (yield from _mean(game, rules, endings))
    if strategy.chances:
        return _summing_to_one((yield from strategy.chances(rules, state)))
    if strategy.chances_encoder:
        opinion = evaluation.opinion(game, rules, among_normal=True)
        return _summing_to_one({seat: opinion(state, seat) for seat in rules.seats})
    return _summing_to_one((yield from _wins_in_playouts(game, rules, state)))


def chance_error(game: Game) -> float:
    """A difference between two chances in this game is worth speaking of only if it is larger than this."""
    return game.logic.strategy.chance_error


def _starters(opening: Opening, *, lowest_starts: bool) -> Chances:
    """Those who tie for the start throw again, so they share the chance."""
    ways, starts = list(product(FACES, repeat=len(opening.contenders) - len(opening.faces))), Chances()
    for leaders, count in Counter(_leaders(opening, rest, lowest_starts) for rest in ways).items():
        for seat in leaders:
            starts[seat] = starts.get(seat, 0) + count / len(ways) / len(leaders)
    return starts


def _leaders(opening: Opening, rest: tuple[int, ...], lowest_starts: bool) -> tuple[int, ...]:
    faces = opening.faces + rest
    best = min(faces) if lowest_starts else max(faces)
    return tuple([seat for seat, face in zip(opening.contenders, faces, strict=True) if face == best])


def _endings(rules: Rules[GameState], state: GameState) -> list[tuple[GameState, float]]:
    """If a throw is due and the game ends whatever it shows, those ends. They need no estimate."""
    endings = []
    for throw, chance in throws_of(rules.dice(state)) if rules.dice(state) else ():
        end = rules.apply(state, throw)[0]
        if not rules.winners(end):
            return []
        endings.append((end, chance))
    return endings


def _mean(
    game: Game, rules: Rules[GameState], states: list[tuple[GameState, float]]
) -> Generator[None, None, Chances]:
    total = dict.fromkeys(rules.seats, 0.0)
    for state, weight in states:
        for seat, chance in (yield from chances_in(game, rules, state)).items():
            total[seat] += weight * chance
    return _summing_to_one(total)


def _wins_in_playouts(
    game: Game, rules: Rules[GameState], start: GameState
) -> Generator[None, None, Chances]:
    """Every state gets the same dice, so that the estimates of similar states err alike."""
    wins = dict.fromkeys(rules.seats, 1 / len(rules.seats))  # So few games never prove that all is lost.
    normal, progress = evaluation.normal_search(game, rules), game.logic.strategy.progress
    for number in range(PLAYOUTS):
        end = yield from play_on(rules, normal, start, random.Random(number))
        winners = rules.winners(end) or (max(rules.seats, key=lambda seat: progress(rules, end, seat)),)
        for seat in winners:
            wins[seat] += 1 / len(winners)
    return wins


def play_on(
    rules: Rules[GameState], search: Search, state: GameState, dice: random.Random
) -> Generator[None, None, GameState]:
    """Play to the end, or until the game has gone on for too long."""
    for _ in range(_LONGEST_PLAYOUT):
        state = yield from search.settle(state)
        if rules.winners(state):
            break
        count = rules.dice(state)
        action = Throw(tuple(dice.choices(FACES, k=count))) if count else dice.choice(rules.choices(state))
        state = rules.apply(state, action)[0]
        yield
    return state


def _summing_to_one(weights: Chances) -> Chances:
    total = sum(weights.values())
    return {seat: weights[seat] / total for seat in sorted(weights)}
