"""Looks ahead over the dice in any game, for a fixed amount of work.

Every method is a generator that yields after each step, so that the window can draw in between.
"""

from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from game.engine.actions import FACES, PASS, Action, Pass, Throw
from game.engine.definition import BREADTH
from game.engine.rules import GameState, Rules

Evaluator = Callable[[GameState, int], float]
"""What a state is worth to a seat."""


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
        *,
        breadth: int = BREADTH,
        toll: Callable[[float], float] = lambda worth: 0.0,
    ) -> None:
        """Each move in a plan must earn the `toll` for a plan of that worth. On a tie, fewer moves win."""
        self._breadth, self._toll = breadth, toll
        self._rules = rules
        self._evaluate = evaluate
        self._candidates = candidates
        self._steps = 0
        self._replies: dict[GameState, GameState] = {}

    def plans(self, state: GameState) -> Generator[None, None, list[Plan]]:
        """The plainest way to each state in which the actor's choices can end, best first."""
        rules, seat = self._rules, self._rules.actor(state)
        plans, plainest = dict[GameState, Plan](), dict[GameState, int]()
        unfinished: deque[tuple[tuple[Action, ...], GameState]] = deque([((), state)])
        while unfinished and len(plainest) < self._breadth:
            earlier, before = unfinished.popleft()
            moves_before = _moves_in(earlier)
            for action in self._candidates(before):
                after, moves = rules.apply(before, action)[0], moves_before + (type(action) is not Pass)
                self._steps += 1
                if moves < plainest.get(after, moves + 1):
                    plainest[after], actions = moves, (*earlier, action)
                    if self.is_open_choice(after) and rules.actor(after) == seat:
                        unfinished.append((actions, after))
                    else:
                        plans[after] = Plan(actions, after, self._evaluate(after, seat))
                yield
        for actions, after in unfinished:
            plans[after] = Plan(actions, after, self._evaluate(after, seat))
            yield
        return self._best_first(plans.values())

    def settle(self, state: GameState) -> Generator[None, None, GameState]:
        """The state once everybody has made the open choices that look best for themselves."""
        while self.is_open_choice(state):
            if state not in self._replies:
                self._replies[state] = (yield from self.plans(state))[0].end
            state = self._replies[state]
        return state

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
                return self._best_first(deeper or plans)[0]
            plans = self._best_first(deeper)
        return plans[0]

    def _expect(self, state: GameState, seat: int, throws: int, work: int) -> Generator[None, None, float]:
        """The mean worth to `seat` after some throws, if everybody chooses what looks best for themselves."""
        state = yield from self.settle(state)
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

    def is_open_choice(self, state: GameState) -> bool:
        rules = self._rules
        return not (rules.dice(state) or rules.winners(state) or rules.is_secret(state))

    def _best_first(self, plans: Iterable[Plan]) -> list[Plan]:
        def rank(plan: Plan) -> tuple[float, int]:
            moves = _moves_in(plan.actions)
            return moves * self._toll(plan.worth) - plan.worth, moves

        return sorted(plans, key=rank)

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


def _moves_in(actions: tuple[Action, ...]) -> int:
    return len(actions) - actions.count(PASS)
