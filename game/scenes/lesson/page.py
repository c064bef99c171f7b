"""The table during a lesson: it tells each step, points at what to touch, and lingers on the effect."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from msgspec import structs
from pygame import Rect, Surface, Vector2

from game.board_files import classic_board
from game.engine.events import Event
from game.engine.match import Position
from game.engine.rules import GameState
from game.game_session import GameSession, Player, Setup
from game.i18n import _
from game.scenes.app import App
from game.scenes.game_page.card import TAP, CardContent
from game.scenes.lesson.dialogs import LessonEnd, learner_of
from game.scenes.lesson.hand import Aim, PointingHand, aim_at
from game.scenes.lesson.progress import Progress
from game.scenes.table import Table
from game.scenes.table.callout import Callout, Surroundings
from game.scenes.table.explainer import remember_explained
from game.scenes.table.table_speech import TableSpeech
from game.speech.sentences import sentences
from game.speech.voice import LETTERS_A_SECOND
from game.store.saved_games import SaveSlot
from game.turns.lesson import LEARNER, PARTNER, Lesson
from game.turns.lesson_controller import LessonController
from game.turns.phases import AwaitingThrow, Over, Phase
from game.ui.caption import Caption
from game.ui.intents import Command, Intent
from game.ui.offer import Spot
from game.ui.widgets import Button, Control, Widget

REMINDER_SECONDS = 14
_BREATH_SECONDS = 1.3
"""After the words about a step's effect, before the next step."""


def _lesson_setup(chosen: Setup) -> Setup:
    """The first person of the set-up learns, in their own name and colour, with a computer as partner."""
    learner = learner_of(chosen)
    other = next(it for it in chosen.players if it is not learner)
    players = structs.replace(learner, seat=LEARNER, kind="human"), Player(PARTNER, "easy", other.colour)
    return Setup(chosen.game, classic_board(chosen.game), players, {}, seed=0)


class _LessonSpeech(TableSpeech):
    """The script does the talking. A screen reader is still told every throw and move."""

    def phase_changed(
        self, before: Phase, phase: Phase, card: CardContent, explanation: str, *, has_hint: bool
    ) -> None:
        pass

    def come_back(self, card: CardContent) -> None:
        pass

    def show(self, event: Event, caption: Caption, *, is_hurried: bool) -> None:
        if self._voice.serves_screen_reader:
            super().show(event, caption, is_hurried=is_hurried)


class LessonTable(Table):
    TOOL_KEYS = ("leave", "mute", "previous", "again", "skip")
    turns: LessonController

    def __init__(self, app: App, chosen: Setup, lesson: Lesson, play: Callable[[], None]) -> None:
        """`play` begins the game that was set up."""
        self._chosen = chosen
        self._lesson = lesson
        self._play = play
        self._hand = PointingHand()
        self._is_step_done = False
        self._seconds_left = 0.0
        """Until the next step, once this one is done."""
        self._remind_at = math.inf
        """By the clock, since the few frames of a page that rests do not add up to the time that passes."""
        super().__init__(app, GameSession(_lesson_setup(chosen), Position(lesson[0].state)), keep=False)
        self.talk = _LessonSpeech(app.voice, self.session, self.view, app.clock)
        self.turns.on_wrong_answer = self._point_again

    def make_controller(self, slot: SaveSlot | None) -> LessonController:
        return LessonController(self.session, self, lambda: self.app.settings, self._lesson)

    # From step to step

    def show_position(self) -> None:
        self._is_step_done = self.turns.cue is None
        super().show_position()

    def _seat_to_open(self, position: Position[GameState]) -> int:
        """The card that shows a step's last throw stays open while its effect is told."""
        return self.animator.card.seat if self._is_step_done else super()._seat_to_open(position)

    def introduce_question(self) -> None:
        cue = self.turns.cue
        assert cue
        if cue.say:
            words = " ".join(_(it) for it in (cue.say, cue.tap) if it)
            self._call_out(cue.picture, words, cue.at)
        self._say(self._instruction)
        self._remind_at = self.clock() + REMINDER_SECONDS
        self._show_the_way()

    def phase_changed(self, before: Phase) -> None:
        super().phase_changed(before)
        if isinstance(self.turns.phase, Over):
            step = self.turns.step
            self.animator.stop_hurrying()
            self._call_out(step.then_picture, _(step.then), step.then_at)
            self._say(self.callouts.words)
            self._seconds_left = len(self.callouts.words) / LETTERS_A_SECOND + _BREATH_SECONDS
            remember_explained(self.app.preferences, *step.teaches)

    def update(self, seconds: float) -> None:
        self.dirty |= self._hand.is_moving
        self._hand.advance(seconds)
        self._seconds_left -= seconds
        if self.turns.question and self.clock() >= self._remind_at:
            self._remind_at = math.inf
            self._say(self._instruction)
            self._wave()
        super().update(seconds)

    @property
    def needs_frames(self) -> bool:
        return self._hand.is_moving or super().needs_frames

    @property
    def skips_frame_wait(self) -> bool:
        """Nobody thinks in a lesson, so there is never work to hurry."""
        return False

    def finish(self) -> None:
        """Called in each frame once a step is done. A tap cuts the lingering short."""
        if self._seconds_left <= 0 or self.animator.hurried:
            self._go_to(self.turns.index + 1)

    def _go_to(self, index: int) -> None:
        if index < len(self._lesson):
            self.animator.clear_card()
            self.turns.go_to(index)
        else:
            self.callouts.current = None
            self.app.pages.open(LessonEnd(self.app, self._chosen, partial(self._go_to, 0), self._play))

    def back(self) -> None:
        """A lesson has no pause, and is simply left."""
        self.app.pages.close()

    # Telling and pointing

    @property
    def _instruction(self) -> str:
        if self.app.voice.serves_screen_reader and (cue := self.turns.cue):
            # The focus goes where the hand points, and says what it would do.
            return sentences(cue.say and _(cue.say), _("Press Enter."))
        is_throw = isinstance(self.turns.phase, AwaitingThrow)
        return self.callouts.words or (_("Tap to throw") if is_throw else _("Tap where the hand points."))

    def _call_out(self, picture: str, words: str, square: int) -> None:
        route = tuple(map(self.view.spot_of, self.turns.step.keep_clear))
        self.callouts.current = Callout(Caption(picture, words), self.view.spot_of(square), route)

    def _say(self, words: str) -> None:
        voice = self.app.voice
        (voice.say_next if voice.serves_screen_reader else voice.say)(words)

    @property
    def wanted(self) -> Control | None:
        """What to touch next: the die, the move's target or button, or first the piece that makes it."""
        if not (self.turns.question and (cue := self.turns.cue)):
            return None
        keys = ("throw", cue.action, ("button", cue.action), *self._wanted_pieces)
        return next(filter(None, map(self.control, keys)), None)

    @property
    def _wanted_pieces(self) -> list[Spot]:
        options, cue = self.picker.offer.options if self.picker else (), self.turns.cue
        return [piece for it in options if cue and it.action == cue.action for piece in it.pieces]

    @property
    def aim(self) -> Aim | None:
        if not (wanted := self.wanted):
            return None
        card = self.open_card()
        at = card.die(len(card.dice) - 1)[0] if wanted.key == "throw" else Vector2(wanted.rect.center)
        return aim_at(self.screen, at, self.view.roster.facing(LEARNER), self.in_use())

    def _show_the_way(self) -> None:
        """For keys and pads the focus does what the hand does."""
        self.focus = self.wanted.key if self.wanted else None
        self._wave()

    def _wave(self) -> None:
        if not self.app.settings.reduced_motion:
            self._hand.wave()

    def _point_again(self) -> None:
        self.play("refuse")
        is_heard = self.app.voice.serves_screen_reader
        self.app.voice.say(self._instruction if is_heard else _("Tap where the hand points."))
        self._show_the_way()

    # The picture

    @property
    def card(self) -> CardContent:
        """Before a throw, the pointing hand takes the place of the card's own hand and words."""
        card = super().card
        if card.caption and card.caption.picture == TAP:
            return replace(card, caption=Caption(self.view.piece, ""))
        return card

    def tools(self) -> list[Widget]:
        leave, progress, _mute, previous, again, skip = self.layout.tools
        index, count = self.turns.index, len(self._lesson)

        def button(rect: Rect, key: str, step: int, icon: str, words: str) -> Button:
            action = partial(self._go_to, step)
            return Button(rect, key, action, f"icons/{icon}", enabled=0 <= step < count, spoken=words)

        return [
            Button(leave, "leave", self.back, "icons/close", spoken=_("Leave the lesson")),
            Progress(progress, index + 1, count),
            *(it for it in super().tools() if isinstance(it, Button) and it.key == "mute"),
            button(previous, "previous", index - 1, "back", _("One step back")),
            button(again, "again", index, "rematch", _("Once more")),
            button(skip, "skip", index + 1, "forward", _("One step on")),
        ]

    @property
    def reader(self) -> int:
        return LEARNER

    def surroundings(self, callout: Callout) -> Surroundings:
        around = super().surroundings(callout)
        hand = [aim.area(self.screen)] if (aim := self.aim) else []
        return replace(around, forbidden=[*around.forbidden, *hand])

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        if aim := self.aim:
            self._hand.draw(surface, self.screen, aim, self.view.roster.colours[LEARNER])

    # Input

    def on_act(self) -> None:
        """A step's words stay until it is done right."""

    def _select_piece(self, piece: Spot) -> None:
        if piece not in self._wanted_pieces:
            self._point_again()
            return
        super()._select_piece(piece)
        self.refresh()
        self._show_the_way()

    def touch_board(self, at: Vector2) -> None:
        if self.turns.question:
            self._point_again()

    def on_other(self, intent: Intent) -> None:
        if intent in (Command("back"), Command("pause")):
            self.back()
        else:
            super().on_other(intent)
