"""The page on which people play: it draws the choices, and turns taps, drags and keys into answers."""

from functools import partial

from pygame import Rect, Surface, Vector2

from game.engine.actions import FACES, THROW
from game.game_session import GameSession
from game.i18n import _
from game.scenes.app import App
from game.scenes.game_page.card import OpenCard
from game.scenes.rule_cards import RuleCardPage
from game.scenes.table.bubble import draw_bubble
from game.scenes.table.buttons import number_pad, option_buttons
from game.scenes.table.callout import Callout, Surroundings
from game.scenes.table.explainer import Explainer
from game.scenes.table.picker import Hotspot, nearest
from game.scenes.table.presenter import TablePresenter
from game.store.saved_games import SavedGame
from game.turns.phases import AwaitingThrow
from game.ui.intents import Command, Confirm, Cycle, Intent, Steer, Touch, Typed
from game.ui.layout import TOUCH, columns
from game.ui.marks import Marks
from game.ui.offer import Spot
from game.ui.refusal import Refusal
from game.ui.scene import Press
from game.ui.widgets import Button, Control, Widget

_DEAF_SECONDS = 0.35
"""After a tap that hurried things along, the next one is more impatience, not a move."""
_DRAG_BEGINS = 14


class Table(TablePresenter):
    """A tap on a control ends in `self.turns.answer(action)`."""

    def __init__(
        self, app: App, session: GameSession, *, resumed: SavedGame | None = None, keep: bool = True
    ) -> None:
        super().__init__(app, session, resumed=resumed, keep=keep)
        self._explainer = Explainer(app.preferences, session, self.view)
        self._deaf_until = 0.0

    def introduce_question(self) -> None:
        """A person is about to be asked. If that needs a new rule, it is explained where there is room."""
        for callout in self._explainer.due():
            if self.callouts.place_for(self.surroundings(callout)):
                self.callouts.current = callout
                self._explainer.note_shown(callout)
                self.play("lesson")
                return

    # The picture

    def build(self) -> list[Widget]:
        sign = Rect(0, 0, self.screen.px(150), self.screen.px(26)).move_to(midtop=self.layout.board.midtop)
        return [*self._answers(), *self.tools(), *self.saving_sign(sign)]

    def open_card(self, buttons: int = 0) -> OpenCard:
        asks_for_faces = isinstance(self.turns.phase, AwaitingThrow) and self.setup.real_dice
        on_card = 0 if self.view.button_area(self.state) else len(self.buttons)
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
        area = self.view.button_area(self.state) if self.buttons else None
        places = columns(area.own_rect, len(self.buttons), self.screen.px(8)) if area else card.buttons
        controls = [
            *self.picker.hotspots(self.view.camera, self.screen, self._select_piece),
            *option_buttons(
                area or card.facing,
                places,
                self.buttons,
                self.turns.answer,
                colour,
                hinted,
                secret=self.is_secret,
            ),
        ]
        self.talk.name_controls(controls, self.picker.selection)
        return controls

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
            self.buttons
            and not selection.targets
            and not selection.pieces
            and not self.view.button_area(self.state)
        ):
            marks.signpost(self.layout.cards[self.card.seat].rect, self.screen.px(TOUCH))

    @property
    def only_blits(self) -> bool:
        has_marks = self.turns.question or self.picker or self.callouts.current or self.touches.refusal
        has_more = has_marks or (self.shows_focus and self.focused) or self.animator.confetti < 1
        has_only_buttons = all(isinstance(it, Button) for it in self.widgets)  # This also lays the board out.
        return has_only_buttons and not has_more and self.view.only_blits

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        if callout := self.callouts.current:
            self.callouts.draw(surface, self.surroundings(callout), self.view.roster.colours[self.reader])
        if refusal := self.touches.refusal:
            camera, roster, seat = self.view.camera, self.view.roster, self.card.seat
            colour = roster.colours[seat if refusal.owner is None else refusal.owner]
            at = camera.point(refusal.spot)
            draw_bubble(surface, self.screen, at, camera.unit * 0.45, refusal, colour, roster.facing(seat))

    @property
    def reader(self) -> int:
        """The seat that a callout speaks to."""
        return self.card.seat

    def in_use(self) -> list[Rect]:
        """The parts of the board that the question is about: the pieces, their ways and their targets."""
        options = self.picker.selection.targets if self.picker else []
        spots = [spot for it in options for spot in it.marked_spots]
        return [*self.view.occupied(), *(self.view.camera.square(it, 1.3) for it in spots)]

    def surroundings(self, callout: Callout) -> Surroundings:
        layout, view, seat = self.layout, self.view, self.card.seat
        forbidden = [layout.cards[seat].rect, *(it.rect for it in self.widgets), *self.in_use()]
        forbidden += [*view.covered, *(view.camera.square(it) for it in callout.route)]
        avoided = [view.camera.square(it, 0.6) for it in view.landmarks()]
        thing = view.camera.square(callout.spot)
        return Surroundings(self.screen, view.roster.facing(self.reader), thing, forbidden, avoided)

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

    def _dragged(self, press: Press) -> Spot | None:
        """The piece that this press drags, unless somebody has picked another since."""
        picked = self.picker.picked if self.picker else None
        return picked if press.is_dragging and press.key == picked else None

    def _select_piece(self, piece: Spot) -> None:
        assert self.picker
        self.picker.select_piece(piece)
        self.touches.finish()
        self.focus = None  # It moves on to the piece's first target.
