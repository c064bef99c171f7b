"""Looks back on a match: the chances turn by turn, its turning points, and each person's moves.

The work is done by generators, so that the window can draw in between.
"""

from collections.abc import Generator
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from game.computer.chances import Chances, chance_error, chances_in, win_chances
from game.engine.actions import Action, Throw
from game.engine.definition import Game
from game.engine.match import Match, Step
from game.engine.rules import GameState

MOST_TURNING_POINTS = 3
_LEAST_SWING = 0.12
"""A turn that changes nobody's chance by this much is no turning point."""


@dataclass(frozen=True)
class TurningPoint:
    index: int
    """Into the race's `chances`: the one after this turn."""
    steps: range
    seat: int
    """Who gained most."""
    gain: float


@dataclass(frozen=True)
class Race:
    turns: range
    """How many turns had been played at each of `chances`."""
    chances: tuple[Chances, ...]
    turning_points: tuple[TurningPoint, ...]
    """In the order in which they happened."""


@dataclass(frozen=True)
class Choice:
    """A choice that somebody had, with the chance of winning that each legal action left them."""

    step: int
    played: Action
    chances: dict[Action, float]

    @property
    def best(self) -> Action:
        return max(self.chances, key=self.chances.__getitem__)

    @property
    def cost(self) -> float:
        return self.chances[self.best] - self.chances[self.played]

    @property
    def merit(self) -> float:
        """How much better the played action was than the mean of the others."""
        others = (chance for action, chance in self.chances.items() if action != self.played)
        return self.chances[self.played] - fmean(others)


@dataclass(frozen=True)
class Review:
    """It names only what exceeds the error of the chances."""

    best: Choice | None
    costliest: Choice | None
    luck: float
    """The dice's share, from 0 to 1, of what everybody's throws and choices did to this chance."""


def follow_race(game: Game, match: Match[GameState]) -> Generator[None, None, Race]:
    positions = [*(step.before for step in match.steps), match.position]
    firsts: dict[int, int] = {}
    for index, position in enumerate(positions):
        firsts.setdefault(position.turns, index)
    firsts[match.position.turns] = len(match.steps)
    starts, chances = list(firsts.values()), []
    for index in starts:
        chances.append((yield from win_chances(game, match.rules, positions[index])))
    swings = []
    for index in range(1, len(starts)):
        gains = {seat: chance - chances[index - 1][seat] for seat, chance in chances[index].items()}
        seat = max(gains, key=gains.__getitem__)
        swings.append(TurningPoint(index, range(starts[index - 1], starts[index]), seat, gains[seat]))
    least = max(_LEAST_SWING, chance_error(game))
    largest = sorted((it for it in swings if it.gain > least), key=lambda it: -it.gain)[:MOST_TURNING_POINTS]
    turns = range(match.origin.turns, match.position.turns + 1)
    return Race(turns, tuple(chances), tuple(sorted(largest, key=lambda it: it.index)))


def review(
    game: Game, match: Match[GameState], seat: int, own_steps: set[int]
) -> Generator[None, None, Review]:
    """`own_steps` are the indexes of the steps that the person at this seat took themselves."""
    error, choices = chance_error(game), list[Choice]()
    for index in sorted(own_steps):
        if _is_a_choice(match, match.steps[index]):
            choices.append((yield from _weigh(game, match, index)))
    costly = [it for it in choices if it.cost > error]
    # A good step is no praise if the same turn went on to throw its gain away.
    spoilt = {match.steps[it.step].before.turns for it in costly}
    good = [it for it in choices if it.merit > error and match.steps[it.step].before.turns not in spoilt]
    return Review(
        max(good, key=lambda it: it.merit, default=None),
        max(costly, key=lambda it: it.cost, default=None),
        (yield from _luck(game, match, seat)) if good or costly else 1,
    )


def _luck(game: Game, match: Match[GameState], seat: int) -> Generator[None, None, float]:
    """Step by step, the seat's chance went from the start to the result. Each step counts by its size.

    The chances expect `normal`'s choice, so a choice counts only as far as it was better or worse than that.
    """
    chances = []
    for position in (*(step.before for step in match.steps), match.position):
        chances.append((yield from win_chances(game, match.rules, position))[seat])
    swings = [abs(after - before) for before, after in pairwise(chances)]
    by_choice = sum(it for step, it in zip(match.steps, swings, strict=True) if _is_a_choice(match, step))
    return 1 - by_choice / sum(swings) if by_choice else 1


def _is_a_choice(match: Match[GameState], step: Step[GameState]) -> bool:
    """A secret choice is a guess, so it counts as luck."""
    rules, state = match.rules, step.before.state
    return not (isinstance(step.action, Throw) or rules.is_secret(state)) and len(rules.choices(state)) > 1


def _weigh(game: Game, match: Match[GameState], index: int) -> Generator[None, None, Choice]:
    rules, step, chances = match.rules, match.steps[index], {}
    state = step.before.state
    for action in dict.fromkeys((step.action, *rules.choices(state))):
        chances[action] = (yield from chances_in(game, rules, rules.apply(state, action)[0]))[step.seat]
    return Choice(index, step.action, chances)
