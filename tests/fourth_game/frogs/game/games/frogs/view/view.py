"""The pond from above. Each frog has a lane, and place `n` lies at x = `n`."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect, Surface, Vector2

from game.engine.actions import Action
from game.engine.events import Event
from game.engine.rules import SEATS
from game.games.frogs.rules import FellIn, FrogRules, Leap, Leapt, State
from game.i18n import N_, _
from game.ui import art
from game.ui.beat import Beat
from game.ui.caption import Caption, Lesson
from game.ui.offer import Offer, Option, Spot
from game.ui.roster import Roster
from game.ui.standing import Standing
from game.ui.view import View

WATER = "#7EC8E3"
LEAP_SECONDS, SWIM_SECONDS = 0.4, 0.8

AIM = Lesson("frogs/pad", N_("Across the pond"), N_("Leap as far as the die shows, or one pad. Stay dry!"))


class FrogView(View[FrogRules, State]):
    piece = "frogs/frog"
    lessons = (AIM,)

    def __init__(self, rules: FrogRules, roster: Roster) -> None:
        super().__init__(rules, roster)
        self.bounds = FRect(-1, -1, rules.pond.far_bank + 2, len(SEATS) + 1)
        self._frogs: dict[int, Vector2] = {}

    def paint(self, surface: Surface) -> None:
        surface.fill(WATER)
        pond, pad = self.rules.pond, art.picture("frogs/pad", self.camera.unit)
        for place in set(range(pond.far_bank + 1)) - set(pond.gaps):
            for lane in SEATS:
                art.put(surface, pad, self.camera.point((place, lane)))

    def draw_pieces(self, surface: Surface) -> None:
        for seat, spot in self._frogs.items():
            frog = art.picture(self.piece, self.camera.unit, self.roster.colours[seat])
            art.put(surface, frog, self.camera.point(spot))

    def show(self, state: State) -> None:
        self._frogs = {seat: Vector2(state.pads[seat], seat) for seat in self.rules.seats}

    def animate(self, event: Event) -> Iterator[Beat]:
        if isinstance(event, Leapt):
            yield Beat(LEAP_SECONDS, self._slide(event.seat, event.target), "hop")
        elif isinstance(event, FellIn):
            yield Beat(
                SWIM_SECONDS, self._slide(event.seat, 0), "splash", Caption(self.piece, _("Wet feet!"))
            )

    def _slide(self, seat: int, place: int) -> Callable[[float], None]:
        start = self._frogs[seat]
        return lambda share: self._frogs.update({seat: start.lerp((place, seat), share)})

    def offer(self, state: State, choices: Sequence[Action]) -> Offer:
        options = (Option(it, target=(it.target, state.turn)) for it in choices if isinstance(it, Leap))
        return Offer(Caption("frogs/pad", _("Choose a pad")), tuple(options))

    def standing(self, state: State, seat: int) -> Standing:
        return Standing((), _("On pad {number}").format(number=state.pads[seat]), state.pads[seat])

    def lesson_at(self, state: State, spot: Spot) -> Lesson | None:
        return None
