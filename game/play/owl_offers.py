"""Works out between frames which moves a person with help is offered."""

from collections.abc import Generator

from game.computer.hints import Hint, reason_for
from game.computer.owl import good_actions
from game.computer.slices import Job
from game.engine.actions import Action
from game.play.session import GameSession


class OwlOffers:
    def __init__(self, session: GameSession) -> None:
        self._session = session
        self._job: Job[tuple[Action, ...]] | None = None
        self._job_is_for: object = None
        self._turn_with_all_moves: int | None = None

    @property
    def is_helping(self) -> bool:
        """Whether the next action is a choice by somebody who has help."""
        match = self._session.match
        return len(match.legal_actions) > 1 and self._session.setup.help_at(match.actor) != "none"

    def work(self) -> bool:
        """Do one frame's share. Returns whether the next question can be asked."""
        if not self.is_helping:
            return True
        setup, match = self._session.setup, self._session.match
        level = setup.help_at(match.actor)
        if not self._job or self._job_is_for != (match.position, level):
            self._job, self._job_is_for = Job(good_actions(setup.game, match, level)), (match.position, level)
        return self._job.work()

    @property
    def _good(self) -> tuple[Action, ...]:
        assert self._job and self._job.result
        return self._job.result

    @property
    def has_left_some_out(self) -> bool:
        return self.is_helping and len(self._good) < len(self._session.match.legal_actions)

    @property
    def offered(self) -> tuple[Action, ...] | None:
        """None stands for all legal actions."""
        return self._good if self.has_left_some_out and not self.shows_all else None

    @property
    def shows_all(self) -> bool:
        return self._turn_with_all_moves == self._session.match.position.turns

    def switch_all_moves(self) -> None:
        """It lasts for the rest of this turn at most."""
        self._turn_with_all_moves = None if self.shows_all else self._session.match.position.turns

    def find_hint(self) -> Generator[None, None, Hint]:
        """The best of the good moves, so that the hint never points outside the offer."""
        setup, best = self._session.setup, self._good[0]
        yield
        return Hint(best, reason_for(setup.game, setup.rules, self._session.match.state, best))
