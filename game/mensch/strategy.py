"""What a position is worth to a player."""

from game.mensch.board import HOME
from game.mensch.rules import MenschRules
from game.mensch.state import State


def gain(rules: MenschRules, state: State, seat: int) -> float:
    board, own = rules.board, state.pieces[seat]
    held = {board.zone_of.get(place) for place in own}
    gates = [zone.gate for index, zone in enumerate(board.zones) if index not in held]
    return sum(
        100 + 10 * board.points[place]
        if place in board.points
        else 60 - min(board.distance(place, gate) for gate in gates)
        for place in own
        if place != HOME
    )


def progress(rules: MenschRules, state: State, seat: int) -> float:
    """0 at the start, and 1 with every piece at the top of a zone."""
    board, own = rules.board, state.pieces[seat]
    held = {board.zone_of.get(place) for place in own}
    gates = [zone.gate for index, zone in enumerate(board.zones) if index not in held]
    total = 0.0
    for place in own:
        if place in board.points:
            total += 0.5 + 0.5 * board.points[place] / len(board.zone_places[board.zone_of[place]])
        elif place != HOME:
            total += 0.45 - 0.3 * min(board.distance(place, gate) for gate in gates) / len(board.track)
    return total / len(own)
