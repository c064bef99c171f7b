"""Keeps a lesson going: only the script's actions are taken, and no die or computer has a say."""

from collections.abc import Callable

from game.engine.actions import PASS, THROW, Action, Throw
from game.engine.match import Match, Position
from game.play.lesson_script import LEARNER, Cue, Lesson, LessonStep
from game.play.session import GameSession
from game.play.turn_controller import BEFORE_A_CHOICE, BEFORE_A_THROW, Presenter, TurnController, TurnSettings
from game.play.turn_phases import AwaitingChoice, AwaitingThrow, Decided, Over


class LessonController(TurnController):
    """Each step is a little match of its own, which is `Over` when its cues are used up."""

    def __init__(
        self, session: GameSession, presenter: Presenter, settings: Callable[[], TurnSettings], lesson: Lesson
    ) -> None:
        super().__init__(session, presenter, settings)
        self.lesson = lesson
        self.index = 0
        self.on_wrong_answer: Callable[[], None] = lambda: None

    @property
    def step(self) -> LessonStep:
        return self.lesson[self.index]

    @property
    def cue(self) -> Cue | None:
        """What is to be done next."""
        done = len(self.session.match.steps)
        return self.step.cues[done] if done < len(self.step.cues) else None

    @property
    def is_working(self) -> bool:
        """Nobody thinks in a lesson, so there is never work to hurry."""
        return False

    def go_to(self, index: int) -> None:
        """Begin this step afresh."""
        self.index, setup = index, self.session.setup
        self.session.match = Match(setup.rules, setup.seed, Position(self.step.state))
        self._restart_at_new_position()

    def answer(self, action: Action) -> None:
        if not self.question or not (cue := self.cue):
            return
        if action == (THROW if isinstance(cue.action, Throw) else cue.action):
            super().answer(cue.action)
        else:
            self.on_wrong_answer()

    def _ask_or_act(self) -> None:
        match = self.session.match
        if not (cue := self.cue):
            self._enter(Over())
        elif cue.by_itself or match.actor != LEARNER or list(match.legal_actions) == [PASS]:
            self._decide(Decided(cue.action), BEFORE_A_THROW if match.dice else BEFORE_A_CHOICE)
        else:
            self._enter(AwaitingThrow(match.dice) if match.dice else AwaitingChoice())
