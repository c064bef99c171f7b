"""The page on which people play. It shows what its turn controller does, and passes input to its parts."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface, Vector2

from game.engine.actions import FACES
from game.engine.events import Event
from game.play.session import GameSession
from game.play.turn_phases import Animating, AwaitingChoice, AwaitingThrow, Decided, Over, Phase, Thinking
from game.scenes.shared.app import App
from game.scenes.shared.page import Page
from game.scenes.shared.table.board_touches import BoardTouches
from game.scenes.shared.table.callout import Callout, Callouts, Surroundings
from game.scenes.shared.table.choices import Choices
from game.scenes.shared.table.flash_guard import FlashGuard
from game.scenes.shared.table.host import Host
from game.scenes.shared.table.picker import Hotspot, nearest
from game.scenes.shared.table.prompts import card_for
from game.scenes.shared.table.speech import TableSpeech
from game.scenes.shared.table.tabletop import Tabletop
from game.scenes.shared.table.turn_replay import TurnReplay
from game.ui.board.beat import Beat
from game.ui.board.offer import Spot
from game.ui.input.intents import Command, Confirm, Cycle, Intent, Steer, Touch, Typed
from game.ui.widgets import Button, Control, Widget
from game.ui.widgets.scene import Press

_HURRY = 6
"""How many times faster time passes after an impatient tap."""
_DEAF_SECONDS = 0.35
"""After a tap that hurried things along, the next one is more impatience, not a move."""
_DRAG_BEGINS = 14


class Table(Page):
    """The `Presenter` of its host's controller. A tap on a control ends in `turns.answer(action)`."""

    reads_controls = False

    def __init__(self, app: App, session: GameSession, host_for: Callable[["Table"], Host]) -> None:
        super().__init__(app)
        self.session = session
        match = session.match
        self.tabletop = Tabletop(self, app.preferences, session.setup, match.position, match.steps)
        self.tabletop.on_beat = self._speak_caption
        self.view = self.tabletop.view
        self.callouts = Callouts()
        self.talk = TableSpeech(app.voice, session, self.view, app.clock)
        self.host = host_for(self)
        self.turns = self.host.turns
        self.choices = Choices(self.tabletop, self.turns)
        self.touches = BoardTouches(app, self.tabletop, self.turns, self.choices)
        self.replay = TurnReplay(self.tabletop, self.talk.repeated, self._return_from_replay)
        self._language = app.preferences.language
        self._deaf_until = 0.0
        self._flash_guard = FlashGuard(app.clock)
        self.turns.start()

    # What the turn controller asks of its presenter

    @property
    def is_animating(self) -> bool:
        return self.tabletop.animator.busy

    def animate(self, events: Sequence[Event]) -> None:
        if events:
            self.talk.acted()
        self.tabletop.animator.animate(events, self.tabletop.card)

    def advance(self, seconds: float) -> None:
        self.dirty |= self.is_animating
        self.tabletop.animator.advance(seconds)

    def show_position(self) -> None:
        match = self.session.match
        self.tabletop.show(match.position, match.steps, keeps_card=self.host.keeps_card_open)
        self.refresh()

    def phase_changed(self, before: Phase) -> None:
        phase, match, picker = self.turns.phase, self.session.match, self.choices.picker
        self._show_prompt()
        self.callouts.current = None
        if isinstance(phase, AwaitingChoice) and phase.hint and picker:
            picker.show_hint(action := phase.hint.action, beside_the_others=bool(phase.offered))
            self.focus = action if picker.hinted in picker.targets else ("button", action)
        elif type(phase) is not type(before):
            self._show_choices()
            if self.turns.question:
                self.tabletop.animator.stop_hurrying()
                self.host.introduce_question()
            if isinstance(phase, AwaitingThrow) and not (match.steps and match.steps[-1].seat == match.actor):
                self.play("turn")
        card, explanation = self.tabletop.card, self.callouts.words or self.host.task
        self.talk.phase_changed(before, phase, card, explanation, has_hint=self.turns.can_hint)
        self.refresh()
        self.host.phase_changed()

    def _show_prompt(self) -> None:
        phase, tabletop = self.turns.phase, self.tabletop
        card = card_for(phase, self.session, self.view, tabletop.animator.card)
        tabletop.prompt = None if isinstance(phase, Animating | Over) else card
        is_thinking = isinstance(phase.came_from if isinstance(phase, Decided) else phase, Thinking)
        tabletop.thinker = self.session.match.actor if is_thinking else None

    def _show_choices(self) -> None:
        """The question has changed, so whatever was being pressed was meant for the old one."""
        self.touches.finish()
        self.choices.follow_phase(with_motion=not self.app.settings.reduced_motion)
        self.presses = {pointer: it for pointer, it in self.presses.items() if it.key in self.host.tool_keys}
        if self.focus != "undo":
            self.focus = None
        self.refresh()

    def play_again(self, seat: int) -> None:
        """Show this seat's last turn once more. The open question waits."""
        self.touches.finish()
        self.presses.clear()  # Their release would go unnoticed during the replay.
        self.view.lifts, self.callouts.current = {}, None
        self.app.voice.hush()
        self.replay.start(self.session.match, seat)

    def _return_from_replay(self) -> None:
        self.show_position()
        self._show_prompt()
        self.talk.come_back(self.tabletop.card)

    # Time and sound

    @property
    def needs_frames(self) -> bool:
        is_moving = self.touches.busy or self.replay.busy or self.choices.is_bobbing or self.host.is_moving
        return is_moving or not self.turns.is_waiting or super().needs_frames

    @property
    def is_in_play(self) -> bool:
        return True

    @property
    def skips_frame_wait(self) -> bool:
        return self.turns.is_working

    def update(self, seconds: float) -> None:
        if self.replay.busy:
            self.dirty = True
            self.replay.advance(seconds)
            return
        self.dirty |= self.host.is_moving or self.choices.is_bobbing
        self.choices.advance(seconds)
        self.host.update(seconds)
        if self._language != self.app.preferences.language:
            self._follow_language()
        self.talk.narrator.tick()
        self.dirty |= self.touches.advance(seconds)
        self.turns.update(seconds * (_HURRY if self.tabletop.animator.hurried else 1))
        if isinstance(self.turns.phase, Over):
            self.host.finish()
        is_rushing = self.app.settings.speed == "instant" and self.turns.is_working
        self.dirty = self._flash_guard.should_draw(has_changed=self.dirty, is_rushing=is_rushing)
        if not self.dirty:
            self.tabletop.prepare_next()

    def _follow_language(self) -> None:
        self._language = self.app.preferences.language
        self.tabletop.animator.clear_caption()
        self.callouts.current = None
        self.turns.withdraw_hint()
        self._show_prompt()
        self._show_choices()
        if caption := self.tabletop.card.caption:
            self.talk.narrator.reword(caption.text)

    def on_top(self) -> None:
        if self._language != self.app.preferences.language:
            self._follow_language()
        if self.turns.question:
            self.talk.come_back(self.tabletop.card)

    def play(self, sound: str) -> None:
        if self.host.has_sound:
            super().play(sound)

    def _speak_caption(self, beat: Beat) -> None:
        animator = self.tabletop.animator
        if beat.caption and animator.event:
            self.talk.show(animator.event, beat.caption, is_hurried=animator.hurried)

    # The picture

    def refresh(self) -> None:
        self.tabletop.refresh()
        super().refresh()

    def build(self) -> list[Widget]:
        controls = [] if self.replay.busy else self.choices.controls(self.host.pick)
        if self.choices.picker and self.turns.question:
            self.talk.name_controls(controls, self.choices.picker.selection)
        return [*controls, *self.host.widgets()]

    @property
    def only_blits(self) -> bool:
        has_words = self.callouts.current or self.touches.refusal
        has_more = has_words or (self.shows_focus and self.focused) or self.tabletop.animator.confetti < 1
        has_only_controls = all(isinstance(it, Control) for it in self.widgets)  # This lays the board out.
        return has_only_controls and not has_more and self.view.only_blits

    def draw_ground(self, surface: Surface) -> None:
        if self._language != self.app.preferences.language:  # The settings lie over the table.
            self.tabletop.animator.clear_caption()
            self._show_prompt()
        with_marks = partial(self.choices.draw_with_pieces, self.presses.values())
        self.tabletop.draw(surface, None if self.replay.busy else with_marks)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        if callout := self.callouts.current:
            colour = self.view.roster.colours[self._reader_of(callout)]
            self.callouts.draw(surface, self.surroundings(callout), colour)
        self.touches.draw(surface)
        self.host.draw(surface)

    def _reader_of(self, callout: Callout) -> int:
        return self.tabletop.card.seat if callout.reader is None else callout.reader

    def surroundings(self, callout: Callout) -> Surroundings:
        view, card = self.view, self.tabletop.layout.cards[self.tabletop.card.seat]
        forbidden = [card.rect, *(it.rect for it in self.widgets), *self.choices.in_use(), *view.covered]
        forbidden += [*(view.camera.square(it) for it in callout.route), *self.host.covered()]
        avoided = [view.camera.square(it, 0.6) for it in view.landmarks()]
        quarters = view.roster.facing(self._reader_of(callout))
        return Surroundings(self.screen, quarters, view.camera.square(callout.spot), forbidden, avoided)

    # Input

    @property
    def focused(self) -> Control | None:
        """While nothing is asked, the focus rests on no tool unless it was put there: Enter hurries."""
        return super().focused if self.turns.question else self.control(self.focus)

    def handle(self, intent: Intent) -> None:
        is_key = isinstance(intent, Confirm) and intent.down
        is_tap = isinstance(intent, Touch) and intent.phase == "down"
        aimed_at = self.control_at(intent.at) if isinstance(intent, Touch) else self.focused
        if self.replay.busy:
            is_for_a_button = is_tap and isinstance(aimed_at, Button)
            is_order = is_for_a_button or (isinstance(intent, Command | Typed) and intent != Command("back"))
            if is_key or is_tap or is_order or intent == Command("back"):
                self.replay.stop()
                self._deaf_until = self.clock() + _DEAF_SECONDS
            if not is_order:  # Anything else only ends the replay.
                return
        if self.host.takes(intent):
            return
        if is_key or is_tap or isinstance(intent, Steer | Cycle):
            self.talk.narrator.wait_afresh()
        if (is_key or is_tap) and not (aimed_at and aimed_at.key in self.host.tool_keys):
            if not self.turns.question:
                self.tabletop.animator.hurry()
                self._deaf_until = self.clock() + _DEAF_SECONDS
            if self.clock() < self._deaf_until:
                return
        if isinstance(intent, Touch) and intent.phase != "down":
            self._notice_drag(intent)
        super().handle(intent)

    def _notice_drag(self, touch: Touch) -> None:
        """A piece is picked up when a pointer that went down on it leaves, unless it had come to rest."""
        press = self.presses.get(touch.pointer)
        if not press or press.is_dragging or self.has_rested(touch.pointer, press):
            return
        piece = self.control(press.key)
        has_left = press.start.distance_to(touch.at) > self.screen.px(_DRAG_BEGINS)
        if has_left and isinstance(piece, Hotspot) and piece.is_piece:
            press.is_dragging = True
            self.activate(piece)

    def control_at(self, at: Vector2) -> Control | None:
        button = next((it for it in self.controls if not isinstance(it, Hotspot) and it.covers(at)), None)
        if button or self.callouts.covers(at) or not (hotspot := nearest(self.controls, at)):
            return button
        if piece := self.touches.piece_near(at):  # A tap on it is not meant for its neighbour.
            to_piece = at.distance_to(self.view.camera.point(piece))
            return None if to_piece + 1 < at.distance_to(hotspot.rect.center) else hotspot
        return hotspot

    def release(self, press: Press, *, rested: bool) -> None:
        target = self.control_at(press.at)
        if self.choices.dragged(press) and isinstance(target, Hotspot) and not target.is_piece:
            self.activate(target)
        elif not press.is_dragging:
            if press.key == "throw" and not rested:
                self.tabletop.animator.flick = press.at - press.start
            super().release(press, rested=rested)

    def activate(self, control: Control) -> None:
        if control.key not in self.host.tool_keys:
            self.host.on_act()
        super().activate(control)

    def on_miss(self, at: Vector2) -> None:
        if self.callouts.covers(at):
            self.app.voice.say(self.callouts.words)
        else:
            self.host.on_act()
            self.host.touch_board(at)
            self.refresh()

    def on_other(self, intent: Intent) -> None:
        key: object = intent.name if isinstance(intent, Command) else None
        if isinstance(intent, Typed) and intent.text in map(str, FACES):
            key = ("face", int(intent.text))
        if key == "describe":
            self.talk.describe_position(self.tabletop.card.dice)
        elif control := self.control("undo" if key == "erase" else key):
            self.activate(control)

    def pick(self, piece: Spot) -> None:
        """Take a piece in hand. If it is there already and has only one move, that is played."""
        assert self.choices.picker
        is_dragged = any(it.is_dragging for it in self.presses.values())
        if not is_dragged and (option := self.choices.picker.only_move_of(piece)):
            self.turns.answer(option.action)
            return
        self.choices.picker.select_piece(piece)
        self.touches.finish()
        self.focus = None  # It moves on to the piece's first target.
        self.refresh()
