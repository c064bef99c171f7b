"""The pond from above. Each frog has a lane, and place `n` lies at x = `n`."""

from collections.abc import Iterator, Sequence

from pygame import FRect, Surface

from game.engine.actions import Action
from game.engine.events import Event
from game.engine.rules import SEATS
from game.games.frogs.rules import FellIn, FrogRules, Leap, Leapt, State
from game.i18n import N_, _
from game.ui.board import motions
from game.ui.board.beat import Beat
from game.ui.board.caption import Caption, RuleCard
from game.ui.board.offer import Offer, Option, Spot
from game.ui.board.pose import Body, Piece, Pose, draw_piece
from game.ui.board.roster import Roster
from game.ui.board.standing import PictureRow, Standing
from game.ui.board.view import View
from game.ui.drawing import art

WATER = "#BBD9E3"
LEAP_SECONDS, SWIM_SECONDS = 0.4, 0.8
LEAP_HEIGHT = 0.6

AIM = RuleCard("frogs/pad", N_("Across the pond"), N_("Leap as far as the die shows, or one pad. Stay dry!"))


class FrogView(View[FrogRules, State]):
    piece = "frogs/frog"
    rule_cards = (AIM,)

    def __init__(self, rules: FrogRules, roster: Roster) -> None:
        super().__init__(rules, roster)
        self.bounds = FRect(-1, -1, rules.pond.far_bank + 2, len(SEATS) + 1)
        self._frogs: dict[int, Piece] = {}

    def paint(self, surface: Surface) -> None:
        surface.fill(WATER)
        pond, pad = self.rules.pond, art.picture("frogs/pad", self.camera.unit)
        for place in set(range(pond.far_bank + 1)) - set(pond.gaps):
            for lane in SEATS:
                art.put(surface, pad, self.camera.point((place, lane)))

    def draw_pieces(self, surface: Surface) -> None:
        for seat, frog in self._frogs.items():
            image = art.picture(self.piece, self.camera.unit, self.roster.colours[seat])
            draw_piece(surface, self.camera, image, frog.pose, Body())

    def show(self, state: State) -> None:
        self._frogs = {seat: Piece(Pose((state.pads[seat], seat))) for seat in self.rules.seats}

    def animate(self, event: Event) -> Iterator[Beat]:
        if isinstance(event, Leapt):
            yield Beat(LEAP_SECONDS, self._move(event.seat, event.target, LEAP_HEIGHT), "hop")
        elif isinstance(event, FellIn):
            swim = self._move(event.seat, place=0, height=0)
            yield Beat(SWIM_SECONDS, swim, "splash", Caption(self.piece, _("Wet feet!")))

    def _move(self, seat: int, place: int, height: float) -> motions.Tick:
        frog, end = self._frogs[seat], Pose((place, seat))
        return motions.play([frog], lambda pose, t: motions.hop(motions.slide(pose, t, end), t, height))

    def offer(self, state: State, choices: Sequence[Action]) -> Offer:
        options = (Option(it, target=(it.target, state.turn)) for it in choices if isinstance(it, Leap))
        return Offer(Caption("frogs/pad", _("Choose a pad")), tuple(options))

    def standing(self, state: State, seat: int) -> Standing:
        pads = state.pads[seat]
        return Standing(PictureRow(("frogs/pad",) * pads), _("On pad {number}").format(number=pads))

    def rule_card_at(self, state: State, spot: Spot) -> RuleCard | None:
        return None
