"""What a position is worth to a player."""

from collections.abc import Sequence

from game.engine.vocabulary import FACES, PASS, Action
from game.mensch.board import HOME, MenschBoard
from game.mensch.rules import MenschRules
from game.mensch.state import Move, State

IS_FITTED = True
THROWS_AHEAD = 2


def progress(rules: MenschRules, state: State, seat: int) -> float:
    """0 at the start, and 1 with every piece at the top of a zone."""
    board, own = rules.board, state.pieces[seat]
    gates, total = open_gates(board, own), 0.0
    for place in own:
        if place in board.points:
            total += 0.5 + 0.5 * board.points[place] / len(board.zone_places[board.zone_of[place]])
        elif place != HOME:
            total += 0.45 - 0.3 * steps_to_go(board, place, gates) / len(board.track)
    return total / len(own)


def gain(rules: MenschRules, state: State, seat: int) -> float:
    """Bring pieces out, towards a gate, into a zone and up."""
    board, own = rules.board, state.pieces[seat]
    gates, total = open_gates(board, own), 0.0
    for place in own:
        if place in board.points:
            total += 0.9 + 0.1 * board.points[place]
        elif place != HOME:
            total += 0.9 - 0.6 * steps_to_go(board, place, gates) / len(board.track)
    return total


def candidates(rules: MenschRules, state: State) -> Sequence[Action]:
    """The choices, without those by which a piece could circle for ever to put off the end."""
    board, own, choices = rules.board, state.pieces[state.turn], rules.choices(state)
    if len(choices) == 1:
        return choices
    gates = open_gates(board, own)
    must_hurry = len(gates) == 1 or _is_beaten(rules, state)
    if state.springboard is not None:
        gate = board.springboards[state.springboard]
        leads_away = steps_to_go(board, gate, gates) > steps_to_go(board, state.springboard, gates)
        return (PASS,) if must_hurry and leads_away else choices
    moves = [move for move in choices if isinstance(move, Move)]
    into_zones = [move for move in moves if move.target in board.points]
    entries = [move for move in into_zones if move.origin not in board.points]
    if any(must_hurry or _is_best_entry(board, state, move.target) for move in entries):
        return into_zones
    return moves


def open_gates(board: MenschBoard, own: tuple[int, ...]) -> list[int]:
    """The gates of the zones that a player still needs."""
    held = [board.zone_of.get(place) for place in own]
    return [zone.gate for index, zone in enumerate(board.zones) if index not in held]


def steps_to_go(board: MenschBoard, space: int, gates: list[int]) -> int:
    return min([board.distance(space, gate) for gate in gates])


def _is_beaten(rules: MenschRules, state: State) -> bool:
    """Whether a rival already has more points than the player can still reach."""
    if state.bonus in (None, state.turn):
        return False
    rivals = [seat for seat in rules.seats if seat != state.turn]
    taken = {place for rival in rivals for place in state.pieces[rival]}
    at_best = sum(len(places) - (places[-1] in taken) for places in rules.board.zone_places)
    return at_best < max(rules.score(state, rival) for rival in rivals)


def _is_best_entry(board: MenschBoard, state: State, place: int) -> bool:
    """Whether no throw from the gate reaches a free place above this one."""
    in_reach = board.above(place)[: max(FACES) - board.points[place]]
    return all(any(above in own for own in state.pieces) for above in in_reach)
