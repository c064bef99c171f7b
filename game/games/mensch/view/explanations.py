"""Which rules a player is about to need, and where on the board each of them applies."""

from collections.abc import Iterator

from game.engine.actions import FACES
from game.games.mensch.board import HOME, MenschBoard
from game.games.mensch.obstacles import moves_by_face
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import Move, State
from game.games.mensch.view import rule_cards
from game.games.mensch.view.layout import MenschLayout
from game.ui.board.explanation import Explanation

_LOOK_AHEAD = 2 * max(FACES)


def explanations(rules: MenschRules, layout: MenschLayout, state: State) -> Iterator[Explanation]:
    if state.springboard is not None:
        yield Explanation(rule_cards.SPRINGBOARD, rules.board.cells[state.springboard])
    elif state.face:
        moves = [it for it in rules.choices(state) if isinstance(it, Move)]
        yield from _choices(rules.board, moves)
        yield from _pushes(rules, state, moves)
    else:
        yield from _before_a_throw(rules, layout, state)


def _before_a_throw(rules: MenschRules, layout: MenschLayout, state: State) -> Iterator[Explanation]:
    """An only move plays itself, so whatever any face could bring is explained before the throw."""
    board, own = rules.board, state.pieces[state.turn]
    cells, held = board.cells, {board.zone_of.get(place) for place in own}
    missing = [zone for index, zone in enumerate(board.zones) if index not in held]
    moves = [it for moves in moves_by_face(rules, state).values() for it in moves]
    if missing:
        yield Explanation(rule_cards.AIM, missing[0].cells[len(missing[0].cells) // 2])
    yield from _choices(board, moves)
    if HOME in own:
        yield Explanation(rule_cards.SIX, layout.homes[state.turn])
    if len(missing) == 1 and rules.last_piece_waits and HOME not in own:
        yield Explanation(rule_cards.LAST, cells[missing[0].gate])
    yield from _pushes(rules, state, moves)
    if len(missing) == 1 and state.bonus is None:
        yield Explanation(rule_cards.BONUS, missing[0].cells[0])
    if len(missing) == len(board.zones):  # Somebody who has come as far as a zone knows how to walk.
        yield from (Explanation(rule_cards.WALK, cells[it]) for it in own if it != HOME)
        yield from _ahead(board, own[-1] if own[-1] != HOME else board.starts[state.turn])


def _choices(board: MenschBoard, moves: list[Move]) -> Iterator[Explanation]:
    """The rules that it takes to choose between these moves, or to choose again after one of them."""
    cells = board.cells
    yield from (
        Explanation(rule_cards.GATE, cells[board.zones[board.zone_of[it.target]].gate])
        for it in moves
        if it.target in board.points and it.origin not in board.points
    )
    targets = (it.target for it in moves)
    yield from (Explanation(rule_cards.SPRINGBOARD, cells[it]) for it in targets if it in board.springboards)
    yield from (Explanation(rule_cards.CLIMB, cells[it.target]) for it in moves if it.origin in board.points)


def _ahead(board: MenschBoard, origin: int) -> Iterator[Explanation]:
    """Several new things can come within reach at once, so a quiet turn explains the next one early."""
    cards = dict.fromkeys(board.springboards, rule_cards.SPRINGBOARD)
    cards |= {zone.gate: rule_cards.GATE for zone in board.zones}
    for square in sorted(cards, key=lambda it: board.distance(origin, it)):
        if board.distance(origin, square) <= _LOOK_AHEAD:
            yield Explanation(cards[square], board.cells[square])


def _pushes(rules: MenschRules, state: State, moves: list[Move]) -> Iterator[Explanation]:
    taken = {place for own in state.pieces for place in own}
    return (Explanation(rule_cards.PUSH, rules.board.cells[it.target]) for it in moves if it.target in taken)
