"""The choices of a turn as figures, landing places and buttons."""

from collections import Counter
from collections.abc import Sequence

from game.engine.actions import Action
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import Figure, Place, Ride, State, Stroke
from game.games.popeye.view.layout import PopeyeLayout
from game.i18n import _
from game.ui.board.caption import Caption
from game.ui.board.offer import Offer, Option

_FIRST_IN_HAND: tuple[Figure, ...] = ("ball", "brutus", "olivia")
_SHARE_OF_A_FIELD = {"ball": (0, -0.3), "olivia": (-0.3, 0.25), "brutus": (0.3, 0.25)}
"""Where each figure's landing place lies on a field that shows several."""


def offer(rules: PopeyeRules, layout: PopeyeLayout, state: State, choices: Sequence[Action]) -> Offer:
    """All the moves would be too many to show, so one figure is in hand. Selected moves all show at once."""
    is_selection = len(choices) < len(rules.choices(state))
    strokes = [it for it in choices if isinstance(it, Stroke)]
    strokes.sort(key=lambda it: _FIRST_IN_HAND.index(it.figure))
    arrivals = Counter(it.target for it in strokes)

    def option(action: Action) -> Option:
        if not isinstance(action, Stroke | Ride | Place):
            stay, end = Caption("popeye/stay", _("Stay")), Caption("popeye/end_turn", _("End turn"))
            return Option(action, button=stay if state.phase == "place" else end)
        figure = action.figure if isinstance(action, Stroke) else state.rider or "ball"
        origin, (x, y) = state.field_of(figure), layout.spot(action.target)
        right, down = _SHARE_OF_A_FIELD[figure] if is_selection and arrivals[action.target] > 1 else (0, 0)
        return Option(
            action,
            pieces=(layout.spot(origin),),
            picture=f"popeye/{figure}",
            target=(x + right, y + down),
            route=() if isinstance(action, Place) else layout.route(origin, action.target),
        )

    options = tuple(map(option, (*strokes, *(it for it in choices if not isinstance(it, Stroke)))))
    in_hand = options[0].pieces[0] if strokes and not is_selection else None
    prompt = _prompt(rules, state, strokes, is_selection=is_selection)
    return Offer(prompt, options, state.dice, picked=in_hand, shows_every_target=is_selection)


def _prompt(rules: PopeyeRules, state: State, strokes: list[Stroke], *, is_selection: bool) -> Caption:
    if state.phase == "ride":
        return Caption("popeye/ride", _("Where shall the cart go?"))
    if state.phase == "place":
        return Caption("popeye/lift", _("Where shall Olivia put the ball?"))
    if not strokes:
        return Caption("popeye/stay", _("Your ball is in a good place"))
    first, is_held = strokes[0].figure, rules.is_with_brutus(state, state.field_of("ball"))
    if is_held and first == "brutus":
        return Caption("popeye/held", _("Brutus holds the ball. Move him away!"))
    if is_held:
        return Caption("popeye/held", _("Brutus holds the ball. Move Olivia."))
    if any(it.target == rules.course(state).targets[state.flag] for it in strokes):
        return Caption("popeye/in_reach", _("Fly your ball to the flag!"))
    if any(rules.apply(state, it)[0].phase == "place" for it in strokes if it.figure == "ball"):
        return Caption("popeye/lift", _("Land on Olivia's coaster, and she carries your ball."))
    if is_selection:
        return Caption("", _("Choose a place to go to."))
    if len(state.dice) == 1:
        return Caption("", _("Use the other die, or end the turn."))
    if first != "ball":
        return Caption("", _("The ball cannot move. Choose Olivia or Brutus."))
    return Caption("", _("Move the ball, Olivia or Brutus."))
