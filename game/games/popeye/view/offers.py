"""The choices of a turn as figures, targets and buttons."""

from collections.abc import Sequence

from game.engine.actions import Action
from game.games.popeye.course import Course
from game.games.popeye.state import Figure, Place, Ride, State, Stroke
from game.games.popeye.view.layout import PopeyeLayout
from game.i18n import _
from game.ui.board.caption import Caption
from game.ui.board.offer import Offer, Option, Spot


def offer(
    layout: PopeyeLayout, course: Course, state: State, choices: Sequence[Action], *, is_held: bool
) -> Offer:
    def spot_of(figure: Figure) -> Spot:
        return layout.spot(state.field_of(figure))

    def option(action: Action) -> Option:
        if isinstance(action, Stroke):
            return Option(
                action,
                pieces=(spot_of(action.figure),),
                picture=None if action.figure == "ball" else f"popeye/{action.figure}",
                target=layout.spot(action.target),
                route=layout.route(state.field_of(action.figure), action.target),
            )
        if isinstance(action, Ride):
            assert state.rider
            route = layout.route(state.field_of(state.rider), action.target)
            return Option(action, target=layout.spot(action.target), route=route)
        if isinstance(action, Place):
            return Option(action, target=layout.spot(action.target))
        if state.phase == "place":
            return Option(action, button=Caption("popeye/stay", _("Stay")))
        return Option(action, button=Caption("popeye/end_turn", _("End turn")))

    movable = {action.figure for action in choices if isinstance(action, Stroke)}
    if is_held:  # Keys begin at the first figure, and the prompt asks for Brutus.
        choices = sorted(choices, key=lambda it: not (isinstance(it, Stroke) and it.figure == "brutus"))
    options = tuple(map(option, choices))
    flag = layout.spot(course.targets[state.flag])
    can_hole = any(it.target == flag for it in options)
    return Offer(
        _prompt(state, movable, is_held=is_held, can_hole=can_hole),
        options,
        state.dice,
        picked=spot_of("ball") if "ball" in movable else None,
    )


def _prompt(state: State, movable: set[Figure], *, is_held: bool, can_hole: bool) -> Caption:
    if state.phase == "ride":
        return Caption("popeye/ride", _("Where shall the cart go?"))
    if state.phase == "place":
        return Caption("popeye/lift", _("Where shall Olivia put the ball?"))
    if is_held and "brutus" in movable:
        return Caption("popeye/held", _("Brutus holds the ball. Move him away!"))
    if is_held:
        return Caption("popeye/held_olivia", _("Brutus holds the ball. Olivia can move."))
    if can_hole:
        return Caption("popeye/in_reach", _("The flag is within reach!"))
    if len(state.dice) == 1:
        return Caption("popeye/all_three", _("Use the other die, or end the turn."))
    if "ball" not in movable:
        return Caption("popeye/both", _("The ball has no move. Pick another figure."))
    return Caption("popeye/all_three", _("Move the ball, Olivia or Brutus."))
