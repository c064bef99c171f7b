"""A few words on why a move is good."""

from game.engine.actions import FACES, Action
from game.games.mensch.board import HOME
from game.games.mensch.heuristics import open_gates, steps_to_go
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import BonusWon, Jump, Move, Pushed, State
from game.i18n import _, ngettext


def reason(rules: MenschRules, state: State, plan: tuple[Action, ...]) -> str:
    """The strongest reason that applies to the plan's first action."""
    board, seat, action = rules.board, state.turn, plan[0]
    after, events = rules.apply(state, action)
    if seat in rules.winners(after):
        return _("Wins the game")
    if any(isinstance(event, BonusWon) for event in events):
        return _("Earns the extra point")
    pushed = [shove for event in events if isinstance(event, Pushed) for shove in event.chain]
    if points := max((board.points.get(it.target, 0) for it in pushed if it.seat == seat), default=0):
        return ngettext(
            "Pushes your own piece to {count} point", "Pushes your own piece to {count} points", points
        ).format(count=points)
    gates = open_gates(board, state.pieces[seat])
    if isinstance(action, Move):
        return _for_a_move(rules, action, gates, then_jumps=Jump() in plan)
    if state.springboard is None:
        return _("Nothing else can be done")
    is_needed = board.springboards[state.springboard] in gates
    if isinstance(action, Jump):
        return _("Jumps to a gate that you need") if is_needed else _("Your chances are better from there")
    return _("Your chances are better from here") if is_needed else _("You already have that zone")


def _for_a_move(rules: MenschRules, move: Move, gates: list[int], *, then_jumps: bool) -> str:
    board = rules.board
    if points := board.points.get(move.target):
        if move.origin in board.points:
            text = ngettext("Climbs to {count} point", "Climbs to {count} points", points)
        else:
            text = ngettext("Turns in for {count} point", "Turns in for {count} points", points)
        return text.format(count=points)
    if move.origin == HOME:
        return _("Brings a new piece out")
    if then_jumps:
        is_needed = board.springboards[move.target] in gates
        return _("This springboard leads to a gate you need") if is_needed else _("Lands on a springboard")
    steps = steps_to_go(board, move.target, gates)
    if steps < max(FACES):
        return _("Then one throw can reach a zone")
    if steps < steps_to_go(board, move.origin, gates):
        return _("Gets closer to a gate that you need")
    return _("This gives you the best chance")
