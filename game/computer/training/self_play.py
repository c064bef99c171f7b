"""Plays the games that a model learns from, by the same rules as the window."""

import random
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from game.computer import evaluation
from game.computer.search import throws_of
from game.computer.training.model import Model, PartCache
from game.definition import Game
from game.engine.actions import FACES, Throw
from game.engine.chance import Lots
from game.engine.rules import GameState, Rules

LONGEST_GAME = 400  # In throws.
CLOSE_CALL = 0.7  # In units of gain. To save time, only choices this close get the rule of thumb.

Score = Callable[[GameState, int], int]


class PlayStyle(NamedTuple):
    """How a game is played."""

    gain_weight: float
    """The weight of the rule of thumb beside the model's opinion."""
    exploration: float
    """The share of choices that are made at random."""
    careless_aim: Score | None
    """All that the learner's rivals care about. None if they use the model too."""


class Experience(NamedTuple):
    """Positions in the order of play, as one seat of each game met them."""

    rows: np.ndarray
    is_mirrored: np.ndarray
    """Where the rows show the rival's view."""
    luck: np.ndarray
    """How much better the next position seemed than the seat could expect."""
    results: np.ndarray
    """The seat's share of the win at the last position of a game, and NaN elsewhere."""


def joined(experiences: Iterable[Experience]) -> Experience:
    return Experience(*map(np.concatenate, zip(*experiences, strict=True)))


class SelfPlay:
    def __init__(self, game: Game, rules: Rules[GameState], model: Model, rng: random.Random) -> None:
        self.parts = PartCache(model)
        self._rules, self._rng = rules, rng
        strategy = game.strategy()
        assert strategy.encoder
        self._encoder = strategy.encoder(rules)(rules, self.parts.embed)
        self._candidates = evaluation.candidates(game, rules)
        self._gain = evaluation.gain_of(game)
        # Weighing all throws shows how lucky the real one was, but is too slow where a throw offers much.
        self._weighs_throws = strategy.throws_ahead > 0

    def play(self, style: PlayStyle, width: int) -> list[Experience]:
        """Play one game, and return it as each learning seat saw it."""
        rules, rng = self._rules, self._rng
        state = rules.begin(rules.set_up(Lots(rng.getrandbits(32)))[0], rng.choice(rules.seats))
        learner, states, lucks = rng.choice(rules.seats), list[GameState](), list[float]()
        while not rules.winners(state) and len(states) < LONGEST_GAME:
            states.append(state)
            if style.careless_aim is None or rules.actor(state) == learner:
                state, luck = self._step(state, learner, style)
            else:
                state, luck = self._careless_step(state, style.careless_aim), 0.0
            lucks.append(luck)
        views = {learner: np.array(lucks)}
        if style.careless_aim is None and len(rules.seats) == 2 and not self._encoder.is_mirrored:
            views[rules.next_seat[learner]] = -views[learner]
        return [self._record(states, state, seat, luck, width) for seat, luck in views.items()]

    def _record(
        self, states: list[GameState], end: GameState, seat: int, luck: np.ndarray, width: int
    ) -> Experience:
        viewers, results = self._viewers(states, seat), np.full(len(states), np.nan)
        results[-1] = evaluation.share(self._rules.winners(end) or self._rules.seats, seat)
        positions = [contests[0] for contests in map(self._encoder.contests, states, viewers)]
        return Experience(self.parts.rows(positions, width), np.array(viewers) != seat, luck, results)

    def _step(self, state: GameState, learner: int, style: PlayStyle) -> tuple[GameState, float]:
        """Throw and choose. Returns the next position and the learner's luck."""
        seat = self._rules.actor(state)
        offers = [self._ends(thrown, seat) for thrown in self._throws(state, self._weighs_throws)]
        ends = [end for offer in offers for end in offer]
        chances, spans, start = self._chances(ends, seat), [], 0
        for offer in offers:
            spans.append(range(start, start := start + len(offer)))
        picks = [self._pick(span, ends, chances, seat, style.gain_weight) for span in spans]
        real = self._rng.randrange(len(offers))
        picks.append(self._rng.choice(spans[real]) if self._rng.random() < style.exploration else picks[real])
        if seat == learner:
            *possible, played = [chances[it] for it in picks]
        elif self._encoder.is_mirrored:
            *possible, played = [1 - chances[it] for it in picks]
        else:
            *possible, played = self._chances([ends[it] for it in picks], learner)
        return ends[picks[-1]], played - sum(possible) / len(possible)

    def _careless_step(self, state: GameState, score: Score) -> GameState:
        """Score if the throw allows it, and otherwise do anything."""
        rules, seat = self._rules, self._rules.actor(state)
        (state,) = self._throws(state, every=False)
        if scored := [end for end in self._ends(state, seat) if score(end, seat) > score(state, seat)]:
            return self._rng.choice(scored)
        while self._has_choice(state, seat):
            state = rules.apply(state, self._rng.choice(self._candidates(state)))[0]
        return state

    def _pick(
        self, span: range, ends: list[GameState], chances: list[float], seat: int, gain_weight: float
    ) -> int:
        if len(span) == 1:
            return span.start
        good_enough = max(chances[span.start : span.stop]) - CLOSE_CALL * gain_weight
        if len(close := [it for it in span if chances[it] >= good_enough]) == 1:
            return close[0]
        return max(close, key=lambda it: chances[it] + gain_weight * self._gain(self._rules, ends[it], seat))

    def _throws(self, state: GameState, every: bool) -> list[GameState]:
        """The states after equally likely throws: every face of a single die, or one throw at random."""
        rules = self._rules
        if not (dice := rules.dice(state)):
            return [state]
        if every and dice == 1:
            return [rules.apply(state, throw)[0] for throw, _ in throws_of(dice)]
        return [rules.apply(state, Throw(tuple(self._rng.choices(FACES, k=dice))))[0]]

    def _ends(self, thrown: GameState, seat: int) -> list[GameState]:
        """The states in which the seat's choices can end."""
        rules, ends, unfinished = self._rules, dict[GameState, None](), [thrown]
        for state in unfinished:
            if self._has_choice(state, seat):
                for action in self._candidates(state):
                    unfinished.append(rules.apply(state, action)[0])
            else:
                ends[state] = None
        return list(ends)

    def _has_choice(self, state: GameState, seat: int) -> bool:
        rules = self._rules
        return rules.actor(state) == seat and not (rules.dice(state) or rules.winners(state))

    def _chances(self, states: list[GameState], seat: int) -> list[float]:
        rules, viewers = self._rules, self._viewers(states, seat)
        opinions = self.parts.chances(
            [contests[0] for contests in map(self._encoder.contests, states, viewers)]
        )
        return [
            evaluation.share(winners, seat) if winners else opinion if viewer == seat else 1 - opinion
            for winners, viewer, opinion in zip(map(rules.winners, states), viewers, opinions, strict=True)
        ]

    def _viewers(self, states: list[GameState], seat: int) -> list[int]:
        return list(map(self._rules.actor, states)) if self._encoder.is_mirrored else [seat] * len(states)
