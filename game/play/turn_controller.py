"""Keeps a game going: it asks people, lets computers think, takes forced actions and saves each one."""

from collections.abc import Callable, Generator, Sequence
from typing import Protocol

from game.computer.hints import Hint, find_hint
from game.computer.players import Thought, think_in_match
from game.computer.slices import SLICE_SECONDS, run_slice
from game.engine.actions import PASS, THROW, Action, Throw
from game.engine.events import Event
from game.play.owl_offers import OwlOffers
from game.play.pace import PACE, Speed
from game.play.players import Player
from game.play.session import GameSession
from game.play.turn_phases import (
    Animating,
    AwaitingChoice,
    AwaitingThrow,
    Decided,
    Over,
    Phase,
    Question,
    Thinking,
)

# Pauses in seconds, so that people can follow the actions that they do not take themselves.
BEFORE_A_THROW, BEFORE_A_CHOICE, BEFORE_AN_ONLY_MOVE = 0.3, 0.7, 0.1


class Presenter(Protocol):
    """Whatever shows the game."""

    @property
    def is_animating(self) -> bool: ...

    def animate(self, events: Sequence[Event]) -> None:
        """Begin to show what an action led to."""

    def advance(self, seconds: float) -> None:
        """Let the animation run on."""

    def show_position(self) -> None:
        """Put everything where the match has it now."""

    def phase_changed(self, before: Phase) -> None: ...


class TurnSettings(Protocol):
    @property
    def speed(self) -> Speed: ...

    @property
    def auto_move(self) -> bool: ...


class SaveSlot(Protocol):
    """Where the game is saved."""

    has_file: bool

    def save(self, session: GameSession) -> None: ...

    def has_no_write_pending(self, *, within: float) -> bool: ...


class TurnController:
    def __init__(
        self,
        session: GameSession,
        presenter: Presenter,
        settings: Callable[[], TurnSettings],
        slot: SaveSlot | None = None,
    ) -> None:
        self.session = session
        self.slot = slot
        self.owl = OwlOffers(session)
        self.phase: Phase = Animating()
        self.on_win: Callable[[], None] = lambda: None
        """Called as soon as the winning action is taken, before it is shown."""
        self._presenter = presenter
        self._settings = settings
        self._pause = self._waited = 0.0
        self._thought: Thought | None = None
        self._hint_search: Generator[None, None, Hint] | None = None

    def start(self) -> None:
        """A new game begins with its set-up, and a resumed one with its next question."""
        match = self.session.match
        self._presenter.animate(() if match.steps else match.set_up_events)

    @property
    def question(self) -> Question | None:
        return self.phase if isinstance(self.phase, Question) else None

    @property
    def is_waiting(self) -> bool:
        """Whether nothing will happen until somebody acts."""
        return self.question is not None and not self._hint_search

    @property
    def is_working(self) -> bool:
        """Whether it waits neither for a person nor for time to pass."""
        return not (self.question or self._presenter.is_animating or self._waited < self._pause)

    def update(self, seconds: float) -> None:
        """Let one frame's time pass."""
        match self.phase:
            case Animating():
                self._presenter.advance(seconds)
                if self.owl.work() and not self._presenter.is_animating:
                    self._begin_step()
            case Thinking() if self._thought and (action := run_slice(self._thought)):
                has_choice = len(self.session.match.legal_actions) > 1
                self._decide(
                    Decided(action, self.phase), BEFORE_A_CHOICE if has_choice else BEFORE_AN_ONLY_MOVE
                )
            case Decided(action):
                self._waited += seconds
                if self._waited >= self._pause and (
                    not self.slot or self.slot.has_no_write_pending(within=SLICE_SECONDS)
                ):
                    self._apply(action)
            case AwaitingChoice(_, offered) if self._hint_search and (hint := run_slice(self._hint_search)):
                self._enter(AwaitingChoice(hint, offered))

    # What people do

    def answer(self, action: Action) -> None:
        """A person's throw or choice. It is ignored if nobody is being asked."""
        if question := self.question:
            self._enter(Decided(action, question))

    def enter_face(self, face: int) -> None:
        """One of the real dice shows this face."""
        if isinstance(phase := self.phase, AwaitingThrow):
            typed = (*phase.typed, face)
            self._enter(AwaitingThrow(phase.dice, typed))
            if len(typed) == phase.dice:
                self.answer(Throw(typed))

    @property
    def can_hint(self) -> bool:
        match = self.session.match
        return isinstance(self.phase, AwaitingChoice) and not match.rules.is_secret(match.state)

    def ask_for_hint(self) -> None:
        """The hint is worked out over the next frames. It then appears as `AwaitingChoice.hint`."""
        if self.can_hint and self.owl.is_helping:
            self._hint_search = self.owl.find_hint()
        elif self.can_hint:
            setup = self.session.setup
            self._hint_search = find_hint(setup.game, setup.rules, self.session.match.state)

    def withdraw_hint(self) -> None:
        """Ask the same question again without its hint, whose words may be in another language."""
        if isinstance(self.phase, AwaitingChoice):
            self._enter(AwaitingChoice(offered=self.phase.offered))

    def switch_all_moves(self) -> None:
        self.owl.switch_all_moves()
        self._choose_afresh()

    def follow_help(self) -> None:
        """Somebody's level of help has changed."""
        if self.slot and self.slot.has_file:
            self.save()
        self._choose_afresh()

    def _choose_afresh(self) -> None:
        if isinstance(self.phase, AwaitingChoice):
            self._enter(Animating())

    @property
    def can_undo(self) -> bool:
        has_typed = isinstance(self.phase, AwaitingThrow) and bool(self.phase.typed)
        return not self.session.match.winners and (has_typed or self.session.can_undo)

    def undo(self) -> None:
        if isinstance(self.phase, AwaitingThrow) and self.phase.typed:
            self._enter(AwaitingThrow(self.phase.dice))
        else:
            self.session.undo()
            self._restart_at_new_position()

    def redo(self) -> None:
        self.session.redo()
        self._restart_at_new_position()

    def hand_over(self, player: Player) -> None:
        """Whatever the seat's last player was asked or was thinking about is dropped."""
        self.session.hand_over(player)
        if self.slot and self.slot.has_file:
            self.save()
        self._enter(Animating())
        self._begin_step()

    def give_up(self) -> None:
        self.session.given_up = True
        if self.slot and self.slot.has_file:
            self.save()

    def save(self) -> None:
        if self.slot:
            self.slot.save(self.session)

    # From phase to phase

    def _enter(self, phase: Phase) -> None:
        before, self.phase = self.phase, phase
        self._pause = self._waited = 0.0
        self._thought = self._hint_search = None
        self._presenter.phase_changed(before)

    def _decide(self, phase: Decided, pause: float) -> None:
        self._enter(phase)
        self._pause = pause * PACE[self._settings().speed]

    def _apply(self, action: Action) -> None:
        events = self.session.apply(action)
        self.save()
        if self.session.match.winners:
            self.on_win()  # After a kill between the two, the result comes back from the save.
        self._presenter.animate(events)
        self._enter(Animating())

    def _restart_at_new_position(self) -> None:
        self.save()
        self._enter(Animating())
        self._begin_step()

    def _begin_step(self) -> None:
        """Everything has been shown. Find out what comes next."""
        self._presenter.show_position()
        self._ask_or_act()

    @property
    def _goes_on_throwing(self) -> bool:
        """One tap is enough for all tries for a 6, and for the whole opening throw."""
        setup, match = self.session.setup, self.session.match
        if setup.real_dice or not match.steps:
            return False
        if match.position.opening:
            return any(step.seat in setup.people for step in match.steps)
        return any(event.leads_to_retry for event in match.steps[-1].events)

    def _ask_or_act(self) -> None:
        setup, match = self.session.setup, self.session.match
        legal, is_person = match.legal_actions, match.actor in setup.people
        if not legal:
            self._enter(Over())
        elif list(legal) == [PASS]:
            self._enter(Decided(PASS))
        elif match.dice and is_person and not self._goes_on_throwing:
            self._enter(AwaitingThrow(match.dice))
        elif match.dice:
            self._decide(Decided(THROW), BEFORE_A_THROW)
        elif not is_person:
            self._enter(Thinking())
            self._thought = think_in_match(
                setup.game, match, setup.player(match.actor).kind, len(match.steps)
            )
        elif len(legal) == 1 and self._settings().auto_move:
            self._decide(Decided(legal[0]), BEFORE_AN_ONLY_MOVE)
        elif self.owl.work():  # Otherwise the phase stays `Animating` for a few more frames.
            self._enter(AwaitingChoice(offered=self.owl.offered))
