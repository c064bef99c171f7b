"""Rules of thumb for what a position is worth to a player."""

from collections.abc import Sequence

from game.engine.actions import Action
from game.engine.definition import BREADTH
from game.games.popeye.board import CADDY
from game.games.popeye.odds import ROOMY, THROWS, odds_on
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import Place, Ride, State, Stroke

_USUAL_FIELDS, _USUAL_SIZE, _USUAL_CADDIES = 110, 4, 2


def progress(rules: PopeyeRules, state: State, seat: int) -> float:
    """The share of the balls that are holed. A ball in play counts for a little."""
    in_play = state.balls[seat] not in (None, rules.course(state).tee)
    return (state.holed[seat] + 0.25 * in_play) / rules.board.balls


def gain(rules: PopeyeRules, state: State, seat: int) -> float:
    """Hole the ball, or else leave it near the hole with a good chance for the next turn."""
    ball, course = state.balls[seat], rules.course(state)
    if ball is None or (state.phase == "next_flag" and state.turn == seat):
        return 4.0 * state.holed[seat]
    away = odds_on(course, rules.brutus_bars).moves_apart(ball, course.targets[state.flag])
    return 4.0 * state.holed[seat] + holing_throws(rules, state, seat) / len(THROWS) - 0.3 * away


def candidates(rules: PopeyeRules, state: State) -> Sequence[Action]:
    """The choices. In the game's last turn nothing is worth doing before the last ball is holed."""
    choices = rules.choices(state)
    if state.phase in ("place", "ride") and len(choices) > 2 * ROOMY:
        choices = _nearest(rules, state, choices)
    if state.holed[state.turn] + 1 < rules.board.balls or rules.next_seat[state.turn] != state.starter:
        return choices
    return _into_the_hole(rules, state, choices) or choices


def straight_in(rules: PopeyeRules, state: State) -> Action | None:
    return next(iter(_into_the_hole(rules, state, rules.choices(state))), None)


def _into_the_hole(rules: PopeyeRules, state: State, choices: Sequence[Action]) -> list[Action]:
    hole = rules.course(state).targets[state.flag]
    return [it for it in choices if isinstance(it, Stroke | Ride | Place) and it.target == hole]


def breadth(rules: PopeyeRules) -> int:
    """A large course, large coasters and many caddies each make a position slower to judge."""
    board, size = rules.board, rules.board.coaster_size
    spare = board.caddy_coasters if rules.caddy_driver else ()
    caddies = sum(row.count(CADDY) for coaster in spare for row in coaster)
    if (
        board.across * board.down * size**2 <= _USUAL_FIELDS
        and size <= _USUAL_SIZE
        and caddies <= _USUAL_CADDIES
    ):
        return BREADTH
    return BREADTH // 6 if caddies or size**2 > ROOMY else BREADTH // 2


def _nearest(rules: PopeyeRules, state: State, choices: Sequence[Action]) -> list[Action]:
    """Of very many fields, those nearest to the flag. Staying put remains a choice."""
    course = rules.course(state)
    odds, hole = odds_on(course, rules.brutus_bars), course.targets[state.flag]
    return sorted(
        choices, key=lambda it: odds.moves_apart(it.target, hole) if isinstance(it, Place | Ride) else 0
    )[:ROOMY]


def holing_throws(rules: PopeyeRules, state: State, seat: int) -> int:
    """How many of the throws that are no double would hole this player's ball."""
    ball, course = state.balls[seat], rules.course(state)
    if ball is None:
        return 0
    odds = odds_on(course, rules.brutus_bars)
    others = state.balls[:seat] + state.balls[seat + 1 :]
    return odds.holing(ball, course.targets[state.flag], state.olivia, state.brutus, others).bit_count()
