"""Rules of thumb for what a position is worth to a player."""

from collections.abc import Sequence

from game.engine.actions import FACES, PASS, Action
from game.engine.help import Help, Leeway
from game.games.mensch.board import HOME, MenschBoard
from game.games.mensch.rules import BONUS_POINTS, MenschRules
from game.games.mensch.state import Move, State

_HASTE, _HASTE_AT_THE_END = 10, 50


def progress(rules: MenschRules, state: State, seat: int) -> float:
    """Half is the share of the pieces that are in zones, and half the share of the highest score."""
    board, own = rules.board, state.pieces[seat]
    gates, way = open_gates(board, own), 0.0
    for place in own:
        if place in board.points:
            way += 1
        elif place != HOME:
            way += 0.9 - 0.6 * steps_to_go(board, place, gates) / len(board.track)
    return (way / len(own) + rules.score(state, seat) / (len(board.points) + BONUS_POINTS)) / 2


def gain(rules: MenschRules, state: State, seat: int) -> float:
    """Rewards bringing pieces out, towards a gate, into a zone and up inside it."""
    board, own = rules.board, state.pieces[seat]
    gates, total = open_gates(board, own), 0.0
    for place in own:
        if place in board.points:
            total += 0.9 + 0.1 * board.points[place]
        elif place != HOME:
            total += 0.9 - 0.6 * steps_to_go(board, place, gates) / len(board.track)
    return total


def candidates(rules: MenschRules, state: State) -> Sequence[Action]:
    """The choices, without those that look silly or by which a piece could circle for ever."""
    board, own, choices = rules.board, state.pieces[state.turn], rules.choices(state)
    if len(choices) == 1:
        return choices
    is_last_piece = len(own) == 1 or own[1] in board.points  # They are sorted, with those in zones last.
    if state.springboard is not None:
        gate, gates = board.springboards[state.springboard], open_gates(board, own)
        leads_away = steps_to_go(board, gate, gates) > steps_to_go(board, state.springboard, gates)
        pushes = any(gate in pieces for pieces in state.pieces)  # That can cost a rival a lap, and the game.
        must_stay = leads_away and ((is_last_piece and not pushes) or _is_beaten(rules, state))
        return (PASS,) if must_stay else choices
    moves = [move for move in choices if isinstance(move, Move)]
    into_zones = [move for move in moves if move.target in board.points]
    entries = [move for move in into_zones if move.origin not in board.points]
    if not entries:
        return choices
    if is_last_piece or _is_beaten(rules, state):
        return into_zones
    # With three or four players, one who cannot win may not notice, and would wait for ever.
    if len(rules.seats) > 2 and any(_is_best_left(board, state, move.target) for move in entries):
        return into_zones
    to_top = {move.origin: move for move in entries if not _better_entries(board, move.target)}
    return [move for move in moves if to_top.get(move.origin, move) is move]


def haste(rules: MenschRules, state: State) -> float:
    """With three or four, waiting for a better place keeps all waiting, and most of all one who is done."""
    if len(rules.seats) == 2:
        return 1
    return _HASTE if state.bonus is None else _HASTE_AT_THE_END


def leeway(rules: MenschRules, help: Help) -> Leeway:
    """With fewer pieces there are fewer choices, so each may give away more.

    The setback lets a piece walk past a poor place in a zone.
    """
    pieces = len(rules.board.zones)
    return Leeway(0.24 / pieces, setback=0.3) if help == "much" else Leeway(2.6 / pieces**2, setback=0.6)


def open_gates(board: MenschBoard, own: tuple[int, ...]) -> list[int]:
    """The gates of the zones that a player still needs."""
    held = [board.zone_of.get(place) for place in own]
    return [zone.gate for index, zone in enumerate(board.zones) if index not in held]


def steps_to_go(board: MenschBoard, space: int, gates: list[int]) -> int:
    return min([board.distance(space, gate) for gate in gates])


def _better_entries(board: MenschBoard, place: int) -> range:
    """The places above this one that a throw from the gate can reach."""
    return board.above(place)[: max(FACES) - board.points[place]]


def _is_best_left(board: MenschBoard, state: State, place: int) -> bool:
    return all(any(better in pieces for pieces in state.pieces) for better in _better_entries(board, place))


def _is_beaten(rules: MenschRules, state: State) -> bool:
    """Whether a rival already has more points than the player can still reach."""
    if state.bonus in (None, state.turn):
        return False
    rivals = [seat for seat in rules.seats if seat != state.turn]
    taken = {place for rival in rivals for place in state.pieces[rival]}
    at_best = sum(len(places) - (places[-1] in taken) for places in rules.board.zone_places)
    return at_best < max(rules.score(state, rival) for rival in rivals)
