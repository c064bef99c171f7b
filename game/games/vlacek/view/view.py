"""Můj vláček at the table: the picture, the choices on offer and how far each train has come."""

from collections.abc import Iterator, Sequence

from pygame import Rect, Surface

from game.engine.actions import Action
from game.engine.events import Event
from game.games.vlacek.board import ARROW
from game.games.vlacek.heuristics import steps_to_go
from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.state import Drive, Drove, Show, State
from game.games.vlacek.view import lessons
from game.games.vlacek.view.animations import VlacekAnimator, caption
from game.games.vlacek.view.duel import place_of_card
from game.games.vlacek.view.layout import VlacekLayout
from game.games.vlacek.view.pieces import VlacekPieces
from game.games.vlacek.view.scenery import paint_meadow, paint_scenery
from game.games.vlacek.view.tracks import TrackPainter
from game.i18n import N_, _, ngettext
from game.ui.beat import Beat
from game.ui.caption import Lesson
from game.ui.offer import Offer, Option, Spot
from game.ui.roster import Roster
from game.ui.standing import PictureRow, Standing
from game.ui.view import View

_HANDS = {"paper": N_("Paper"), "scissors": N_("Scissors"), "stone": N_("Stone")}
_LESSON_REACH = 0.5
"""How near a special square a touch must be, in board units."""


class VlacekView(View[VlacekRules, State]):
    piece = "vlacek/piece"
    lessons = lessons.LESSONS
    turns_upright = True

    def __init__(self, rules: VlacekRules, roster: Roster) -> None:
        super().__init__(rules, roster)
        self.layout = VlacekLayout(rules.board)
        self.bounds = self.layout.bounds
        self._pieces = VlacekPieces(self.layout, roster)
        self._animator = VlacekAnimator(self._pieces)

    def resize(self, area: Rect) -> None:
        super().resize(area)
        self._pieces.camera, self._pieces.area = self.camera, area

    def numbered_squares(self) -> Sequence[Spot]:
        hall = self.layout.hall
        return ((hall.x, hall.y), *self.layout.board.line[ARROW:])

    def paint(self, surface: Surface) -> None:
        paint_meadow(surface, self.camera)
        paint_scenery(surface, self.camera, self.layout)
        TrackPainter(surface, self.camera, self.layout).paint(self.roster)

    def draw_pieces(self, surface: Surface) -> None:
        self._pieces.draw(surface)

    def show(self, state: State) -> None:
        self._pieces.show(state)
        self._animator.rebounding = False

    def animate(self, event: Event) -> Iterator[Beat]:
        return self._animator.beats(event)

    def offer(self, state: State, choices: Sequence[Action]) -> Offer:
        if state.duel:
            hands = (it for it in choices if isinstance(it, Show))
            options = tuple(Option(it, button=caption(it.hand, _(_HANDS[it.hand]))) for it in hands)
            return Offer(caption("duel", _("Choose a hand in secret")), options)
        options = tuple(self._drive_option(state, it) for it in choices if isinstance(it, Drive))
        return Offer(caption("bike", _("Cycle path or main line?")), options, dice=(state.face,))

    def throw_prompt(self, state: State) -> str | None:
        train = state.train(state.turn)
        if train.waiting:
            return _("Try again for a 6") if state.misses else _("Throw a 6 to set off")
        return _("Throw 2, 4 or 6 for a green light") if train.pending == "signal" else None

    def standing(self, state: State, seat: int) -> Standing:
        train = state.train(seat)
        left = steps_to_go(self.rules.board, train)
        if train.waiting:
            return Standing(PictureRow(("vlacek/station_tower",)), _("Still in the station"), -left - 1)
        reached = ("arrow", "turn" if train.homeward else None, None if left else "home", train.pending)
        words = ngettext("{count} square to go", "{count} squares to go", left).format(count=left)
        return Standing(
            PictureRow(tuple(f"vlacek/{it}" for it in reached if it)),
            words if left else _("Home again"),
            -left,
        )

    def lesson_at(self, state: State, spot: Spot) -> Lesson | None:
        layout, board = self.layout, self.layout.board
        if state.duel:
            duellists = self.camera.point(layout.spots[state.train(state.duel.sitter).square])
            if place_of_card(self._pieces.area, duellists).collidepoint(self.camera.point(spot)):
                return lessons.DUEL  # The card hides the squares below it.
        places = [(layout.spots[square], lessons.EFFECTS[it]) for square, it in board.specials.items()]
        places += [(post, lessons.EFFECTS["signal"]) for post in layout.signals.values()]
        places += [(lake.shark, lessons.EFFECTS["doksy"]) for lake in layout.lakes]
        places += [(home, lessons.HOME) for home in (layout.hall, *layout.bays)]
        places += [(layout.spots[ARROW], lessons.SIX), (layout.spots[board.terminus], lessons.AIM)]
        place, lesson = min(places, key=lambda it: it[0].distance_to(spot))
        return lesson if place.distance_to(spot) <= _LESSON_REACH else None

    def _drive_option(self, state: State, drive: Drive) -> Option:
        events = self.rules.apply(state, drive)[1]
        squares = (square for event in events if isinstance(event, Drove) for square in event.path)
        *route, target = ((spot.x, spot.y) for spot in (self.layout.spot(it, state.turn) for it in squares))
        button = caption("bike", _("Cycle path")) if drive.by_bike else caption("rails", _("Main line"))
        return Option(drive, target=target, route=tuple(route), button=button)
