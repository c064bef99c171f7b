"""The page on which people play: it shows the turn controller's questions and passes their answers on."""

import random
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from pygame import Rect, Surface, Vector2

from game.characters import Mood
from game.engine.actions import FACES, THROW
from game.engine.events import Event
from game.game_session import GameSession, Player
from game.i18n import _
from game.scenes.app import App
from game.scenes.game_page.card import CardContent, OpenCard
from game.scenes.game_page.page import GamePage
from game.scenes.keeping_results import keep_result, tidy_saved_games
from game.scenes.pause import Pause
from game.scenes.result import Result
from game.scenes.result.entrants import places_of
from game.scenes.rule_cards import RuleCardPage, RulesPage
from game.scenes.table.board_touches import BoardTouches
from game.scenes.table.bubble import draw_bubble
from game.scenes.table.buttons import number_pad, option_buttons
from game.scenes.table.callout import Callout, Callouts, Surroundings
from game.scenes.table.explainer import Explainer
from game.scenes.table.picker import Hotspot, Picker, nearest
from game.scenes.table.prompts import card_for, offer_for
from game.scenes.table.table_speech import TableSpeech
from game.store.saved_games import SavedGame, SaveSlot
from game.turns.controller import TurnController
from game.turns.phases import Animating, AwaitingChoice, AwaitingThrow, Decided, Over, Phase, Thinking
from game.ui.beat import Beat
from game.ui.intents import Command, Confirm, Cycle, Intent, Steer, Touch, Typed
from game.ui.layout import TOUCH, columns
from game.ui.marks import Marks
from game.ui.offer import Option, Spot
from game.ui.refusal import Refusal
from game.ui.scene import Press
from game.ui.widgets import Button, Control, Widget

_DEAF_SECONDS = 0.35
"""After a tap that hurried things along, the next one is more impatience, not a move."""
_DRAG_BEGINS = 14
_HURRY = 6
"""How many times faster time passes after an impatient tap."""


class Table(GamePage):
    """A tap on a control ends in `self.turns.answer(action)`. The table is the controller's `Presenter`."""

    TOOL_KEYS: ClassVar[tuple[str, ...]] = ("pause", "rules", "mute", "undo", "redo", "hint")
    reads_controls = False

    def __init__(
        self, app: App, session: GameSession, *, resumed: SavedGame | None = None, keep: bool = True
    ) -> None:
        self.session = session
        self.picker: Picker | None = None
        self.callouts = Callouts()
        self._prompt: CardContent | None = None
        self._buttons: list[Option] = []
        self._deaf_until = 0.0
        self._language = app.preferences.language
        super().__init__(app, session.setup, session.match.position, session.match.steps)
        self.touches = BoardTouches(super().on_beat)
        self.talk = TableSpeech(app.voice, session, self.view, app.clock)
        slot = app.saved_games.slot(session.setup.game, resumed) if keep else None
        self._explainer = Explainer(app.preferences, session, self.view)
        self.turns = self.make_controller(slot)
        if keep:
            self.turns.on_win = self._keep_result
        self.turns.start()

    def make_controller(self, slot: SaveSlot | None) -> TurnController:
        return TurnController(self.session, self, lambda: self.app.settings, slot)

    # What the turn controller asks of its presenter

    @property
    def is_animating(self) -> bool:
        return self.animator.busy

    def animate(self, events: Sequence[Event]) -> None:
        if events:
            self.talk.acted()
        self.animator.animate(events, self.card)

    def advance(self, seconds: float) -> None:
        self.dirty |= self.animator.busy
        self.animator.advance(seconds)

    def show_position(self) -> None:
        self.show(self.session.match.position, self.session.match.steps)

    def phase_changed(self, before: Phase) -> None:
        phase, match = self.turns.phase, self.session.match
        self._derive_card()
        self.callouts.current = None
        if isinstance(phase, AwaitingChoice) and phase.hint and self.picker:
            self.picker.show_hint(action := phase.hint.action)
            self.focus = action if self.picker.hinted in self.picker.targets else ("button", action)
        elif type(phase) is not type(before):
            self._show_offer()
            if self.turns.question:
                self.animator.stop_hurrying()
                self.introduce_question()
            if isinstance(phase, AwaitingThrow) and not (match.steps and match.steps[-1].seat == match.actor):
                self.play("turn")
        self.talk.phase_changed(before, phase, self.card, self.callouts.words, has_hint=self.turns.can_hint)
        self.refresh()

    @property
    def card(self) -> CardContent:
        return self._prompt or self.animator.card

    def mood_of(self, seat: int) -> Mood:
        match self.turns.phase:
            case Thinking() | Decided(_, Thinking()) if seat == self.session.match.actor:
                return "thinking"
        return super().mood_of(seat)

    def _derive_card(self) -> None:
        phase = self.turns.phase
        is_animated = isinstance(phase, Animating | Over)
        self._prompt = None if is_animated else card_for(phase, self.session, self.view, self.animator.card)

    # Time

    @property
    def needs_frames(self) -> bool:
        return not self.turns.is_waiting or self.touches.busy or super().needs_frames

    @property
    def is_in_play(self) -> bool:
        return True

    @property
    def skips_frame_wait(self) -> bool:
        return self.turns.is_working

    def update(self, seconds: float) -> None:
        if self._language != self.app.preferences.language:
            self._language = self.app.preferences.language
            self.animator.clear_caption()
            self.callouts.current = None
            self.turns.withdraw_hint()
            self._derive_card()
            self._show_offer()
            if caption := self.card.caption:
                self.talk.narrator.reword(caption.text)
        self.talk.narrator.tick()
        self.dirty |= self.touches.advance(seconds)
        self.turns.update(seconds * (_HURRY if self.animator.hurried else 1))
        if isinstance(self.turns.phase, Over):
            self.finish()

    def on_beat(self, beat: Beat) -> None:
        super().on_beat(beat)
        if beat.caption and self.animator.event:
            self.talk.show(self.animator.event, beat.caption, is_hurried=self.animator.hurried)

    def on_top(self) -> None:
        if self.turns.question:
            self.talk.come_back(self.card)

    def introduce_question(self) -> None:
        """A person is about to be asked. If that needs a new rule, it is explained where there is room."""
        for callout in self._explainer.due():
            if self.callouts.place_for(self.surroundings(callout)):
                self.callouts.current = callout
                self._explainer.note_shown(callout)
                self.play("lesson")
                return

    def finish(self) -> None:
        app = self.app
        app.pages.open(Result(self, self.session, is_fresh=True))
        tidy_saved_games(app)
        app.on_result(self.session)

    def _keep_result(self) -> None:
        keep_result(self.app, self.session, places_of(self.session, self.view))

    def _show_offer(self) -> None:
        """The question has changed, so whatever was being pressed was meant for the old one."""
        offer, question = offer_for(self.turns.phase, self.session, self.view), self.turns.question
        self.touches.finish()
        self.picker = Picker(offer, self.turns.answer) if offer else None
        self._buttons = [option for option in offer.options if option.button] if offer and question else []
        if self._is_secret:
            random.shuffle(self._buttons)  # So that the place of the finger or pointer gives nothing away.
        self.presses = {
            pointer: press for pointer, press in self.presses.items() if press.key in self.TOOL_KEYS
        }
        if self.focus not in ("undo", "redo"):
            self.focus = None
        self.refresh()

    @property
    def _is_secret(self) -> bool:
        return self.setup.rules.is_secret(self.state)

    # The picture

    def build(self) -> list[Widget]:
        sign = Rect(0, 0, self.screen.px(150), self.screen.px(26)).move_to(midtop=self.layout.board.midtop)
        return [*self._answers(), *self.tools(), *self.saving_sign(sign)]

    def open_card(self, buttons: int = 0) -> OpenCard:
        asks_for_faces = isinstance(self.turns.phase, AwaitingThrow) and self.setup.real_dice
        on_card = 0 if self.view.button_area(self.state) else len(self._buttons)
        return super().open_card(len(FACES) if asks_for_faces else on_card)

    def _answers(self) -> list[Control]:
        if not (question := self.turns.question):
            return []
        card = self.open_card()
        if isinstance(question, AwaitingThrow) and self.setup.real_dice:
            return number_pad(card, self.turns.enter_face, self.card.need)
        if isinstance(question, AwaitingThrow):
            return [
                Control(
                    card.facing.rect,
                    "throw",
                    partial(self.turns.answer, THROW),
                    flickable=True,
                    sound=None,
                    spoken=_("Throw"),
                )
            ]
        assert self.picker
        colour, hinted = self.view.roster.colours[self.card.seat], self.picker.hinted
        area = self.view.button_area(self.state) if self._buttons else None
        places = columns(area.own_rect, len(self._buttons), self.screen.px(8)) if area else card.buttons
        controls = [
            *self.picker.hotspots(self.view.camera, self.screen, self._select_piece),
            *option_buttons(
                area or card.facing,
                places,
                self._buttons,
                self.turns.answer,
                colour,
                hinted,
                secret=self._is_secret,
            ),
        ]
        self.talk.name_controls(controls, self.picker.selection)
        return controls

    def tools(self) -> list[Widget]:
        app, session, muted = self.app, self.session, self.app.settings.muted
        pause, rules, mute, undo, redo, hint = self.layout.tools
        tools: list[Widget] = [
            Button(pause, "pause", self.back, "icons/pause"),
            Button(
                rules,
                "rules",
                lambda: app.pages.open(RulesPage(app, self.view.rule_cards, self.quarters_for())),
                "icons/rules",
            ),
            Button(
                mute,
                "mute",
                lambda: app.preferences.change(muted=not muted),
                "icons/mute" if muted else "icons/sound",
            ),
        ]
        if self.setup.people and (self.setup.take_back or self.setup.real_dice):
            tools += [
                Button(undo, "undo", self._undo, "icons/undo", enabled=self.turns.can_undo, sound="undo"),
                Button(redo, "redo", self._redo, "icons/redo", enabled=session.can_redo),
            ]
        if self.setup.people:
            tools.append(
                Button(hint, "hint", self.turns.ask_for_hint, "icons/hint", enabled=self.turns.can_hint)
            )
        return tools

    def draw_board(self, surface: Surface) -> None:
        if not self.picker:
            self.view.draw_pieces(surface)
            if isinstance(self.turns.phase, AwaitingThrow) and not self.session.match.position.opening:
                self.view.mark_throw(surface, self.state)
            return
        camera, selection = self.view.camera, self.picker.selection
        marks = Marks(surface, camera, self.view.roster.colours[self.card.seat], self.view.piece)
        self.view.mark_under(marks, selection)
        self.view.draw_pieces(surface)
        self.view.mark_over(marks, selection)
        if spot := self.picker.hinted_spot:
            marks.hint(camera.point(spot))
        for press in self.presses.values():
            if piece := self._dragged(press):
                marks.tether(camera.point(piece), press.at, selection.pieces[piece].picture)
        if (
            self._buttons
            and not selection.targets
            and not selection.pieces
            and not self.view.button_area(self.state)
        ):
            marks.signpost(self.layout.cards[self.card.seat].rect, self.screen.px(TOUCH))

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        if callout := self.callouts.current:
            self.callouts.draw(surface, self.surroundings(callout), self.view.roster.colours[self.card.seat])
        if refusal := self.touches.refusal:
            camera, roster, seat = self.view.camera, self.view.roster, self.card.seat
            colour = roster.colours[seat if refusal.owner is None else refusal.owner]
            at = camera.point(refusal.spot)
            draw_bubble(surface, self.screen, at, camera.unit * 0.45, refusal, colour, roster.facing(seat))

    def in_use(self) -> list[Rect]:
        """The parts of the board that the question is about: the pieces, their ways and their targets."""
        options = self.picker.selection.targets if self.picker else []
        spots = [spot for it in options for spot in it.marked_spots]
        return [*self.view.occupied(), *(self.view.camera.square(it, 1.3) for it in spots)]

    def surroundings(self, callout: Callout) -> Surroundings:
        layout, view, seat = self.layout, self.view, self.card.seat
        forbidden = [layout.cards[seat].rect, *(it.rect for it in self.widgets), *self.in_use()]
        avoided = [*view.covered, *(view.camera.square(it, 0.6) for it in view.landmarks())]
        thing = view.camera.square(callout.spot)
        return Surroundings(self.screen, view.roster.facing(seat), thing, forbidden, avoided)

    @property
    def focused(self) -> Control | None:
        """While nothing is asked, the focus rests on no tool unless it was put there: Enter hurries."""
        return super().focused if self.turns.question else self.control(self.focus)

    # Input

    def handle(self, intent: Intent) -> None:
        is_key = isinstance(intent, Confirm) and intent.down
        is_tap = isinstance(intent, Touch) and intent.phase == "down"
        aimed_at = self.control_at(intent.at) if isinstance(intent, Touch) else self.focused
        if is_key or is_tap or isinstance(intent, Steer | Cycle):
            self.talk.narrator.wait_afresh()
        if (is_key or is_tap) and not (aimed_at and aimed_at.key in self.TOOL_KEYS):
            if not self.turns.question:
                self.animator.hurry()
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
        refusal = self._why_not(at)
        is_on_a_piece = (
            refusal
            and refusal.is_piece
            and (
                at.distance_to(self.view.camera.point(refusal.spot)) + 1 < at.distance_to(hotspot.rect.center)
            )
        )
        return None if is_on_a_piece else hotspot

    def _why_not(self, at: Vector2) -> Refusal | None:
        if not self.turns.question or self.session.match.position.opening:
            return None
        spot = self.view.camera.board_point(at)
        return self.view.why_not(self.state, (spot.x, spot.y), self.picker.picked if self.picker else None)

    def release(self, press: Press, *, rested: bool) -> None:
        target = self.control_at(press.at)
        if self._dragged(press) and isinstance(target, Hotspot) and not target.is_piece:
            self.activate(target)
        else:
            if press.key == "throw" and not rested:
                self.animator.flick = press.at - press.start
            super().release(press, rested=rested)

    def activate(self, control: Control) -> None:
        if control.key not in self.TOOL_KEYS:
            self.on_act()
        super().activate(control)

    def on_act(self) -> None:
        """The player has touched the game, so an explanation has done its job."""
        self.callouts.current = None

    def on_miss(self, at: Vector2) -> None:
        if self.callouts.covers(at):
            self.app.voice.say(self.callouts.words)
        else:
            self.on_act()
            self.touch_board(at)

    def touch_board(self, at: Vector2) -> None:
        x, y = self.view.camera.board_point(at)
        self.touches.finish()
        if self.layout.cards[self.card.seat].rect.collidepoint(at):
            pass  # The open card hides whatever lies beneath it.
        elif refusal := self._why_not(at):
            self.touches.refuse(refusal)
            self.play("refuse")
            self.app.voice.say(refusal.reason.text)
        elif self.turns.question and (beats := self.view.poke((x, y))):
            self.touches.poke(beats, motion=not self.app.settings.reduced_motion)
        elif self.view.camera.rect.collidepoint(at) and (
            rule_card := self.view.rule_card_at(self.state, (x, y))
        ):
            self.app.pages.open(RuleCardPage(self.app, rule_card, self.quarters_for()))
        elif self.picker and self.view.camera.rect.collidepoint(at):
            self.picker.select_piece(None)
        self.refresh()

    def on_other(self, intent: Intent) -> None:
        key: object = intent.name if isinstance(intent, Command) else None
        if isinstance(intent, Typed) and intent.text in map(str, FACES):
            key = ("face", int(intent.text))
        if key == "describe":
            self.talk.describe_position(self.card.dice)
        elif control := self.control({"back": "pause", "erase": "undo"}.get(str(key), key)):
            self.activate(control)

    def back(self) -> None:
        is_kept = self.turns.slot is not None
        hand_over = None if self.session.match.winners else self._ask_who_plays_on
        self.app.pages.open(
            Pause(self.app, self._give_up, self.quarters_for(), is_kept=is_kept, hand_over=hand_over)
        )

    def _ask_who_plays_on(self) -> None:
        from game.scenes.setup.hand_over import HandOverPage

        app, players = self.app, self.setup.players
        app.pages.close()
        app.pages.open(HandOverPage(app, players, self.card.seat, self._hand_over, self.quarters_for()))

    def _hand_over(self, player: Player) -> None:
        self.animator.clear_card()
        self.reseat(self.setup.with_player(player))
        self.turns.hand_over(player)

    def _dragged(self, press: Press) -> Spot | None:
        """The piece that this press drags, unless somebody has picked another since."""
        picked = self.picker.picked if self.picker else None
        return picked if press.is_dragging and press.key == picked else None

    def _select_piece(self, piece: Spot) -> None:
        assert self.picker
        self.picker.select_piece(piece)
        self.touches.finish()
        self.focus = None  # It moves on to the piece's first target.

    def _undo(self) -> None:
        self.animator.clear_card()
        self.turns.undo()

    def _redo(self) -> None:
        self.animator.clear_card()
        self.turns.redo()

    def _give_up(self) -> None:
        self.turns.give_up()
        tidy_saved_games(self.app)
        self.app.pages.go_home()
