"""Joins the table, the coasters, the figures and their animations into one view."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from pygame import Rect, Surface

from game.engine.actions import FACES, Action
from game.engine.events import Event, TurnEnded, TurnLost
from game.games.popeye.board import Rows
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import FlagMoved, Holed, Laid, Moved, State
from game.games.popeye.view import animations, choices, coasters, offers, rule_cards
from game.games.popeye.view.explanations import explanations
from game.games.popeye.view.gauge import HoledGauge
from game.games.popeye.view.laying import LayingAnimation
from game.games.popeye.view.layout import PopeyeLayout
from game.games.popeye.view.pieces import PopeyePieces
from game.games.popeye.view.refusals import Refusals
from game.games.popeye.view.scenery import Scenery
from game.i18n import _, ngettext
from game.ui.board.beat import Beat
from game.ui.board.caption import Remark, RuleCard
from game.ui.board.explanation import Explanation
from game.ui.board.marks import Marks
from game.ui.board.need import Need
from game.ui.board.offer import Offer, Selection, Spot
from game.ui.board.refusal import Refusal
from game.ui.board.roster import Roster
from game.ui.board.standing import Standing, Winning
from game.ui.board.trail import Trail
from game.ui.board.view import View
from game.ui.drawing import art

_ARRIVAL_SECONDS = 0.3
_PAUSE_BEFORE_PLAY_SECONDS = 0.1
_RULE_CARD_REACH = 0.6
"""How near a special field or a figure a touch must be, in board units."""


class PopeyeView(View[PopeyeRules, State]):
    piece = "popeye/ball"
    rule_cards = rule_cards.ALL
    moves_by_blits = True

    _state: State
    _pieces: PopeyePieces

    def __init__(self, rules: PopeyeRules, roster: Roster) -> None:
        super().__init__(rules, roster)
        self._layout = PopeyeLayout(rules.board)
        self.bounds = self._layout.bounds
        self._scenery = Scenery()
        self._rows: tuple[str, ...] = ()
        self._coasters: list[Rows] = []
        self._laying: LayingAnimation | None = None
        self._painted = 0
        """How many coasters the still picture has."""

    def show(self, state: State) -> None:
        course = self.rules.course(state)
        if state.course != self._rows or self._laying:
            self._rows, self._coasters = state.course, coasters.of(course, self._layout.size)
            self._laying = None
            self.repaint()
        self._state = state
        self._pieces = PopeyePieces(self._layout, self.roster, course, state)

    def paint(self, surface: Surface) -> None:
        self._scenery.paint(surface, self.camera, self.covered)
        self._painted = 0
        self._paint_new_coasters(surface)
        # Every sprite is drawn now, so that no frame of an animation has to.
        if self._laying:
            self._laying.back(self.camera.unit)
        for coaster in self._coasters:
            coasters.face(coaster, self.camera.unit)
        self._pieces.prepare(self.camera.unit)

    @property
    def only_blits(self) -> bool:
        return super().only_blits and not self._laying and self._painted == len(self._layout.laying_order)

    def draw_still(self, surface: Surface) -> None:
        if self._still:
            self._paint_new_coasters(self._still)
        super().draw_still(surface)
        if not self._laying:
            self._pieces.draw_ground(surface, self.camera)

    def _paint_new_coasters(self, still: Surface) -> None:
        """A coaster joins the still picture as it lands, so that laying never repaints the table."""
        landed = self._laying.landed if self._laying else self._layout.laying_order
        for place in landed[self._painted :]:
            face = coasters.face(self._coasters[place], self.camera.unit)
            art.put(still, face, self.camera.point(self._layout.middle(place)))
        self._painted = len(landed)

    def draw_pieces(self, surface: Surface) -> None:
        self._scenery.draw(surface, self.camera)
        if self._laying:
            self._laying.draw(surface, self.camera)
        else:
            self._pieces.draw(surface, self.camera, self.lifts)

    def animate(self, event: Event) -> Iterator[Beat]:
        if isinstance(event, Laid):
            yield from self._lay()
        elif isinstance(event, Moved):
            yield from animations.moved(self._pieces, event)
        elif isinstance(event, Holed):
            yield from animations.holed(self._pieces, event, self.rules.board.balls)
        elif isinstance(event, FlagMoved):
            yield from animations.flag_moved(self._pieces, event)
            yield from animations.step_up(self._pieces, event.seat)
        elif isinstance(event, TurnEnded):
            yield from animations.step_up(self._pieces, self.rules.next_seat[event.seat])
        elif isinstance(event, TurnLost):
            yield from animations.turn_lost(self._pieces, event.seat)

    def _lay(self) -> Iterator[Beat]:
        self._laying = LayingAnimation(self._layout, self._coasters)
        self.repaint()
        yield from self._laying.beats()
        arrival = animations.arrival(self._pieces)

        def tick(t: float) -> None:
            self._laying = None
            arrival(t)

        yield Beat(_ARRIVAL_SECONDS, tick, "bounce")
        yield Beat(_PAUSE_BEFORE_PLAY_SECONDS)

    def offer(self, state: State, choices: Sequence[Action]) -> Offer:
        return offers.offer(self.rules, self._layout, state, choices)

    def mark_under(self, marks: Marks, selection: Selection) -> None:
        bow_from = choices.way_in_with_olivia(self.rules, self._state, selection)
        choices.draw_under(marks, selection, self._pieces, bow_from=bow_from)

    def mark_over(self, marks: Marks, selection: Selection) -> None:
        choices.draw_over(marks, selection, self._pieces)

    def need(self, state: State) -> Need | None:
        """An ordinary throw names no faces, because finding the way into the hole is the player's puzzle."""
        return None if state.phase == "throw" else Need(tuple(FACES), "popeye/flag_moves")

    def remark_on(self, event: Event) -> Remark:
        if isinstance(event, Holed):
            return "always"
        return "never" if isinstance(event, Moved) and event.by == "dice" else super().remark_on(event)

    def why_not(self, state: State, spot: Spot, picked: Spot | None) -> Refusal | None:
        return Refusals(self.rules, self._pieces, state).at(spot, picked)

    def scenery_reaction(self, spot: Spot) -> Iterator[Beat] | None:
        return self._scenery.scenery_reaction(self.camera.point(spot))

    def trails(self, event: Event) -> Iterable[Trail]:
        if isinstance(event, Moved):
            yield Trail(event.seat, (self._layout.spot(event.origin), self._layout.spot(event.target)))

    def outcome(self, event: Event) -> str | None:
        match event:
            case Holed():
                return "popeye/holed"
            case FlagMoved(by_double=True):
                return "popeye/flag_moves"
            case Moved(figure="olivia" | "brutus"):
                return f"popeye/{event.figure}"
            case Moved(by="olivia"):
                return "popeye/lift"
            case Moved(by="caddy"):
                return "popeye/ride"
            case TurnLost():
                return "popeye/no_move"
        return None

    def throw_prompt(self, state: State) -> str | None:
        if state.phase != "throw":
            return _("Throw to see where the flag goes")
        return _("Your last turn. Throw!") if self.rules.board.balls in state.holed else None

    def standing(self, state: State, seat: int) -> Standing:
        count, total = state.holed[seat], self.rules.board.balls
        text = ngettext("{count} ball holed", "{count} balls holed", count).format(count=count)
        # A state does not say on which greens the balls were holed, so they all count at the flag.
        winnings = tuple(
            Winning("popeye/holed", 1, self._layout.spot(self.rules.course(state).targets[state.flag]))
            for _ball in range(count)
        )
        return Standing(HoledGauge(count, total), text, winnings)

    def explanations(self, state: State) -> Iterator[Explanation]:
        return explanations(self.rules, self._layout, state)

    def occupied(self) -> list[Rect]:
        pieces = self._pieces
        spots = [it.pose.spot for it in (pieces.olivia, pieces.brutus, *pieces.balls.values())]
        # Until the flag has its place, it may go to any green.
        greens = [field for number, field in pieces.course.targets.items() if self._state.flag in (0, number)]
        return [self.camera.square(it, 1.2) for it in (*spots, *map(self.spot_of, greens))]

    def landmarks(self) -> list[Spot]:
        course, state = self._pieces.course, self._state
        tinted = (course.coaster_fields[course.coaster_of[it]] for it in (state.olivia, state.brutus))
        return [self.spot_of(it) for it in chain(course.targets.values(), course.caddies, *tinted)]

    def spot_of(self, square: int) -> Spot:
        return self._layout.spot(square)

    def rule_card_at(self, state: State, spot: Spot) -> RuleCard | None:
        course = self.rules.course(state)
        explained = {
            **{field: rule_cards.STROKE for field in state.balls if field is not None},
            **dict.fromkeys(course.caddies, rule_cards.CADDY),
            **{
                field: rule_cards.AIM if n == state.flag else rule_cards.FLAG
                for n, field in course.targets.items()
            },
            course.tee: rule_cards.TEE,
            state.olivia: rule_cards.OLIVIA,
            state.brutus: rule_cards.BRUTUS,
        }
        nearest = min(explained, key=lambda field: math.dist(self._layout.spot(field), spot))
        if math.dist(self._layout.spot(nearest), spot) < _RULE_CARD_REACH:
            return explained[nearest]
        if (field := self._layout.field_near(spot)) is None:
            return None
        tinted = {
            course.coaster_of[state.olivia]: rule_cards.OLIVIA,
            course.coaster_of[state.brutus]: rule_cards.BRUTUS,
        }
        return tinted.get(course.coaster_of[field])
