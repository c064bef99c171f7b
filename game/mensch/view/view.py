"""Joins the board, the pawns and their animations into what the table asks for."""

import math
from collections.abc import Iterator, Sequence

from pygame import Surface, Vector2

from game.engine.vocabulary import Action, Event
from game.i18n import _
from game.mensch.board import HOME
from game.mensch.rules import MenschRules
from game.mensch.state import State
from game.mensch.view import lessons as cards
from game.mensch.view import offers, pieces, scenery
from game.mensch.view.animations import Animator
from game.mensch.view.layout import HOUSE, Layout
from game.mensch.view.pieces import Pawn
from game.mensch.view.standing import standing
from game.ui.cast import Cast
from game.ui.story import Beat, Lesson, Offer, Spot, Standing
from game.ui.view import View


class MenschView(View[State]):
    piece = "mensch/pawn"
    lessons = cards.ALL

    def __init__(self, rules: MenschRules, cast: Cast) -> None:
        super().__init__(rules, cast)
        self._rules = rules
        self._layout = Layout(rules.board)
        self._pawns: list[Pawn] = []
        self._animator = Animator(rules, self._pawns)
        self.bounds = self._layout.bounds

    def numbered_squares(self) -> Sequence[Spot]:
        return self._rules.board.track

    def paint(self, surface: Surface) -> None:
        scenery.paint(surface, self.camera, self._layout, self.cast)
        pieces.prepare([self.cast.colours[seat] for seat in self._rules.seats], self.camera.unit)

    def draw_pieces(self, surface: Surface) -> None:
        pieces.draw(surface, self.camera, self._pawns, self.cast.colours)

    def show(self, state: State) -> None:
        board = self._rules.board
        self._pawns = []
        self._animator = Animator(self._rules, self._pawns)
        for seat, own in enumerate(state.pieces):
            for index, place in enumerate(own):
                spot = self._layout.room(seat, index) if place == HOME else board.cells[place]
                points = board.points.get(place, 0)
                self._pawns.append(Pawn(seat, place, Vector2(spot), points, crowned=state.bonus == seat))

    def animate(self, event: Event) -> Iterator[Beat]:
        return self._animator.beats(event)

    def offer(self, state: State, choices: Sequence[Action]) -> Offer:
        return offers.offer(self._rules, self._layout, state, choices)

    def throw_prompt(self, state: State) -> str | None:
        return _("Try again for a 6") if state.misses else None

    def standing(self, state: State, seat: int) -> Standing:
        return standing(self._rules, state, seat)

    def lesson_at(self, state: State, spot: Spot) -> Lesson | None:
        board, cell = self._rules.board, (round(spot[0]), round(spot[1]))
        if cell not in board.cells:
            at_home = any(math.dist(spot, home) < min(HOUSE) / 2 for home in self._layout.homes)
            return cards.SIX if at_home else None
        place = board.cells.index(cell)
        if place in board.points:
            return cards.CLIMB
        if place in board.springboards:
            return cards.SPRINGBOARD
        if place in board.starts:
            return cards.SIX
        return cards.GATE if any(place == zone.gate for zone in board.zones) else None
