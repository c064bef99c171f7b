"""How many throws a piece needs to get into a zone, if it is alone on the board."""

from functools import lru_cache

from game.engine.actions import FACES
from game.games.mensch.board import MenschBoard

_MOST_SWEEPS, _SPACES_IN_ALL_SWEEPS = 8, 600


@lru_cache(maxsize=2)
def throws_to_zones(board: MenschBoard) -> tuple[list[float], ...]:
    """By zone and track space, the mean number of throws. Springboards are used where they help."""
    return tuple(_throws_to(board, zone) for zone in range(len(board.zones)))


def longest_lap(board: MenschBoard) -> float:
    """The most throws that a piece can be away from a zone."""
    return max(map(max, throws_to_zones(board)))


def _throws_to(board: MenschBoard, zone: int) -> list[float]:
    ring, gate, length = len(board.track), board.zones[zone].gate, len(board.zone_places[zone])
    stride = sum(FACES) / len(FACES)
    throws = [1 + board.distance(space, gate) / stride for space in range(ring)]
    # Each sweep goes backwards from the gate, and improves on the guess that the one before it left.
    for _ in range(min(_MOST_SWEEPS, 1 + _SPACES_IN_ALL_SWEEPS // ring)):
        for steps in range(ring):
            space, total = (gate - steps) % ring, 0.0
            for face in FACES:
                if not 0 < face - steps <= length:
                    target = (space + face) % ring
                    total += min(throws[target], throws[board.springboards.get(target, target)])
            throws[space] = 1 + total / len(FACES)
    return throws
