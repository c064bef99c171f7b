"""A few words on why a move is good."""

from game.engine.actions import PASS, Action
from game.games.popeye.heuristics import holing_throws
from game.games.popeye.odds import odds_on
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import Place, State, Stroke
from game.i18n import _


def reason(rules: PopeyeRules, state: State, plan: tuple[Action, ...]) -> str:
    """The strongest reason that applies to the plan's first action."""
    seat, action = state.turn, plan[0]
    end = after = rules.apply(state, action)[0]
    for later in plan[1:]:
        end = rules.apply(end, later)[0]
    if after.holed[seat] > state.holed[seat]:
        return (
            _("Olivia puts your ball in the hole")
            if isinstance(action, Place)
            else _("Your ball goes into the hole")
        )
    if end.holed[seat] > state.holed[seat]:
        return _("Then you can get your ball in")
    if action == PASS:
        return (
            _("Your ball is in a good place") if state.phase == "place" else _("Another move would not help")
        )
    if after.rider:
        return _("The cart gives a free ride")
    figure = action.figure if isinstance(action, Stroke) else state.rider or "ball"
    special = {"ball": _for_the_ball, "olivia": _for_olivia, "brutus": _for_brutus}[figure](
        rules, state, after
    )
    if special:
        return special
    if holing_throws(rules, after, seat) > holing_throws(rules, state, seat):
        return _("From there it is easier to get in")
    if any(holing_throws(rules, after, it) < holing_throws(rules, state, it) for it in _rivals(rules, state)):
        return _("Makes it harder for the others")
    if len(plan) > 1 and plan[1] != PASS:
        return _("Helps your next move")
    return _("This gives you the best chance")


def _for_the_ball(rules: PopeyeRules, state: State, after: State) -> str | None:
    course, seat = rules.course(state), state.turn
    old, new, hole = state.balls[seat], after.balls[seat], course.targets[state.flag]
    assert old is not None and new is not None
    if after.phase == "place":
        return _("Olivia can carry your ball from there")
    if holing_throws(rules, after, seat) > holing_throws(rules, state, seat):
        return None
    odds = odds_on(course, rules.brutus_bars)
    return _("Gets closer to the flag") if odds.moves_apart(new, hole) < odds.moves_apart(old, hole) else None


def _for_olivia(rules: PopeyeRules, state: State, after: State) -> str | None:
    course = rules.course(state)
    green = course.coaster_of[course.targets[state.flag]]
    old, new = course.coaster_of[state.olivia], course.coaster_of[after.olivia]
    if old == new or green not in (old, new):
        return None
    return _("Brings Olivia to the flag") if new == green else _("Takes Olivia away from the flag")


def _for_brutus(rules: PopeyeRules, state: State, after: State) -> str | None:
    def is_caught(before: State, later: State, field: int | None) -> bool:
        return field is not None and rules.is_with_brutus(later, field) > rules.is_with_brutus(before, field)

    if any(is_caught(state, after, state.balls[rival]) for rival in _rivals(rules, state)):
        return _("Brutus holds somebody else's ball")
    if is_caught(after, state, state.balls[state.turn]):
        return _("Frees your ball from Brutus")
    if rules.brutus_bars and is_caught(state, after, rules.course(state).targets[state.flag]):
        return _("Brutus guards the flag")
    return None


def _rivals(rules: PopeyeRules, state: State) -> list[int]:
    return [seat for seat in rules.seats if seat != state.turn]
