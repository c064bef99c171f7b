"""The owl's help: which of the legal actions are offered to a person.

An action is offered for the sake of the best way to use the rest of the throw, so nobody has to plan ahead.
That way must have a purpose, and must not be much worse than the best one.
"""

from collections.abc import Generator
from typing import NamedTuple

from game.computer import evaluation
from game.computer.search import Evaluator
from game.engine.actions import PASS, Action
from game.engine.definition import Game
from game.engine.help import Help
from game.engine.match import Match
from game.engine.rules import GameState, Rules

MOST_OFFERED = {"some": 6, "much": 3}

_CHANCE_OF_A_GAIN = 0.01
"""The weight of the rule of thumb beside the network. It takes over as a game gets decided."""
_CHANCE_WITHOUT_A_NETWORK = 0.1
"""What a unit of gain is taken to add to the chance, in a game that has no network."""
_CLEAR = 0.01
"""A move that does not get on must add this much to the chance, as one that hinders a rival can."""
_TOLL = 0.003
"""Of two ways that are about equally good, the one with fewer moves comes first."""
_LEAP = 2
"""So much gain in one throw, such as a holed ball, is never withheld."""
_DECIDED = 0.1
"""A game is as good as decided once the chance is this near to 0 or 1."""


class _Way(NamedTuple):
    """A way to use the rest of the throw, and what it leads to."""

    actions: tuple[Action, ...]
    gain: float
    chance: float

    @property
    def moves(self) -> int:
        return len(self.actions) - self.actions.count(PASS)

    @property
    def worth(self) -> float:
        return self.chance + _CHANCE_OF_A_GAIN * self.gain - _TOLL * self.moves


def good_actions(
    game: Game, match: Match[GameState], help: Help
) -> Generator[None, None, tuple[Action, ...]]:
    """The legal actions that are offered, best first. Empty only when the game is over.

    Without help, or in a secret choice, that is all of them in their usual order.
    """
    legal, rules, state = tuple(match.legal_actions), match.rules, match.state
    if help == "none" or len(legal) < 2 or rules.is_secret(state):
        return legal
    if obvious := game.logic.strategy.obvious(rules, state):
        return (obvious,)
    return (yield from _Owl(game, rules, state, help).offer())


def load_network(game: Game, rules: Rules[GameState]) -> Evaluator | None:
    """The judgement of `hard`, if it has a network here. The first call is too slow for a frame."""
    encoder = game.logic.strategy.encoder
    return evaluation.opinion(game, rules, among_normal=False) if encoder and encoder(rules) else None


class _Owl:
    """Weighs one choice."""

    def __init__(self, game: Game, rules: Rules[GameState], state: GameState, help: Help) -> None:
        self._rules, self._state, self._seat, self._help = rules, state, rules.actor(state), help
        self._leeway = game.logic.strategy.leeway(rules, help)
        self._search = evaluation.normal_search(game, rules)
        self._gain = evaluation.rule_of_thumb(game, rules)
        self._gain_now = self._gain(state, self._seat)
        self._network = load_network(game, rules)

    def offer(self) -> Generator[None, None, tuple[Action, ...]]:
        plans, ways = (yield from self._search.plans(self._state)), list[_Way]()
        if self._seat in self._rules.winners(plans[0].end):
            return plans[0].actions[:1]
        for plan in plans:
            ways.append(self._way(plan.actions, plan.end, plan.worth))
            yield
        leaps, setback = [way for way in ways if way.gain > _LEAP], self._setback(ways)
        offered = yield from self._best_of(
            _purposeful(leaps if leaps and self._help == "much" else ways, setback)
        )
        if leaps and not any(way.gain > _LEAP for way in offered):
            offered = [leaps[0], *offered][: MOST_OFFERED[self._help]]
        if not setback and any(way.moves and way.gain > 0 for way in offered):
            offered = [way for way in offered if way.moves]
        return tuple(dict.fromkeys(way.actions[0] for way in offered or ways[:1]))

    def _best_of(self, ways: list[_Way]) -> Generator[None, None, list[_Way]]:
        """The first few that begin differently. The more there are, the better the next one must be."""
        best = list[_Way]()
        for way in ways:
            if best and (best[0].worth - way.worth) * len(best) > self._leeway.chance:
                break
            is_new = all(way.actions[0] != other.actions[0] for other in best)
            if is_new and not (yield from self._has_idle_move(way)):
                best.append(way)
                if len(best) == MOST_OFFERED[self._help]:
                    break
        return best

    def _way(self, actions: tuple[Action, ...], end: GameState, gain: float) -> _Way:
        gain = round(gain - self._gain_now, 9)
        chance = self._network(end, self._seat) if self._network else _CHANCE_WITHOUT_A_NETWORK * gain
        return _Way(actions, gain, chance)

    def _setback(self, ways: list[_Way]) -> float:
        """Once a game is decided, all chances are alike, and only moves that get on make sense."""
        is_open = self._network and _DECIDED < max(way.chance for way in ways) < 1 - _DECIDED
        return self._leeway.setback if is_open else 0

    def _has_idle_move(self, way: _Way) -> Generator[None, None, bool]:
        """Whether the way would be as good with one of its moves left out."""
        for index, action in enumerate(way.actions):
            rest = None if action == PASS else self._replay(way.actions[:index] + way.actions[index + 1 :])
            if rest and rest.gain >= way.gain and rest.chance + _CLEAR > way.chance:
                return True
            yield
        return False

    def _replay(self, actions: tuple[Action, ...]) -> _Way | None:
        """The way that makes these moves and then passes, if the rules allow it."""
        rules, state = self._rules, self._state
        for action in (*actions, PASS):
            if not self._is_choosing(state):
                break
            if action not in rules.choices(state):
                return None
            state = rules.apply(state, action)[0]
        return None if self._is_choosing(state) else self._way(actions, state, self._gain(state, self._seat))

    def _is_choosing(self, state: GameState) -> bool:
        return self._search.is_open_choice(state) and self._rules.actor(state) == self._seat


def _purposeful(ways: list[_Way], setback: float) -> list[_Way]:
    """Best first, those that get on, and those that are clearly better than any that does.

    If none gets on, those that lose least stand in for them. A pass needs no purpose.
    """
    most = max(way.gain for way in ways)
    onward = [way for way in ways if way.gain > -setback or way.gain == most or not way.moves]
    to_beat = max(way.chance for way in onward) + _CLEAR
    cunning = [way for way in ways if way.chance >= to_beat]
    return sorted(onward + cunning, key=lambda way: -way.worth)
