"""Which rules a player is about to need, and where on the course each of them applies."""

from collections.abc import Iterator

from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import State, Stroke
from game.games.popeye.view import rule_cards
from game.games.popeye.view.layout import PopeyeLayout
from game.ui.caption import RuleCard
from game.ui.explanation import Explanation


def explanations(rules: PopeyeRules, layout: PopeyeLayout, state: State) -> Iterator[Explanation]:
    return (Explanation(rule_card, layout.spot(field)) for rule_card, field in _by_field(rules, state))


def _by_field(rules: PopeyeRules, state: State) -> Iterator[tuple[RuleCard, int]]:
    """An ordinary throw has none, which leaves the turn's one explanation for the choice that follows."""
    course = rules.course(state)
    if state.phase == "first_flag":
        yield rule_cards.TEE, course.tee
    elif state.phase == "next_flag":
        yield rule_cards.FLAG, course.targets[state.flag]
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
    if rules.is_with_brutus(state, ball):
        yield rule_cards.BRUTUS, state.brutus
    # Olivia and Brutus can be moved from the first stroke on.
    yield rule_cards.STROKE, ball
    yield rule_cards.AIM, flag
    if rules.brutus_bars and rules.is_with_brutus(state, flag):
        yield rule_cards.BRUTUS, state.brutus
    if len(state.dice) == 2:
        yield rule_cards.DICE, ball
    yield from ((rule_cards.CADDY, it) for it in ends if it in course.caddies)
    if any(course.coaster_of[it] == course.coaster_of[state.olivia] for it in ends):
        yield rule_cards.OLIVIA, state.olivia
    yield rule_cards.FLAG, flag
    yield rule_cards.BRUTUS, state.brutus
    in_line = {ray[die - 1] for ray in course.rays[ball] for die in state.dice if die <= len(ray)}
    yield from ((rule_cards.FREE_FIELDS, it) for it in sorted(in_line - {*ends} - course.common))
