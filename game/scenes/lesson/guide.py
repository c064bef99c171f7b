"""Hosts a lesson at the table: it tells each step, points at what to touch, and lingers on the effect."""

import math
from functools import partial

from pygame import Rect, Surface, Vector2

from game.engine.events import Event
from game.i18n import _
from game.play.lesson_controller import LessonController
from game.play.lesson_script import LEARNER, Lesson
from game.play.session import GameSession
from game.play.turn_phases import AwaitingThrow, Over, Phase
from game.scenes.lesson.dialogs import LessonEnd
from game.scenes.lesson.hand import Aim, PointingHand, aim_at
from game.scenes.lesson.progress import Progress
from game.scenes.shared.new_visitor import NEW_VISITOR, new_visitor_button
from game.scenes.shared.table.buttons import ToolButton, mute_icon
from game.scenes.shared.table.callout import Callout
from game.scenes.shared.table.host import Host
from game.scenes.shared.table.open_card import CardContent
from game.scenes.shared.table.page import Table
from game.scenes.shared.table.rule_explainer import remember_explained
from game.scenes.shared.table.speech import TableSpeech
from game.speech.sentences import sentences
from game.ui.board.caption import Caption
from game.ui.board.offer import Spot
from game.ui.input.intents import Command, Intent
from game.ui.widgets import Button, Control, Widget

REMINDER_SECONDS = 14
_BREATH_SECONDS = 1.3
"""After the words about a step's effect, before the next step."""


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


class LessonGuide(Host):
    tool_keys = ("leave", "mute", NEW_VISITOR, "previous", "again", "skip")
    turns: LessonController

    def __init__(self, chosen: GameSession, lesson: Lesson, table: Table) -> None:
        """`chosen` is the game that was set up, to which the lesson leads on."""
        self.turns = LessonController(table.session, table, lambda: table.app.settings, lesson)
        self.turns.on_wrong_answer = self._point_again
        self._table, self._app, self._chosen = table, table.app, chosen
        table.tabletop.tool_count = 6
        self._hand = PointingHand()
        self._seconds_left = 0.0
        """Until the next step, once this one is done."""
        self._remind_at = math.inf
        """By the clock, since the few frames of a page that rests do not add up to the time that passes."""
        table.talk = _LessonSpeech(table.app.voice, table.session, table.view, table.clock)

    # From step to step

    @property
    def keeps_card_open(self) -> bool:
        """The card that shows a step's last throw stays open while its effect is told."""
        return self.turns.cue is None

    def introduce_question(self) -> None:
        cue = self.turns.cue
        assert cue
        if (picker := self._table.choices.picker) and picker.picked in self._wanted_pieces:
            picker.select_piece(picker.picked)  # A learner has the steps counted out at once.
        if cue.say:
            words = " ".join(_(it) for it in (cue.say, cue.tap) if it)
            self._call_out(cue.picture, words, cue.at)
        self._app.voice.say_next(self._instruction)
        self._remind_at = self._app.clock() + REMINDER_SECONDS
        self._show_the_way()

    def phase_changed(self) -> None:
        if isinstance(self.turns.phase, Over):
            step, words = self.turns.step, _(self.turns.step.then)
            self._table.tabletop.animator.stop_hurrying()
            self._call_out(step.then_picture, words, step.then_at)
            self._app.voice.say_next(words)
            self._seconds_left = self._app.voice.seconds_for(words) + _BREATH_SECONDS
            remember_explained(self._app.preferences, *step.teaches)

    @property
    def is_moving(self) -> bool:
        return self._hand.is_moving

    def update(self, seconds: float) -> None:
        self._hand.advance(seconds)
        self._seconds_left -= seconds
        if self.turns.question and self._app.clock() >= self._remind_at:
            self._remind_at = math.inf
            self._app.voice.say_next(self._instruction)
            self._wave()

    def finish(self) -> None:
        """A step is done. A tap cuts the lingering short."""
        if self._seconds_left <= 0 or self._table.tabletop.animator.hurried:
            self._go_to(self.turns.index + 1)

    def _go_to(self, index: int) -> None:
        if index < len(self.turns.lesson):
            self._table.tabletop.animator.clear_card()
            self.turns.go_to(index)
        else:
            self._table.callouts.current = None
            self._app.pages.open(LessonEnd(self._app, self._chosen, partial(self._go_to, 0)))

    # Telling and pointing

    @property
    def _instruction(self) -> str:
        if self._app.voice.serves_screen_reader and (cue := self.turns.cue):
            # The focus goes where the hand points, and says what it would do.
            return sentences(cue.say and _(cue.say), _("Press Enter."))
        is_throw = isinstance(self.turns.phase, AwaitingThrow)
        return self._table.callouts.words or (
            _("Tap to throw") if is_throw else _("Tap where the hand points.")
        )

    def _call_out(self, picture: str, words: str, square: int) -> None:
        spot_of = self._table.view.spot_of
        route = tuple(map(spot_of, self.turns.step.keep_clear))
        self._table.callouts.current = Callout(Caption(picture, words), spot_of(square), route, LEARNER)

    @property
    def wanted(self) -> Control | None:
        """What to touch next: the die, the move's target or button, or first the piece that makes it."""
        if not (self.turns.question and (cue := self.turns.cue)):
            return None
        keys = ("throw", cue.action, ("button", cue.action), *self._wanted_pieces)
        return next(filter(None, map(self._table.control, keys)), None)

    @property
    def _wanted_pieces(self) -> list[Spot]:
        picker, cue = self._table.choices.picker, self.turns.cue
        options = picker.offer.options if picker else ()
        return [piece for it in options if cue and it.action == cue.action for piece in it.pieces]

    @property
    def aim(self) -> Aim | None:
        if not (wanted := self.wanted):
            return None
        table = self._table
        card = table.tabletop.open_card()
        at = card.die(len(card.dice) - 1)[0] if wanted.key == "throw" else Vector2(wanted.rect.center)
        in_use = [*table.choices.in_use(), card.facing.place(card.words)]
        return aim_at(table.screen, at, table.view.roster.facing(LEARNER), in_use)

    def _show_the_way(self) -> None:
        """For keys and pads the focus does what the hand does."""
        self._table.focus = self.wanted.key if self.wanted else None
        self._wave()

    def _wave(self) -> None:
        if not self._app.settings.reduced_motion:
            self._hand.wave()

    def _point_again(self) -> None:
        self._table.play("refuse")
        is_heard = self._app.voice.serves_screen_reader
        self._app.voice.say(self._instruction if is_heard else _("Tap where the hand points."))
        self._show_the_way()

    # The picture

    def widgets(self) -> list[Widget]:
        leave, progress, mute, previous, again, skip = self._table.tabletop.layout.tools
        app, index, count = self._app, self.turns.index, len(self.turns.lesson)

        def button(rect: Rect, key: str, step: int, icon: str, words: str) -> Button:
            action = partial(self._go_to, step)
            return ToolButton(rect, key, action, f"icons/{icon}", enabled=0 <= step < count, spoken=words)

        return [
            ToolButton(leave, "leave", self._app.pages.close, "icons/close", spoken=_("Leave the lesson")),
            Progress(progress, index + 1, count),
            new_visitor_button(app, mute, in_a_game=True)
            if app.permissions.has_visitors
            else ToolButton(mute, "mute", app.preferences.switch_sound, mute_icon(app.preferences)),
            button(previous, "previous", index - 1, "back", _("One step back")),
            button(again, "again", index, "rematch", _("Once more")),
            button(skip, "skip", index + 1, "forward", _("One step on")),
        ]

    def covered(self) -> list[Rect]:
        return [aim.area(self._table.screen)] if (aim := self.aim) else []

    def draw(self, surface: Surface) -> None:
        if aim := self.aim:
            self._hand.draw(surface, self._table.screen, aim, self._table.view.roster.colours[LEARNER])

    # Input

    def takes(self, intent: Intent) -> bool:
        """A lesson has no pause, and is simply left."""
        if is_leaving := intent in (Command("back"), Command("pause")):
            self._app.pages.close()
        return is_leaving

    def pick(self, piece: Spot) -> None:
        if piece in self._wanted_pieces:
            self._table.pick(piece)
            self._show_the_way()
        else:
            self._point_again()

    def touch_board(self, at: Vector2) -> None:
        if self.turns.question:
            self._point_again()
