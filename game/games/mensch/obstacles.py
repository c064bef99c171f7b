"""Why a move is not legal, and which throws would be of use. The table explains both to the player."""

from enum import Enum, auto

from game.engine.actions import FACES, Throw
from game.games.mensch.board import HOME, MenschBoard
from game.games.mensch.rules import ENTERING_FACE, MenschRules
from game.games.mensch.state import Move, State


class Obstacle(Enum):
    NEEDS_SIX = auto()
    ENTERS_AT_START = auto()
    AT_TOP = auto()
    TOO_HIGH = auto()
    ONLY_UP = auto()
    ZONE_HELD = auto()
    NO_ROOM_TO_PUSH = auto()
    LAST_WAITS = auto()
    TOO_FAR = auto()
    TOO_NEAR = auto()


def moves_by_face(rules: MenschRules, state: State) -> dict[int, list[Move]]:
    """What the player whose turn it is could do with each face. Faces that move nothing are left out."""
    before = State(state.pieces, state.turn, state.bonus)
    thrown = (rules.apply(before, Throw((face,)))[0] for face in FACES)
    return {
        it.face: [move for move in rules.choices(it) if isinstance(move, Move)] for it in thrown if it.face
    }


def steps_between(board: MenschBoard, origin: int, target: int) -> int | None:
    """How far a piece on the board has to walk, or None if no way leads there."""
    if origin in board.points:
        return target - origin if target in board.above(origin) else None
    if target in board.points:
        return board.distance(origin, board.zones[board.zone_of[target]].gate) + board.points[target]
    return board.distance(origin, target)


def piece_obstacle(rules: MenschRules, state: State, origin: int) -> Obstacle:
    """What holds back a piece that has no move with the face that was thrown."""
    board = rules.board
    if origin == HOME:
        return Obstacle.NEEDS_SIX
    if origin in board.points:
        if not (above := board.above(origin)):
            return Obstacle.AT_TOP
        return Obstacle.TOO_HIGH if state.face > len(above) else Obstacle.NO_ROOM_TO_PUSH
    (zone,) = _missing_zones(board, state)  # On the track, only a last piece can be without a move.
    fits = any(steps_between(board, origin, place) == state.face for place in board.zone_places[zone])
    return Obstacle.NO_ROOM_TO_PUSH if fits else Obstacle.LAST_WAITS


def move_obstacle(rules: MenschRules, state: State, origin: int, target: int) -> Obstacle:
    """What forbids a move that is not among the choices."""
    board, missing = rules.board, _missing_zones(rules.board, state)
    if origin == HOME:
        return Obstacle.ENTERS_AT_START if state.face == ENTERING_FACE else Obstacle.NEEDS_SIX
    if (steps := steps_between(board, origin, target)) is None:
        return Obstacle.ONLY_UP
    if origin not in board.points:
        if target in board.points and board.zone_of[target] not in missing:
            return Obstacle.ZONE_HELD
        waits = rules.last_piece_waits and len(missing) == 1 and target not in board.points
        if waits and board.distance(origin, board.zones[missing[0]].gate) < steps <= max(FACES):
            return Obstacle.LAST_WAITS
    if steps == state.face:
        return Obstacle.NO_ROOM_TO_PUSH
    return Obstacle.TOO_FAR if steps > state.face else Obstacle.TOO_NEAR


def _missing_zones(board: MenschBoard, state: State) -> list[int]:
    held = {board.zone_of.get(place) for place in state.pieces[state.turn]}
    return [zone for zone in range(len(board.zones)) if zone not in held]
