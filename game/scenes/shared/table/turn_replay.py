"""Plays a player's last turn again on the table, and leaves the game as it is."""

from collections.abc import Callable

from game.engine.match import Match, Step
from game.engine.rules import GameState
from game.scenes.shared.table.last_turns import last_turn
from game.scenes.shared.table.tabletop import Tabletop


class TurnReplay:
    def __init__(
        self, tabletop: Tabletop, on_step: Callable[[Step[GameState]], None], on_end: Callable[[], None]
    ) -> None:
        """`on_end` must put the game's own position back on the table."""
        self.busy = False
        self._tabletop, self._on_step, self._on_end = tabletop, on_step, on_end
        self._steps: list[Step[GameState]] = []
        self._indexes = iter(range(0))

    def start(self, match: Match[GameState], seat: int) -> None:
        self._steps, self._indexes = match.steps, iter(last_turn(match.steps, seat))
        self.busy = self._tabletop.animator.is_repeating = True
        self._tabletop.prompt = None
        self._tabletop.animator.clear_card()
        self._next()

    def advance(self, seconds: float) -> None:
        self._tabletop.animator.advance(seconds)
        if not self._tabletop.animator.busy:
            self._next()

    def stop(self) -> None:
        self.busy = self._tabletop.animator.is_repeating = False
        self._tabletop.animator.clear_card()
        self._on_end()

    def _next(self) -> None:
        if (index := next(self._indexes, None)) is None:
            self.stop()
            return
        step = self._steps[index]
        self._tabletop.show(step.before, self._steps[:index])
        self._on_step(step)
        self._tabletop.animator.animate(step.events)
