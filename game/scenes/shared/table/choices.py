"""What a person can answer just now: the controls for it, and their marks on the board."""

import random
from collections.abc import Callable, Iterable
from functools import partial

from pygame import Rect, Surface

from game.engine.actions import FACES, THROW
from game.i18n import _
from game.play.turn_controller import TurnController
from game.play.turn_phases import AwaitingThrow
from game.scenes.shared.table.buttons import number_pad, option_buttons
from game.scenes.shared.table.picker import Picker
from game.scenes.shared.table.prompts import offer_for
from game.scenes.shared.table.tabletop import Tabletop
from game.ui.board.marks import BOB_SECONDS, Marks, bob
from game.ui.board.offer import Option, Spot
from game.ui.drawing.layout import columns
from game.ui.widgets import Control
from game.ui.widgets.scene import Press

_BOB_HEIGHT = 0.22
"""In board units."""


class Choices:
    def __init__(self, tabletop: Tabletop, turns: TurnController) -> None:
        self.picker: Picker | None = None
        self.buttons: list[Option] = []
        self._tabletop, self._view, self._turns = tabletop, tabletop.view, turns
        self._asked_for = 0.0

    @property
    def is_bobbing(self) -> bool:
        return self._turns.question is not None and self._asked_for < BOB_SECONDS

    def advance(self, seconds: float) -> None:
        """Let what waits for a touch bob."""
        self._asked_for += seconds
        self._tabletop.bob = bob(self._asked_for) if self.is_bobbing else 0
        pieces = self.picker.selection.pieces if self.picker and self.is_bobbing else ()
        self._view.lifts = dict.fromkeys(pieces, _BOB_HEIGHT * self._tabletop.bob)

    @property
    def picked(self) -> Spot | None:
        return self.picker.picked if self.picker else None

    @property
    def _is_secret(self) -> bool:
        return self._tabletop.setup.rules.is_secret(self._tabletop.state)

    @property
    def _asks_to_throw(self) -> bool:
        return isinstance(phase := self._turns.phase, AwaitingThrow) and not phase.is_given

    @property
    def _asks_for_faces(self) -> bool:
        return self._asks_to_throw and self._tabletop.setup.real_dice

    def follow_phase(self, *, with_motion: bool) -> None:
        turns, tabletop = self._turns, self._tabletop
        self._asked_for = 0 if with_motion else BOB_SECONDS
        self.advance(0)
        offer = offer_for(turns.phase, turns.session, self._view)
        self.picker = Picker(offer, turns.answer) if offer else None
        self.buttons = [it for it in offer.options if it.button] if offer and turns.question else []
        if self._is_secret:
            random.shuffle(self.buttons)  # So that the place of the finger or pointer gives nothing away.
        tabletop.asks_on_board = bool(self.buttons and tabletop.button_area)
        on_card = 0 if tabletop.asks_on_board else len(self.buttons)
        tabletop.button_count = len(FACES) if self._asks_for_faces else on_card

    def controls(self, on_pick: Callable[[Spot], None]) -> list[Control]:
        turns, tabletop = self._turns, self._tabletop
        if not (self.picker and turns.question) and not self._asks_to_throw:
            return []
        card = tabletop.open_card()
        if self._asks_for_faces:
            return number_pad(card, turns.enter_face, tabletop.card.need)
        if not self.picker:
            throw = partial(turns.answer, THROW)
            return [
                Control(
                    card.facing.place(card.seat.body),
                    "throw",
                    throw,
                    flickable=True,
                    sound=None,
                    spoken=_("Throw"),
                )
            ]
        area = tabletop.button_area if self.buttons else None
        places = columns(area.own_rect, len(self.buttons), tabletop.screen.px(8)) if area else card.buttons
        return [
            *self.picker.hotspots(self._view.camera, tabletop.screen, on_pick),
            *option_buttons(
                area or card.facing,
                places,
                self.buttons,
                turns.answer,
                tabletop.colour,
                self.picker.hinted or self._only_button,
                secret=self._is_secret,
            ),
        ]

    @property
    def _only_button(self) -> Option | None:
        """A button stands out when it is the only way on."""
        return (
            self.buttons[0]
            if self.picker and len(self.picker.offer.options) == len(self.buttons) == 1
            else None
        )

    def dragged(self, press: Press) -> Spot | None:
        """The piece that this press drags, unless somebody has picked another since."""
        return self.picked if press.is_dragging and press.key == self.picked else None

    def in_use(self) -> list[Rect]:
        """The parts of the board that the question is about: the pieces, their ways and their targets."""
        options = self.picker.selection.targets if self.picker else []
        spots = [spot for it in options for spot in it.marked_spots]
        return [*self._view.occupied(), *(self._view.camera.square(it, 1.3) for it in spots)]

    def draw_with_pieces(self, presses: Iterable[Press], surface: Surface) -> None:
        view, tabletop = self._view, self._tabletop
        if not self.picker:
            tabletop.draw_pieces(surface)
            return
        camera, selection = view.camera, self.picker.selection
        marks = Marks(surface, camera, tabletop.colour, view.piece, invites=bool(self._turns.question))
        view.mark_under(marks, selection)
        tabletop.draw_pieces(surface)
        if tabletop.star and any(it.target == tabletop.star for it in selection.targets):
            marks.footprint_beside(camera.point(tabletop.star))
        view.mark_over(marks, selection)
        if spot := self.picker.hinted_spot:
            marks.hint(camera.point(spot))
        for press in presses:
            if piece := self.dragged(press):
                marks.dragged(press.at, selection.pieces[piece].picture)
