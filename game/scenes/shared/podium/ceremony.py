"""The order and the timing of what happens on the podium."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.ui.board.beat import Beat

_COUNT_SECONDS = 0.32
_LONGEST_COUNT = 2.0


@dataclass
class Ceremony:
    """How far each part has come, from 0 to 1."""

    found: float = 0
    """The winnings appear on the board."""
    stage: float = 0
    counted: float = 0
    """How many winnings of each player have dropped onto the plaque. This one goes beyond 1."""
    risen: float = 0
    crowned: float = 0
    cheered: float = 0

    def beats(self, rounds: int) -> Iterator[Beat]:
        """`rounds` is the most winnings that any player has."""
        if rounds:
            yield Beat(1.6, partial(setattr, self, "found"), "bonus")
        yield Beat(0.7 if rounds else 0.45, partial(setattr, self, "stage"))
        for done in range(rounds):
            yield Beat(min(_COUNT_SECONDS, _LONGEST_COUNT / rounds), partial(self._count, done))
            yield Beat(0, sound="score")
        yield from self.honours()

    def honours(self) -> Iterator[Beat]:
        """What follows the counting."""
        yield Beat(0.7, partial(setattr, self, "risen"), "spring")
        yield Beat(0.4, partial(setattr, self, "crowned"))
        yield Beat(1.9, partial(setattr, self, "cheered"), "glad")

    def step_risen(self, place: int) -> float:
        return self.risen

    def medal_given(self, place: int) -> float:
        return self.crowned

    def _count(self, done: int, progress: float) -> None:
        self.counted = done + progress
