"""The half of the table that follows the turn controller: its phases, the passing of time, and the tools."""

import random
import time
from collections.abc import Callable, Sequence
from typing import ClassVar

from pygame import Surface

from game.characters import Mood
from game.engine.events import Event
from game.game_session import GameSession, Player
from game.i18n import _
from game.scenes.app import App
from game.scenes.game_page.card import CardContent
from game.scenes.game_page.page import GamePage
from game.scenes.notice import show_notices
from game.scenes.pause import Pause
from game.scenes.result import Result
from game.scenes.rule_cards import RulesPage
from game.scenes.table.board_touches import BoardTouches
from game.scenes.table.callout import Callouts
from game.scenes.table.picker import Picker
from game.scenes.table.prompts import card_for, offer_for
from game.scenes.table.table_speech import TableSpeech
from game.store.saved_games import SavedGame, SaveSlot
from game.turns.controller import TurnController
from game.turns.phases import Animating, AwaitingChoice, AwaitingThrow, Decided, Over, Phase, Thinking
from game.ui.beat import Beat
from game.ui.offer import Option
from game.ui.widgets import Button, Widget

_HURRY = 6
"""How many times faster time passes after an impatient tap."""


class TablePresenter(GamePage):
    """The `Presenter` of its own `TurnController`. `Table` adds the choices on the board."""

    TOOL_KEYS: ClassVar[tuple[str, ...]] = ("pause", "rules", "mute", "undo", "redo", "hint")
    reads_controls = False

    def __init__(
        self, app: App, session: GameSession, *, resumed: SavedGame | None = None, keep: bool = True
    ) -> None:
        self.session = session
        self.picker: Picker | None = None
        self.callouts = Callouts()
        self._is_first_ending = True
        self._prompt: CardContent | None = None
        self.buttons: list[Option] = []
        self._language = app.preferences.language
        super().__init__(app, session.setup, session.match.position, session.match.steps)
        self.touches = BoardTouches(super().on_beat)
        self.talk = TableSpeech(app.voice, session, self.view, app.clock)
        slot = app.home.saved_games.slot(session.setup.game, resumed) if keep else None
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

    def draw_ground(self, surface: Surface) -> None:
        if self._language != self.app.preferences.language:  # The settings lie over the table.
            self.animator.clear_caption()
            self._derive_card()
        super().draw_ground(surface)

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
        """A person is about to be asked."""

    def finish(self) -> None:
        app = self.app
        app.pages.open(Result(self, self.session, is_fresh=self._is_first_ending))
        if not self._is_first_ending:
            show_notices(app)
        app.on_result(self.session)

    def _keep_result(self) -> None:
        self.app.home.database.refresh()
        self._is_first_ending = self.app.home.keep_result(self.session, time.time())

    def _show_offer(self) -> None:
        """The question has changed, so whatever was being pressed was meant for the old one."""
        offer, question = offer_for(self.turns.phase, self.session, self.view), self.turns.question
        self.touches.finish()
        self.picker = Picker(offer, self.turns.answer) if offer else None
        self.buttons = [option for option in offer.options if option.button] if offer and question else []
        if self.is_secret:
            random.shuffle(self.buttons)  # So that the place of the finger or pointer gives nothing away.
        self.presses = {
            pointer: press for pointer, press in self.presses.items() if press.key in self.TOOL_KEYS
        }
        if self.focus not in ("undo", "redo"):
            self.focus = None
        self.refresh()

    @property
    def is_secret(self) -> bool:
        return self.setup.rules.is_secret(self.state)

    # The tools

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

    def _undo(self) -> None:
        self._jump(self.turns.undo, _("Taken back."))

    def _redo(self) -> None:
        self._jump(self.turns.redo, _("Played again."))

    def _jump(self, go: Callable[[], None], words: str) -> None:
        self.animator.clear_card()
        self.talk.about_to_jump(words)
        go()
        self.talk.jumped(self.card)

    def _give_up(self) -> None:
        self.turns.give_up()
        self.app.pages.go_home()
