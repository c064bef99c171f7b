"""Passes what happens at the table on to the narrator or, with a screen reader, to the announcer."""

from collections.abc import Callable, Hashable

from game.engine.events import Event
from game.engine.match import Step
from game.engine.rules import GameState
from game.i18n import _
from game.play.announcer import Announcer, for_keys
from game.play.narrator import Asked, Narrator
from game.play.session import GameSession
from game.play.turn_phases import AwaitingChoice, AwaitingThrow, Phase, Question
from game.scenes.shared.table.open_card import CardContent
from game.speech.sentences import sentences
from game.speech.voice import Voice
from game.ui.board.caption import Caption
from game.ui.board.offer import Selection
from game.ui.board.view import GameView
from game.ui.widgets import Control


class TableSpeech:
    def __init__(
        self, voice: Voice, session: GameSession, view: GameView, clock: Callable[[], float]
    ) -> None:
        self.announcer = Announcer(voice, session, view.roster.names)
        self.narrator = Narrator(voice, session, view.roster.names, clock)
        self._voice = voice
        self._session = session
        self._view = view

    @property
    def _is_silent(self) -> bool:
        """Computers that play by themselves, as in the kiosk's show, are not commented on."""
        return not self._session.setup.people

    def phase_changed(
        self, before: Phase, phase: Phase, card: CardContent, explanation: str, *, has_hint: bool
    ) -> None:
        if isinstance(phase, AwaitingChoice) and phase.hint:
            self.narrator.hinted()
            self._voice.say(
                sentences(_("The owl would do this.") if phase.offered else None, phase.hint.reason)
            )
        elif isinstance(phase, AwaitingThrow) and phase.typed:
            if self._voice.serves_screen_reader and len(phase.typed) < phase.dice:
                self.announcer.typed(phase.typed)
        elif isinstance(before, Question) and not isinstance(phase, Question):
            self.narrator.answered()
        elif isinstance(phase, Question) and type(phase) is not type(before) and card.caption:
            # The opening throw needs no particular face, although the card pictures the best one.
            needed = card.need.faces if card.need and not self._session.match.position.opening else ()
            asked = Asked(card.seat, card.caption.text, needed, has_hint, explanation)
            (self.announcer if self._voice.serves_screen_reader else self.narrator).ask(asked)

    def come_back(self, card: CardContent) -> None:
        """Another page has covered this open question, so people are told again whose it is."""
        self.narrator.wait_afresh()
        question = for_keys(card.caption.text) if card.caption and self._voice.serves_screen_reader else None
        self._voice.say_next(sentences(self._view.roster.names[card.seat], question))

    def about_to_jump(self, words: str) -> None:
        """An undo or a redo has no events, so a screen reader would not learn of it otherwise."""
        if self._voice.serves_screen_reader:
            self._voice.say(words)

    def jumped(self, card: CardContent) -> None:
        if self._voice.serves_screen_reader:
            self.announcer.jumped(card.dice)

    def acted(self) -> None:
        steps = self._session.match.steps
        if steps and self._voice.serves_screen_reader and not self._is_silent:
            self.announcer.acted(steps[-1])

    def repeated(self, step: Step[GameState]) -> None:
        """An earlier action is about to be shown again."""
        if self._voice.serves_screen_reader:
            self.announcer.acted(step)

    def show(self, event: Event, caption: Caption, *, is_hurried: bool) -> None:
        if self._is_silent:
            return
        if self._voice.serves_screen_reader:
            self.announcer.show(event, caption)
        elif not is_hurried:
            self.narrator.show(event, caption, remark=self._view.remark_on(event))

    def name_controls(self, controls: list[Control], selection: Selection) -> None:
        """Let each choice say what it would do. Only a screen reader asks."""
        if not self._voice.serves_screen_reader:
            return
        words: dict[Hashable, str] = {
            spot: self.announcer.piece(it.action) for spot, it in selection.pieces.items()
        }
        for option in selection.offer.options:
            choice = self.announcer.choice(option.action, option.button.text if option.button else None)
            words[option.action] = words["button", option.action] = choice
        for control in controls:
            control.spoken = words[control.key]

    def describe_position(self, dice: tuple[int, ...]) -> None:
        state = self._session.match.state
        standings = {seat: self._view.standing(state, seat).text for seat in self._session.setup.rules.seats}
        self._voice.say(self.announcer.position(standings, dice))
