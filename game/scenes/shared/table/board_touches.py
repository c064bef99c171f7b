"""What answers a touch that is no move: the owl, a reason why not, a rule, or the scenery."""

from pygame import Surface, Vector2

from game.play.turn_controller import TurnController
from game.play.turn_phases import AwaitingChoice
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.table.choices import Choices
from game.scenes.shared.table.refusal_bubble import draw_bubble
from game.scenes.shared.table.tabletop import Tabletop
from game.ui.board.offer import Spot
from game.ui.board.refusal import Refusal
from game.ui.board.timeline import Timeline

BUBBLE_SECONDS = 3.0


class BoardTouches:
    def __init__(self, app: App, tabletop: Tabletop, turns: TurnController, choices: Choices) -> None:
        self.refusal: Refusal | None = None
        self._app, self._tabletop, self._turns, self._choices = app, tabletop, turns, choices
        self._seconds_left = 0.0
        self._scenery = Timeline(tabletop.play_sound)

    @property
    def busy(self) -> bool:
        return self._scenery.busy or self.refusal is not None

    def why_not(self, at: Vector2) -> Refusal | None:
        if not self._turns.question or self._turns.session.match.position.opening:
            return None
        view = self._tabletop.view
        x, y = view.camera.board_point(at)
        return view.why_not(self._tabletop.state, (x, y), self._choices.picked)

    def piece_near(self, at: Vector2) -> Spot | None:
        """A piece that cannot be played now, or that the owl holds back."""
        refusal, camera = self.why_not(at), self._tabletop.view.camera
        if refusal and refusal.is_piece:
            return refusal.spot
        held_back = self._pieces_held_back()
        return min(held_back, key=lambda it: at.distance_to(camera.point(it)), default=None)

    def _pieces_held_back(self) -> set[Spot]:
        picker = self._choices.picker
        if not (picker and self._offers_good_moves):
            return set()
        everything = self._tabletop.view.offer(self._tabletop.state, self._turns.session.match.legal_actions)
        return {piece for it in everything.options for piece in it.pieces} - picker.selection.pieces.keys()

    @property
    def _offers_good_moves(self) -> bool:
        phase = self._turns.phase
        return isinstance(phase, AwaitingChoice) and phase.offered is not None

    def _is_for_the_owl(self, at: Vector2) -> bool:
        """With help nothing is refused. The scenery still plays along."""
        view = self._tabletop.view
        x, y = view.camera.board_point(at)
        return self._offers_good_moves and bool(self.why_not(at) or not view.scenery_reaction((x, y)))

    def touch(self, at: Vector2) -> None:
        app, tabletop, view = self._app, self._tabletop, self._tabletop.view
        x, y = view.camera.board_point(at)
        is_on_board = view.camera.rect.collidepoint(at)
        self.finish()
        if tabletop.layout.cards[tabletop.card.seat].rect.collidepoint(at):
            return  # The open card hides whatever lies beneath it.
        if is_on_board and self._choices.picker and self._is_for_the_owl(at):
            self._choices.picker.select_piece(None)
            app.speaker.play("lesson")
            self._turns.ask_for_hint()
        elif refusal := self.why_not(at):
            self.refusal, self._seconds_left = refusal, BUBBLE_SECONDS
            app.speaker.play("refuse")
            app.voice.say(refusal.reason.text)
        elif self._turns.question and (beats := view.scenery_reaction((x, y))):
            self._scenery.motion = not app.settings.reduced_motion
            self._scenery.start(beats)
        elif is_on_board and (rule_card := view.rule_card_at(tabletop.state, (x, y))):
            app.pages.open(routes.OneRule(rule_card, tabletop.quarters_for()))
        elif is_on_board and self._choices.picker:
            self._choices.picker.select_piece(None)

    def advance(self, seconds: float) -> bool:
        """Return whether the picture has changed."""
        has_changed = self._scenery.busy
        self._scenery.advance(seconds)
        self._seconds_left -= seconds
        if self.refusal and self._seconds_left <= 0:
            self.refusal, has_changed = None, True
        return has_changed

    def finish(self) -> None:
        """Put the scenery back at once, and take the bubble away."""
        self.refusal = None
        self._scenery.skip()

    def draw(self, surface: Surface) -> None:
        if refusal := self.refusal:
            tabletop = self._tabletop
            camera, roster, seat = tabletop.view.camera, tabletop.view.roster, tabletop.card.seat
            colour = roster.colours[seat if refusal.owner is None else refusal.owner]
            at = camera.point(refusal.spot)
            draw_bubble(
                surface, tabletop.screen, at, camera.unit * 0.45, refusal, colour, roster.facing(seat)
            )
