"""Joins the board, the pawns and their animations into what the table asks for."""

import math
from collections.abc import Iterator, Sequence

from pygame import Surface

from game.engine.actions import Action
from game.engine.events import Event
from game.games.mensch.board import HOME
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import State
from game.games.mensch.view import lessons as cards
from game.games.mensch.view import offers, pieces, scenery
from game.games.mensch.view.animations import MenschAnimator
from game.games.mensch.view.layout import HOUSE, MenschLayout
from game.games.mensch.view.pieces import Pawn
from game.games.mensch.view.standing import standing
from game.i18n import _
from game.ui.beat import Beat
from game.ui.caption import Lesson
from game.ui.offer import Offer, Spot
from game.ui.pose import Pose
from game.ui.roster import Roster
from game.ui.standing import Standing
from game.ui.view import View


class MenschView(View[MenschRules, State]):
    piece = "mensch/pawn"
    lessons = cards.ALL

    def __init__(self, rules: MenschRules, roster: Roster) -> None:
        super().__init__(rules, roster)
        self._layout = MenschLayout(rules.board)
        self._pawns: list[Pawn] = []
        self._animator = MenschAnimator(rules, self._pawns)
        self.bounds = self._layout.bounds

    def numbered_squares(self) -> Sequence[Spot]:
        return self.rules.board.track

    def paint(self, surface: Surface) -> None:
        scenery.paint(surface, self.camera, self._layout, self.roster)
        pieces.prepare([self.roster.colours[seat] for seat in self.rules.seats], self.camera.unit)

    def draw_pieces(self, surface: Surface) -> None:
        pieces.draw(surface, self.camera, self._pawns, self.roster.colours)

    def show(self, state: State) -> None:
        board = self.rules.board
        self._pawns = []
        self._animator = MenschAnimator(self.rules, self._pawns)
        for seat, own in enumerate(state.pieces):
            for index, place in enumerate(own):
                spot = self._layout.home_spot(seat, index) if place == HOME else board.cells[place]
                points = board.points.get(place, 0)
                self._pawns.append(Pawn(Pose(spot), seat, place, points, crowned=state.bonus == seat))

    def animate(self, event: Event) -> Iterator[Beat]:
        return self._animator.beats(event)

    def offer(self, state: State, choices: Sequence[Action]) -> Offer:
        return offers.offer(self.rules, self._layout, state, choices)

    def throw_prompt(self, state: State) -> str | None:
        return _("Try again for a 6") if state.misses else None

    def standing(self, state: State, seat: int) -> Standing:
        return standing(self.rules, state, seat)

    def lesson_at(self, state: State, spot: Spot) -> Lesson | None:
        board, cell = self.rules.board, (round(spot[0]), round(spot[1]))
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
