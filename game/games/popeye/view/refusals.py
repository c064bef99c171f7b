"""Why a figure or a field that was touched cannot be played."""

import math

from game.engine.actions import FACES
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import Figure, Place, Ride, State, Stroke
from game.games.popeye.view.pieces import WAITING_SCALE, PopeyePieces
from game.i18n import _
from game.ui.board.caption import Caption
from game.ui.board.offer import Spot
from game.ui.board.refusal import Refusal, not_yours, throw_first

_FIGURE_REACH = 0.55
"""How near a figure of full size a touch must be, in board units."""


class Refusals:
    def __init__(self, rules: PopeyeRules, pieces: PopeyePieces, state: State) -> None:
        self._rules, self._pieces, self._state = rules, pieces, state
        self._layout, self._course = pieces.layout, pieces.course
        self._choices = () if rules.dice(state) else rules.choices(state)

    def at(self, spot: Spot, picked: Spot | None) -> Refusal | None:
        state, field = self._state, self._layout.field_near(spot)
        touched = self._figure_at(spot)
        if touched and touched[1] != state.turn:
            return self._rival(touched[1], self._in_hand(picked))
        if touched and state.phase not in ("ride", "place"):
            return self._own(touched[0])
        if field is None or not self._choices:
            return None
        figure = self._in_hand(picked)
        return self._field(figure, field) if figure else None

    def _figure_at(self, spot: Spot) -> tuple[Figure, int] | None:
        """The figure and the seat that may move it."""
        turn = self._state.turn
        seen = (seat for seat, ball in self._pieces.balls.items() if ball.pose.scale != WAITING_SCALE)
        figures: list[tuple[Figure, int]] = [("ball", seat) for seat in seen]
        figures += [("olivia", turn), ("brutus", turn)]

        def distance(figure: tuple[Figure, int]) -> float:
            pose = self._pieces.figure(*figure).pose
            return math.dist(pose.spot, spot) / pose.scale

        nearest = min(figures, key=distance)
        return nearest if distance(nearest) < _FIGURE_REACH else None

    def _in_hand(self, picked: Spot | None) -> Figure | None:
        if self._state.phase == "place":
            return "ball"
        touched = self._figure_at(picked) if picked else None
        return touched[0] if touched else self._state.rider

    def _rival(self, seat: int, in_hand: Figure | None) -> Refusal:
        spot, field = self._pieces.balls[seat].pose.spot, self._state.balls[seat]
        assert field is not None
        if in_hand and field != self._course.tee and self._is_in_reach(in_hand, field):
            return Refusal(
                spot, Caption("popeye/occupied", _("This square is taken")), owner=seat, is_piece=True
            )
        return not_yours(spot, seat)

    def _own(self, figure: Figure) -> Refusal | None:
        state = self._state
        spot = self._pieces.figure(figure, state.turn).pose.spot
        if figure == "ball" and self._rules.is_with_brutus(state, state.field_of(figure)):
            return Refusal(spot, Caption("popeye/held", _("Brutus holds this ball")), is_piece=True)
        if not self._choices:
            return throw_first(spot)
        if any(isinstance(it, Stroke) and it.figure == figure for it in self._choices):
            return None
        picture = "popeye/no_move" if figure == "ball" else f"popeye/{figure}"
        return Refusal(spot, Caption(picture, _("No move with these dice")), is_piece=True)

    def _field(self, figure: Figure, field: int) -> Refusal | None:
        is_offered = any(
            it.target == field and (not isinstance(it, Stroke) or it.figure == figure)
            for it in self._choices
            if isinstance(it, Stroke | Ride | Place)
        )
        if is_offered or field == self._state.field_of(figure):
            return None
        if any(isinstance(it, Stroke) and (it.figure, it.target) == ("ball", field) for it in self._choices):
            ball = self._layout.spot(self._state.field_of("ball"))
            return Refusal(ball, Caption("popeye/ball", _("Your ball can go there. Tap it first.")))
        spot, steps = self._layout.spot(field), self._steps(figure, field)
        if reason := self._obstacle(figure, field):
            return Refusal(spot, reason)
        if self._state.phase == "place":
            return Refusal(spot, Caption("popeye/olivia", _("Only on the grass of Olivia's coaster")))
        if figure == "ball" and self._olivia_could_carry_to(field):
            return Refusal(
                spot, Caption("popeye/lift", _("Land on Olivia's coaster, and she carries your ball."))
            )
        if steps is None:
            return Refusal(spot, Caption("popeye/straight", _("Only in a straight line")))
        if self._is_in_reach(figure, field):
            return Refusal(spot, Caption("popeye/cart", _("This cart cannot take you")))
        needs = (steps,) if steps in FACES else ()
        if steps > max(self._state.dice):
            return Refusal(spot, Caption("popeye/too_far", _("Too far")), needs)
        return Refusal(spot, Caption("popeye/count", _("That takes another number")), needs)

    def _olivia_could_carry_to(self, field: int) -> bool:
        landed = (self._rules.apply(self._state, it)[0] for it in self._choices)
        return any(it.phase == "place" and Place(field) in self._rules.choices(it) for it in landed)

    def _obstacle(self, figure: Figure, field: int) -> Caption | None:
        """What would keep the figure off this field whatever the dice showed."""
        state, course = self._state, self._course
        is_guarded = self._rules.brutus_bars or field in course.caddies
        if figure == "ball" and is_guarded and self._rules.is_with_brutus(state, field):
            return Caption("popeye/barred", _("Brutus guards this coaster"))
        if field == course.tee:
            return Caption("popeye/not_on_tee", _("Nobody stops on the tee"))
        if field in (state.olivia, state.brutus, *state.balls):
            standing = {state.olivia: "olivia", state.brutus: "brutus"}.get(field, "occupied")
            return Caption(f"popeye/{standing}", _("This square is taken"))
        if field in course.targets.values() and figure != "ball":
            return Caption("popeye/no_stop", _("Holes are for balls only"))
        if field in course.targets.values() and field != course.targets[state.flag]:
            return Caption("popeye/no_stop", _("The flag is not here"))
        return None

    def _steps(self, figure: Figure, field: int) -> int | None:
        """How far the field is from the figure, if they are in line."""
        rays = self._course.rays[self._state.field_of(figure)]
        return next((ray.index(field) + 1 for ray in rays if field in ray), None)

    def _is_in_reach(self, figure: Figure, field: int) -> bool:
        state, steps = self._state, self._steps(figure, field)
        if state.phase == "place":
            return self._course.coaster_of[field] == self._course.coaster_of[state.olivia]
        if state.rider:
            return steps is not None
        return steps in (*state.dice, max(state.dice) - min(state.dice))
