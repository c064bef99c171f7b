"""Looks ahead over the dice in any game, for a fixed amount of work.

Every method is a generator that yields after each step, so that the window can draw in between.
"""

from collections import Counter, deque
from collections.abc import Callable, Generator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from game.engine.actions import FACES, Action, Throw
from game.engine.rules import GameState, Rules

Evaluator = Callable[[GameState, int], float]
"""What a state is worth to a seat."""

BREADTH = 600
"""The most states to visit for one throw. Only a user's board with many caddies comes near it."""


class Plan(NamedTuple):
    """A player's choices in a row, until a throw, a secret choice or another player is next."""

    actions: tuple[Action, ...]
    end: GameState
    worth: float


class _Exhausted(Exception):
    """The search has taken all the steps that it may."""


class Search:
    def __init__(
        self,
        rules: Rules[GameState],
        evaluate: Evaluator,
        candidates: Callable[[GameState], Sequence[Action]],
    ) -> None:
        self._rules = rules
        self._evaluate = evaluate
        self._candidates = candidates
        self._steps = 0
        self._replies: dict[GameState, GameState] = {}

    def plans(self, state: GameState) -> Generator[None, None, list[Plan]]:
        """The shortest way to each state in which the actor's choices can end, best first."""
        rules, seat = self._rules, self._rules.actor(state)
        plans, seen = [], set()
        unfinished: deque[tuple[tuple[Action, ...], GameState]] = deque([((), state)])
        while unfinished:
            actions, before = unfinished.popleft()
            for action in self._candidates(before):
                after = rules.apply(before, action)[0]
                self._steps += 1
                if after not in seen:
                    seen.add(after)
                    if len(seen) < BREADTH and self._is_open_choice(after) and rules.actor(after) == seat:
                        unfinished.append(((*actions, action), after))
                    else:
                        plans.append(Plan((*actions, action), after, self._evaluate(after, seat)))
                yield
            if len(seen) >= BREADTH:
                break
        for actions, after in unfinished:
            plans.append(Plan(actions, after, self._evaluate(after, seat)))
            yield
        return _best_first(plans)

    def best(
        self, state: GameState, *, work: int, doubt: float, width: int, depth: int
    ) -> Generator[None, None, Plan]:
        """Look one throw further each time, at up to `width` plans that are within `doubt` of the best."""
        seat, plans = self._rules.actor(state), (yield from self.plans(state))
        for throws in range(1, depth + 1):
            plans = [plan for plan in plans[:width] if plan.worth >= plans[0].worth - doubt / throws]
            if len({plan.actions[0] for plan in plans}) == 1:
                break
            deeper = []
            try:
                for plan in plans:
                    worth = yield from self._expect(plan.end, seat, throws, work)
                    deeper.append(plan._replace(worth=worth))
            except _Exhausted:
                return _best_first(deeper or plans)[0]
            plans = _best_first(deeper)
        return plans[0]

    def _expect(self, state: GameState, seat: int, throws: int, work: int) -> Generator[None, None, float]:
        """The mean worth to `seat` after some throws, if everybody chooses what looks best for themselves."""
        while self._is_open_choice(state):
            if state not in self._replies:
                self._replies[state] = (yield from self.plans(state))[0].end
            state = self._replies[state]
        self._steps += 1
        if self._steps > work:
            raise _Exhausted
        yield
        if not throws or self._rules.winners(state):
            return self._evaluate(state, seat)
        total = 0.0
        for action, chance in self._chances(state):
            total += chance * (
                yield from self._expect(self._rules.apply(state, action)[0], seat, throws - 1, work)
            )
        return total

    def _is_open_choice(self, state: GameState) -> bool:
        rules = self._rules
        return not (rules.dice(state) or rules.winners(state) or rules.is_secret(state))

    def _chances(self, state: GameState) -> Sequence[tuple[Action, float]]:
        """What may happen next, and how likely it is. A secret choice counts as a random one."""
        if dice := self._rules.dice(state):
            return throws_of(dice)
        choices = self._rules.choices(state)
        return [(choice, 1 / len(choices)) for choice in choices]


@cache
def throws_of(dice: int) -> list[tuple[Action, float]]:
    """Every throw with its chance. The order of the dice does not matter."""
    ways = Counter(tuple(sorted(faces)) for faces in product(FACES, repeat=dice))
    return [(Throw(faces), count / ways.total()) for faces, count in ways.items()]


def _best_first(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=lambda plan: -plan.worth)
