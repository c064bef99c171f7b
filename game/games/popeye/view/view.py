"""Joins the table, the coasters, the figures and their animations into one view."""

import math
from collections.abc import Iterator, Sequence

from pygame import Surface

from game.engine.actions import Action
from game.engine.events import Event, TurnLost
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import FlagMoved, Holed, Laid, Moved, State
from game.games.popeye.view import animations, coasters, lessons, offers, scenery
from game.games.popeye.view.laying import LayingAnimation
from game.games.popeye.view.layout import PopeyeLayout
from game.games.popeye.view.pieces import PopeyePieces
from game.i18n import _, ngettext
from game.ui import art
from game.ui.beat import Beat
from game.ui.caption import Lesson
from game.ui.offer import Offer, Spot
from game.ui.roster import Roster
from game.ui.standing import PictureRow, Standing
from game.ui.view import View

_ARRIVAL_SECONDS = 0.3
_PAUSE_BEFORE_PLAY_SECONDS = 0.1
_LESSON_REACH = 0.6
"""How near a special field or a figure a touch must be, in board units."""


class PopeyeView(View[PopeyeRules, State]):
    piece = "popeye/ball"
    lessons = lessons.ALL

    _pieces: PopeyePieces

    def __init__(self, rules: PopeyeRules, roster: Roster) -> None:
        super().__init__(rules, roster)
        self._layout = PopeyeLayout(rules.board)
        self.bounds = self._layout.bounds
        self._rows: tuple[str, ...] = ()
        self._coasters: list[coasters.Coaster] = []
        self._laying: LayingAnimation | None = None
        self._painted = 0
        """How many coasters the still picture has."""

    def show(self, state: State) -> None:
        course = self.rules.course(state)
        if state.course != self._rows or self._laying:
            in_play = self.rules.board.in_play(caddy_driver=self.rules.caddy_driver)
            self._rows, self._coasters = state.course, coasters.recognise(course, in_play)
            self._laying = None
            self.repaint()
        self._pieces = PopeyePieces(self._layout, self.roster, course, state)

    def paint(self, surface: Surface) -> None:
        scenery.paint_table(surface, self.camera.rect)
        self._painted = 0
        self._paint_new_coasters(surface)
        # Every sprite is drawn now, so that no frame of an animation has to.
        if self._laying:
            self._laying.back(self.camera.unit)
        for coaster in self._coasters:
            coasters.face(coaster, self.camera.unit)
        self._pieces.prepare(self.camera.unit)

    def draw_still(self, surface: Surface) -> None:
        if self._still:
            self._paint_new_coasters(self._still)
        super().draw_still(surface)

    def _paint_new_coasters(self, still: Surface) -> None:
        """A coaster joins the still picture as it lands, so that laying never repaints the table."""
        landed = self._laying.landed if self._laying else self._layout.laying_order
        for place in landed[self._painted :]:
            face = coasters.face(self._coasters[place], self.camera.unit)
            art.put(still, face, self.camera.point(self._layout.middle(place)))
        self._painted = len(landed)

    def draw_pieces(self, surface: Surface) -> None:
        (self._laying or self._pieces).draw(surface, self.camera)

    def animate(self, event: Event) -> Iterator[Beat]:
        if isinstance(event, Laid):
            yield from self._lay()
        elif isinstance(event, Moved):
            yield from animations.moved(self._pieces, event)
        elif isinstance(event, Holed):
            yield from animations.holed(self._pieces, event, self.rules.board.balls)
        elif isinstance(event, FlagMoved):
            yield from animations.flag_moved(self._pieces, event)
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
        yield Beat(_PAUSE_BEFORE_PLAY_SECONDS, lesson=lessons.AIM)

    def offer(self, state: State, choices: Sequence[Action]) -> Offer:
        is_held = self.rules.is_with_brutus(state, state.field_of("ball"))
        return offers.offer(self._layout, self.rules.course(state), state, choices, is_held=is_held)

    def throw_prompt(self, state: State) -> str | None:
        return None if state.phase == "throw" else _("Throw to see where the flag goes")

    def standing(self, state: State, seat: int) -> Standing:
        count, total = state.holed[seat], self.rules.board.balls
        text = ngettext("{count} ball holed", "{count} balls holed", count).format(count=count)
        return Standing(
            PictureRow(("popeye/holed",) * count + ("popeye/to_hole",) * (total - count)), text, count
        )

    def lesson_at(self, state: State, spot: Spot) -> Lesson | None:
        course = self.rules.course(state)
        explained = {
            **{field: lessons.STROKE for field in state.balls if field is not None},
            **dict.fromkeys(course.caddies, lessons.CADDY),
            **{
                field: lessons.AIM if n == state.flag else lessons.FLAG for n, field in course.targets.items()
            },
            course.tee: lessons.TEE,
            state.olivia: lessons.OLIVIA,
            state.brutus: lessons.BRUTUS,
        }
        nearest = min(explained, key=lambda field: math.dist(self._layout.spot(field), spot))
        return explained[nearest] if math.dist(self._layout.spot(nearest), spot) < _LESSON_REACH else None
