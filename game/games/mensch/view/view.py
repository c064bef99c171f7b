"""Joins the board, the pieces and their animations into what the table asks for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import Rect, Surface

from game.engine.actions import Action
from game.engine.events import Event
from game.games.mensch.board import HOME
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import BonusWon, State, Walked
from game.games.mensch.view import needs, offers, pieces, refusals, rule_cards, scenery, traces
from game.games.mensch.view.animations import MenschAnimator
from game.games.mensch.view.explanations import explanations
from game.games.mensch.view.layout import MenschLayout
from game.games.mensch.view.pieces import Pawn
from game.games.mensch.view.scenery_reactions import Pokes
from game.games.mensch.view.squares import faded
from game.games.mensch.view.standing import standing
from game.ui.board.beat import Beat
from game.ui.board.caption import Remark, RuleCard
from game.ui.board.explanation import Explanation
from game.ui.board.marks import Marks
from game.ui.board.need import Need
from game.ui.board.offer import Offer, Selection, Spot
from game.ui.board.pose import Pose
from game.ui.board.refusal import Refusal
from game.ui.board.roster import Roster
from game.ui.board.standing import Standing
from game.ui.board.trail import Trail
from game.ui.board.view import View


class MenschView(View[MenschRules, State]):
    piece = "mensch/pawn"
    rule_cards = rule_cards.ALL
    moves_by_blits = True

    def __init__(self, rules: MenschRules, roster: Roster) -> None:
        super().__init__(rules, roster)
        self._layout = MenschLayout(rules.board)
        self._pawns: list[Pawn] = []
        self._animator = MenschAnimator(rules, self._pawns)
        self._pokes = Pokes(self._layout)
        self.bounds = self._layout.bounds

    def numbered_squares(self) -> Sequence[Spot]:
        return self.rules.board.track

    def paint(self, surface: Surface) -> None:
        scenery.paint(surface, self.camera, self._layout, tuple(map(faded, self.roster.colours)))
        pieces.prepare(self.rules, self.roster.colours, self.camera.unit)

    def draw_pieces(self, surface: Surface) -> None:
        pieces.draw(surface, self.camera, self._layout, self._pawns, self.roster.colours, self.lifts)
        self._pokes.draw(surface, self.camera)

    def show(self, state: State) -> None:
        self._pawns = []
        self._animator = MenschAnimator(self.rules, self._pawns)
        for seat, own in enumerate(state.pieces):
            for spot, place in self._layout.stands(seat, own):
                self._pawns.append(Pawn(Pose(spot), seat, place, has_bonus=state.bonus == seat))

    def animate(self, event: Event) -> Iterator[Beat]:
        return self._animator.beats(event)

    def offer(self, state: State, choices: Sequence[Action]) -> Offer:
        return offers.offer(self.rules, self._layout, state, choices)

    def mark_under(self, marks: Marks, selection: Selection) -> None:
        # A piece that is in hand from the start has its ways counted out, too.
        marks.light(replace(offers.one_piece_each(selection), is_touched=selection.picked is not None))
        # A piece that would be pushed hides a plain footprint, so it stands in a wider one.
        for taken in offers.pushed_by_a_tap(selection):
            marks.footprint(self.camera.point(taken), 1.35)

    def mark_over(self, marks: Marks, selection: Selection) -> None:
        for taken in offers.pushed_by_a_tap(selection):
            marks.footprint_beside(self.camera.point(taken))

    def throw_prompt(self, state: State) -> str | None:
        return needs.throw_prompt(self.rules, state)

    def need(self, state: State) -> Need | None:
        return needs.need(self.rules, state)

    def trails(self, event: Event) -> Iterator[Trail]:
        return traces.trails(self._layout, event)

    def outcome(self, event: Event) -> str | None:
        return traces.outcome(event)

    def remark_on(self, event: Event) -> Remark:
        if isinstance(event, BonusWon):
            return "always"
        is_plain_walk = isinstance(event, Walked) and event.origin != HOME
        return "never" if is_plain_walk else super().remark_on(event)

    def why_not(self, state: State, spot: Spot, picked: Spot | None) -> Refusal | None:
        return refusals.why_not(self.rules, self._layout, state, spot, picked)

    def scenery_reaction(self, spot: Spot) -> Iterator[Beat] | None:
        return self._pokes.beats(spot)

    def standing(self, state: State, seat: int) -> Standing:
        return standing(self.rules, self._layout, self.roster.colours, state, seat)

    def explanations(self, state: State) -> Iterator[Explanation]:
        return explanations(self.rules, self._layout, state)

    def occupied(self) -> list[Rect]:
        return [self.camera.square(it.pose.spot, 1.2) for it in self._pawns]

    def landmarks(self) -> Sequence[Spot]:
        return self.rules.board.cells

    def spot_of(self, square: int) -> Spot:
        return self.rules.board.cells[square]

    def rule_card_at(self, state: State, spot: Spot) -> RuleCard | None:
        board, cell = self.rules.board, (round(spot[0]), round(spot[1]))
        if cell not in board.cells:
            return rule_cards.SIX if self._layout.is_in_a_house(spot) else None
        place = board.cells.index(cell)
        if place in board.points:
            return rule_cards.CLIMB
        if place in board.springboards:
            return rule_cards.SPRINGBOARD
        if place in board.starts:
            return rule_cards.SIX
        return rule_cards.GATE if any(place == zone.gate for zone in board.zones) else None
