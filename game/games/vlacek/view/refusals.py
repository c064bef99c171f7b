"""Why a train or a square that was touched cannot be played."""

from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.state import State
from game.games.vlacek.view import throw_outcomes as outlook
from game.games.vlacek.view.animations import caption
from game.i18n import _
from game.ui.board.offer import Spot
from game.ui.board.refusal import Refusal, not_yours, throw_first


def for_train(rules: VlacekRules, state: State, seat: int, spot: Spot) -> Refusal | None:
    train = state.train(seat)
    if state.duel and seat in (state.turn, state.duel.sitter):
        return Refusal(spot, caption("duel", _("Choose a hand first")), is_piece=True)
    if seat != state.turn:
        # The rule of the square that holds a train says more than whose it is.
        return None if train.pending else not_yours(spot, seat)
    if state.face:
        return None
    need = outlook.need(rules, state)
    if need and train.waiting:
        return Refusal(spot, caption("no_six", _("You need a 6 to set off")), need.faces, is_piece=True)
    if need and train.pending == "signal":
        return Refusal(spot, caption("post_red", _("The light is red")), need.faces, is_piece=True)
    return throw_first(spot)


def for_square(rules: VlacekRules, state: State, square: int, spot: Spot) -> Refusal | None:
    if state.duel:
        return None
    faces = outlook.faces_to(rules, state, square)
    if state.face:
        words = _("That takes another number") if faces else _("Your train cannot get there")
        return Refusal(spot, caption("out_of_reach", words), faces)
    return Refusal(spot, throw_first(spot).reason, faces) if faces else None
