"""Which rules a player is about to need, and where on the course each of them applies."""

from collections.abc import Iterator

from game.games.popeye.course import Course
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import State, Stroke
from game.games.popeye.view import rule_cards
from game.games.popeye.view.layout import PopeyeLayout
from game.ui.board.caption import RuleCard
from game.ui.board.explanation import Explanation


def explanations(rules: PopeyeRules, layout: PopeyeLayout, state: State) -> Iterator[Explanation]:
    return (Explanation(rule_card, layout.spot(field)) for rule_card, field in _by_field(rules, state))


def _by_field(rules: PopeyeRules, state: State) -> Iterator[tuple[RuleCard, int]]:
    """An ordinary throw has none, which leaves the turn's one explanation for the choice that follows."""
    course = rules.course(state)
    if state.phase == "first_flag":
        yield rule_cards.TEE, course.tee
    elif state.phase == "place":
        yield rule_cards.OLIVIA, state.olivia
    elif state.rider:
        yield rule_cards.CADDY, state.field_of(state.rider)
    elif state.phase == "stroke":
        yield from _before_a_stroke(rules, state)


def _before_a_stroke(rules: PopeyeRules, state: State) -> Iterator[tuple[RuleCard, int]]:
    course, ball = rules.course(state), state.field_of("ball")
    flag = course.targets[state.flag]
    ends = [it.target for it in rules.choices(state) if isinstance(it, Stroke) and it.figure == "ball"]
    # The turn's one explanation comes with its first stroke, so it looks at the second too.
    reach = [*ends, *(it for end in ends for it in _in_line(course, end, state.dice) if len(state.dice) == 2)]
    if rules.is_with_brutus(state, ball):
        yield rule_cards.BRUTUS, state.brutus
    # Olivia and Brutus can be moved from the first stroke on.
    yield rule_cards.STROKE, ball
    # These two lead to a choice of their own.
    can_help = not rules.is_with_brutus(state, state.olivia)
    if can_help and any(course.coaster_of[it] == course.coaster_of[state.olivia] for it in reach):
        yield rule_cards.OLIVIA, state.olivia
    yield from ((rule_cards.CADDY, it) for it in reach if it in course.caddies)
    if len(state.dice) == 2:
        yield rule_cards.DICE, ball
    yield rule_cards.AIM, flag
    if rules.brutus_bars and rules.is_with_brutus(state, flag):
        yield rule_cards.BRUTUS, state.brutus
    yield rule_cards.FLAG, flag
    yield rule_cards.BRUTUS, state.brutus
    blocked = _in_line(course, ball, state.dice) - {*ends} - course.common
    yield from ((rule_cards.FREE_FIELDS, it) for it in sorted(blocked))


def _in_line(course: Course, field: int, dice: tuple[int, ...]) -> set[int]:
    return {ray[die - 1] for ray in course.rays[field] for die in dice if die <= len(ray)}
