"""The bubble for a touch on a piece or a square that cannot be played."""

import math

from game.games.mensch.board import HOME, MenschBoard
from game.games.mensch.obstacles import Obstacle, move_obstacle, moves_by_face, piece_obstacle, steps_between
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import Move, State
from game.games.mensch.view.layout import MenschLayout
from game.i18n import N_, _
from game.ui.board.caption import Caption
from game.ui.board.offer import Spot
from game.ui.board.refusal import Refusal, not_yours, throw_first

_REASONS = {
    Obstacle.NEEDS_SIX: ("no_six", N_("It needs a 6 to come out")),
    Obstacle.ENTERS_AT_START: ("enter", N_("A piece comes out on its arrow")),
    Obstacle.AT_TOP: ("at_top", N_("It is at the top already")),
    Obstacle.TOO_HIGH: ("too_high", N_("Your number is too high")),
    Obstacle.ONLY_UP: ("no_move", N_("In a zone, pieces only go up")),
    Obstacle.ZONE_HELD: ("zone_held", N_("You have a piece in this zone")),
    Obstacle.NO_ROOM_TO_PUSH: ("zone_full", N_("No room to push")),
    Obstacle.LAST_WAITS: ("waits", N_("The last piece waits")),
    Obstacle.TOO_FAR: ("too_far", N_("Too far for your number")),
    Obstacle.TOO_NEAR: ("too_near", N_("Too near for your number")),
}


def why_not(
    rules: MenschRules, layout: MenschLayout, state: State, spot: Spot, picked: Spot | None
) -> Refusal | None:
    pawns = {
        at: (seat, place) for seat, own in enumerate(state.pieces) for at, place in layout.stands(seat, own)
    }
    at = next((it for it in (*pawns, *rules.board.cells) if _is_on(spot, it)), None)
    if at is None:
        return None
    owner, place = pawns[at] if at in pawns else (None, rules.board.cells.index(at))
    if not state.face:
        return _without_a_number(rules.board, state, at, owner, place)

    by_face = moves_by_face(rules, state)
    moves, in_hand = by_face[state.face], pawns[picked][1] if picked else None

    def refusal(obstacle: Obstacle, origin: int, target: int | None = None) -> Refusal:
        picture, words = _REASONS[obstacle]
        needs = tuple(
            face
            for face, possible in by_face.items()
            if any(it.origin == origin and target in (None, it.target) for it in possible)
        )
        return Refusal(at, Caption(f"mensch/{picture}", _(words)), needs, is_piece=owner is not None)

    if in_hand is not None and Move(in_hand, place) in moves:
        return None
    if owner == state.turn and any(move.origin == place for move in moves):
        return None
    if arrivals := [move for move in moves if move.target == place]:
        is_offered = in_hand is None and len(arrivals) == 1
        return None if is_offered else Refusal(at, Caption("mensch/choose", _("Choose the piece first")))
    if owner == state.turn:
        return refusal(piece_obstacle(rules, state, place), place)
    origin = _nearest_behind(rules.board, state, place) if in_hand is None else in_hand
    is_aimed_at = origin != HOME and steps_between(rules.board, origin, place) == state.face
    if owner is not None and not is_aimed_at:
        return not_yours(at, owner)
    return refusal(move_obstacle(rules, state, origin, place), origin, place)


def _is_on(touch: Spot, square: Spot) -> bool:
    return max(abs(touch[0] - square[0]), abs(touch[1] - square[1])) <= 0.5


def _without_a_number(
    board: MenschBoard, state: State, at: Spot, owner: int | None, place: int
) -> Refusal | None:
    """Before the throw and on a springboard, an empty square is left to show its rule card."""
    offered = () if state.springboard is None else (state.springboard, board.springboards[state.springboard])
    if owner is None or place in offered:
        return None
    if owner != state.turn:
        return not_yours(at, owner)
    if offered:
        return Refusal(at, Caption("mensch/jump", _("Jump to the gate, or stay?")), is_piece=True)
    return throw_first(at)


def _nearest_behind(board: MenschBoard, state: State, place: int) -> int:
    """The place of the piece that a player who touches this square most likely has in mind."""
    own = state.pieces[state.turn]
    if HOME in own and place == board.starts[state.turn]:
        return HOME
    return min(own, key=lambda it: (it != HOME and steps_between(board, it, place)) or math.inf)
