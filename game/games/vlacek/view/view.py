"""Můj vláček at the table: the picture, the choices on offer and how far each train has come."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pygame import Rect, Surface, Vector2

from game.engine.actions import Action
from game.engine.events import Event
from game.games.vlacek.board import ARROW, STATION
from game.games.vlacek.describer import HAND_NAMES
from game.games.vlacek.rules import VlacekRules, steps_to_go
from game.games.vlacek.state import Departed, Drive, Drove, SentBack, Show, State, Turned
from game.games.vlacek.view import refusals, rule_cards
from game.games.vlacek.view import throw_outcomes as outlook
from game.games.vlacek.view.animations import VlacekAnimator, caption, outcome
from game.games.vlacek.view.duel import hands_area
from game.games.vlacek.view.explanations import explanations
from game.games.vlacek.view.gauge import Journey
from game.games.vlacek.view.layout import VlacekLayout
from game.games.vlacek.view.locomotive import prepare_locomotives
from game.games.vlacek.view.pieces import VlacekPieces
from game.games.vlacek.view.scenery import MEADOW, paint_scenery
from game.games.vlacek.view.scenery_reactions import Wildlife
from game.games.vlacek.view.tracks import PICTURE_SIZE, TrackPainter
from game.i18n import _, ngettext
from game.ui.board.beat import Beat
from game.ui.board.caption import Caption, Remark, RuleCard
from game.ui.board.explanation import Explanation
from game.ui.board.marks import Marks
from game.ui.board.need import Need
from game.ui.board.offer import Offer, Option, Selection, Spot
from game.ui.board.refusal import Refusal
from game.ui.board.roster import Roster
from game.ui.board.standing import Standing
from game.ui.board.trail import Trail
from game.ui.board.view import View
from game.ui.drawing import art
from game.ui.drawing.layout import Facing

_REACH = 0.5
"""How near a square or a train a touch must be, in board units."""
_WIDE_FOOTPRINT = 1.3


class VlacekView(View[VlacekRules, State]):
    piece = "vlacek/piece"
    rule_cards = rule_cards.ALL
    moves_by_blits = True
    tint_size = 1.35
    turns_upright = True

    def __init__(self, rules: VlacekRules, roster: Roster) -> None:
        super().__init__(rules, roster)
        self.layout = VlacekLayout(rules.board)
        self.bounds = self.layout.bounds
        self.wildlife = Wildlife(self.layout)
        self._pieces = VlacekPieces(self.layout, roster)
        self._animator = VlacekAnimator(self._pieces)

    def resize(self, area: Rect) -> None:
        super().resize(area)
        self._pieces.camera, self._pieces.area = self.camera, area

    def numbered_squares(self) -> Sequence[Spot]:
        hall = self.layout.hall
        return ((hall.x, hall.y), *self.layout.board.line[ARROW:])

    def paint(self, surface: Surface) -> None:
        surface.fill(MEADOW)
        self.wildlife.settle(paint_scenery(surface, self.camera, self.layout.ground, self.covered))
        TrackPainter(surface, self.camera, self.layout).paint(self.roster)

    def prepare(self) -> Iterator[object]:
        if panel := self._pieces.panel:
            yield from self._pieces.prepare(panel)
        yield from prepare_locomotives()

    def draw_pieces(self, surface: Surface) -> None:
        self.wildlife.draw(surface, self.camera)
        self._pieces.draw(surface, self.lifts)

    def show(self, state: State) -> None:
        self._pieces.show(state)
        self._animator.rebounding = False

    def animate(self, event: Event) -> Iterator[Beat]:
        return self._animator.beats(event)

    def offer(self, state: State, choices: Sequence[Action]) -> Offer:
        if state.duel:
            hands = (it for it in choices if isinstance(it, Show))
            options = tuple(
                Option(it, button=caption(f"hand_{it.hand}", _(HAND_NAMES[it.hand]))) for it in hands
            )
            is_watched = self.roster.people >= {state.turn, state.duel.sitter}
            words = (
                _("Choose in secret: paper, scissors or stone")
                if is_watched
                else _("Choose paper, scissors or stone")
            )
            return Offer(caption("duel", words), options)
        options = tuple(self._drive_option(state, it) for it in choices if isinstance(it, Drive))
        if len({it.target for it in options} - {*options[0].pieces}) == len(options):
            # Buttons are needed only where both ways end on one square, or one ends under the train.
            options = tuple(replace(it, button=None) for it in options)
        return Offer(Caption("", _("Take the cycle path, or the rails?")), options, dice=(state.face,))

    def throw_prompt(self, state: State) -> str | None:
        train = state.train(state.turn)
        if train.waiting:
            return _("Try again for a 6") if state.misses else _("Throw a 6 to set off")
        if train.pending == "signal":
            return _("Throw 2, 4 or 6 for a green light")
        if not (need := self.need(state)):
            return None
        words = _("Throw {faces} to get home") if train.homeward else _("Throw {faces} to turn round")
        return words.format(faces=" / ".join(map(str, need.faces)))

    def need(self, state: State) -> Need | None:
        return outlook.need(self.rules, state)

    def standing(self, state: State, seat: int) -> Standing:
        train, one_way = state.train(seat), self.rules.board.terminus
        left = steps_to_go(self.rules.board, train)
        gauge = Journey(max(0, 1 - left / (2 * one_way)))
        if train.waiting:
            return Standing(gauge, _("Still in the station"))
        words = ngettext("{count} square to go", "{count} squares to go", left).format(count=left)
        return Standing(gauge, words if left else _("Home again"))

    def trails(self, event: Event) -> Iterable[Trail]:
        if isinstance(event, Departed):
            squares: tuple[int, ...] = (STATION, ARROW)
        elif isinstance(event, Drove | SentBack):
            squares = (event.origin, *event.path)
        else:
            return ()
        spots = (self.layout.spot(it, event.seat) for it in squares)
        return (Trail(event.seat, tuple((it.x, it.y) for it in spots)),)

    def outcome(self, event: Event) -> str | None:
        picture = outcome(event)
        return picture and f"vlacek/{picture}"

    def remark_on(self, event: Event) -> Remark:
        return "always" if isinstance(event, Turned) else super().remark_on(event)

    def why_not(self, state: State, spot: Spot, picked: Spot | None) -> Refusal | None:
        if self._is_on_the_panel(spot):
            return None
        touch, layout = Vector2(spot), self.layout
        trains = {seat: train.pose.spot for seat, train in self._pieces.trains.items()}
        seat = min(trains, key=lambda it: touch.distance_to(trains[it]))
        if touch.distance_to(trains[seat]) <= _REACH:
            return refusals.for_train(self.rules, state, seat, trains[seat])
        square = min(range(ARROW, len(layout.spots)), key=lambda it: touch.distance_to(layout.spots[it]))
        if touch.distance_to(layout.spots[square]) > _REACH or self._rule_card_near(spot):
            return None
        return refusals.for_square(self.rules, state, square, layout.board.cells[square])

    def scenery_reaction(self, spot: Spot) -> Iterator[Beat] | None:
        if self._is_on_the_panel(spot) or self._rule_card_near(spot):
            return None
        return self.wildlife.scenery_reaction(spot, self.camera)

    def mark_under(self, marks: Marks, selection: Selection) -> None:
        """A footprint would hide a square's picture, and a train the footprint. There it goes round them."""
        super().mark_under(marks, selection)
        for square in self._covered_targets(selection):
            at = self.camera.point(self.spot_of(square))
            marks.footprint(at, _WIDE_FOOTPRINT)
            picture = f"vlacek/{self.rules.board.specials.get(square, 'pad')}"
            art.put(marks.surface, art.picture(picture, PICTURE_SIZE * self.camera.unit), at)

    def _covered_targets(self, selection: Selection) -> list[int]:
        squares = {*self.rules.board.specials, *(it.square for it in self._pieces.trains.values())}
        targets = {it.target for it in selection.targets}
        return [square for square in squares - {STATION} if self.spot_of(square) in targets]

    def mark_over(self, marks: Marks, selection: Selection) -> None:
        for square in self._covered_targets(selection):
            marks.footprint_beside(self.camera.point(self.spot_of(square)))
        if panel := self._pieces.panel:
            panel.draw_question(marks.surface, self._pieces.place_of(panel), self.roster)

    def button_area(self, state: State) -> Facing | None:
        panel = self._pieces.panel
        return hands_area(self._pieces.place_of(panel)) if panel else None

    def explanations(self, state: State) -> Iterator[Explanation]:
        return explanations(self.rules, self.layout, state)

    def occupied(self) -> list[Rect]:
        trains = [self.camera.square(it.pose.spot, 1.3) for it in self._pieces.trains.values()]
        panel = self._pieces.panel
        return [*trains, self._pieces.place_of(panel).rect] if panel else trains

    def landmarks(self) -> list[Spot]:
        layout = self.layout
        return [(it.x, it.y) for it in (layout.hall, *layout.bays, *layout.spots)]

    def spot_of(self, square: int) -> Spot:
        """The side tracks have squares too, which are numbered after those of the main line.

        The station is the first seat's bay, where a learner or a puzzle's solver arrives.
        """
        x, y = self.layout.spot(square, self.rules.seats[0])
        return x, y

    def rule_card_at(self, state: State, spot: Spot) -> RuleCard | None:
        return rule_cards.DUEL if self._is_on_the_panel(spot) else self._rule_card_near(spot)

    def _is_on_the_panel(self, spot: Spot) -> bool:
        panel = self._pieces.panel
        return bool(panel and self._pieces.place_of(panel).rect.collidepoint(self.camera.point(spot)))

    def _rule_card_near(self, spot: Spot) -> RuleCard | None:
        layout, board = self.layout, self.layout.board
        places = [(layout.spots[square], rule_cards.EFFECTS[it]) for square, it in board.specials.items()]
        held = (it.square for it in self._pieces.trains.values() if it.sign and it.square != STATION)
        places += [(layout.posts[it], rule_cards.EFFECTS[board.specials[it]]) for it in held]
        places += [(home, rule_cards.HOME) for home in (layout.hall, *layout.bays)]
        places += [(layout.spots[ARROW], rule_cards.SIX), (layout.spots[board.terminus], rule_cards.AIM)]
        place, rule_card = min(places, key=lambda it: it[0].distance_to(spot))
        return rule_card if place.distance_to(spot) <= _REACH else None

    def _drive_option(self, state: State, drive: Drive) -> Option:
        squares = outlook.driven(self.rules.apply(state, drive)[1])
        *route, target = ((spot.x, spot.y) for spot in (self.layout.spot(it, state.turn) for it in squares))
        button = caption("bike", _("Cycle path")) if drive.by_bike else caption("rails", _("Rails"))
        train = self.layout.board.cells[state.train(state.turn).square]
        return Option(drive, (train,), target, tuple(route), button=button)
