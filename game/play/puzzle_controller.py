"""Keeps a puzzle going: the solver picks from the given throws, and a hint is the next step of a solution."""

from collections.abc import Callable, Sequence

from game.computer.hints import Hint
from game.engine.actions import Action, Throw
from game.engine.events import Event, GameEnded
from game.engine.puzzles import SOLVER
from game.i18n import _
from game.play.session import GameSession
from game.play.turn_controller import BEFORE_A_THROW, Presenter, TurnController, TurnSettings
from game.play.turn_phases import Animating, AwaitingChoice, AwaitingThrow, Decided, Over
from game.puzzles.finder import Proved
from game.puzzles.solver import Line, Throws, left_after, options


class PuzzleController(TurnController):
    """A try is `Over` when it has met the goal or cannot go on."""

    def __init__(
        self, session: GameSession, presenter: Presenter, settings: Callable[[], TurnSettings], proved: Proved
    ) -> None:
        super().__init__(session, presenter, settings)
        self.proved = proved
        self.had_hint = False
        self._has_one_throw = len(proved.puzzle.throws) == 1

    @property
    def line(self) -> Line:
        return tuple(step.action for step in self.session.match.steps)

    @property
    def has_chosen(self) -> bool:
        """Whether the solver has done anything in this try. An only throw is made for them."""
        return len(self.line) > self._has_one_throw

    @property
    def left(self) -> Throws:
        left = self.proved.puzzle.throws
        for action in self.line:
            left = left_after(action, left)
        return left

    @property
    def last_events(self) -> Sequence[Event]:
        return self.session.match.steps[-1].events if self.line else ()

    @property
    def is_solved(self) -> bool:
        return self.line in self.proved.solutions

    @property
    def is_done(self) -> bool:
        """Whether it is solved, and that has been shown."""
        return isinstance(self.phase, Over) and self.is_solved

    @property
    def is_waiting(self) -> bool:
        return self.is_done or super().is_waiting

    @property
    def is_working(self) -> bool:
        """Nobody thinks in a puzzle, so there is never work to hurry."""
        return False

    def go_back(self, length: int = 0) -> None:
        """Keep only that many actions of this try."""
        self.session.match.rewind(length)
        self._restart_at_new_position()

    @property
    def can_hint(self) -> bool:
        return self.question is not None

    def ask_for_hint(self) -> None:
        """If the try can no longer succeed, it first goes back to where it went wrong."""
        line, self.had_hint = self.line, True
        length, solution = next(
            (length, it)
            for length in reversed(range(len(line) + 1))
            for it in self.proved.solutions
            if it[:length] == line[:length]
        )
        if length < len(line):
            self.go_back(length)
        action = solution[length]
        if isinstance(action, Throw):
            self._enter(AwaitingThrow(len(action.faces), is_given=True, hinted=action))
        else:
            self._enter(AwaitingChoice(Hint(action, _("Try this."))))

    def _apply(self, action: Action) -> None:
        events = self.session.apply(action)
        if self.is_solved:
            self.on_win()
            if not self.session.match.winners:
                events += (GameEnded(SOLVER, (SOLVER,)),)  # It is celebrated as a win is.
        self._presenter.animate(events)
        self._enter(Animating())

    def _ask_or_act(self) -> None:
        match = self.session.match
        if self.is_solved or not (
            open_ways := options(match.rules, match.state, self.last_events, self.left)
        ):
            self._enter(Over())
        elif not match.dice:
            super()._ask_or_act()
        elif self._has_one_throw:
            self._decide(Decided(open_ways[0]), BEFORE_A_THROW)
        else:  # Even the last one waits for a tap, so that a child sees which die made which move.
            self._enter(AwaitingThrow(match.dice, is_given=True))
