"""Which rules a player is about to need, and where on the board each of them applies."""

from collections.abc import Iterator

from game.games.mensch.board import HOME
from game.games.mensch.obstacles import moves_by_face
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import Move, State
from game.games.mensch.view import rule_cards
from game.games.mensch.view.layout import MenschLayout
from game.ui.explanation import Explanation


def explanations(rules: MenschRules, layout: MenschLayout, state: State) -> Iterator[Explanation]:
    if state.springboard is not None:
        yield Explanation(rule_cards.SPRINGBOARD, rules.board.cells[state.springboard])
    elif state.face:
        yield from _before_a_move(rules, state)
    else:
        yield from _before_a_throw(rules, layout, state)


def _before_a_throw(rules: MenschRules, layout: MenschLayout, state: State) -> Iterator[Explanation]:
    """An only move plays itself, so what can happen without a choice is explained before the throw."""
    board, own = rules.board, state.pieces[state.turn]
    cells, held = board.cells, {board.zone_of.get(place) for place in own}
    missing = [zone for index, zone in enumerate(board.zones) if index not in held]
    if missing:
        yield Explanation(rule_cards.AIM, missing[0].cells[len(missing[0].cells) // 2])
    if HOME in own:
        yield Explanation(rule_cards.SIX, layout.homes[state.turn])
    if len(missing) == 1 and rules.last_piece_waits and HOME not in own:
        yield Explanation(rule_cards.LAST, cells[missing[0].gate])
    if len(missing) == 1 and state.bonus is None:
        yield Explanation(rule_cards.BONUS, missing[0].cells[0])
    yield from _pushes(rules, state, [it for moves in moves_by_face(rules, state).values() for it in moves])


def _before_a_move(rules: MenschRules, state: State) -> Iterator[Explanation]:
    board, cells = rules.board, rules.board.cells
    moves = [it for it in rules.choices(state) if isinstance(it, Move)]
    for move in moves:
        if move.origin in board.points:
            yield Explanation(rule_cards.CLIMB, cells[move.target])
        elif move.target in board.points:
            yield Explanation(rule_cards.GATE, cells[board.zones[board.zone_of[move.target]].gate])
    yield from (
        Explanation(rule_cards.SPRINGBOARD, cells[it.target])
        for it in moves
        if it.target in board.springboards
    )
    yield from _pushes(rules, state, moves)
    # Somebody who has come as far as a zone knows how to walk.
    if not any(it in board.points for it in (*state.pieces[state.turn], *(move.target for move in moves))):
        yield from (Explanation(rule_cards.WALK, cells[it.origin]) for it in moves if it.origin != HOME)


def _pushes(rules: MenschRules, state: State, moves: list[Move]) -> Iterator[Explanation]:
    taken = {place for own in state.pieces for place in own}
    return (Explanation(rule_cards.PUSH, rules.board.cells[it.target]) for it in moves if it.target in taken)
