"""What a throw is for, when only some faces are of use."""

from game.engine.actions import FACES
from game.games.mensch.board import HOME
from game.games.mensch.obstacles import moves_by_face
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import State
from game.games.mensch.view.squares import points_picture
from game.i18n import _
from game.speech.sentences import one_of
from game.ui.board.need import Need

_ENTER, _WALK = "mensch/enter", "mensch/walk"


def need(rules: MenschRules, state: State) -> Need | None:
    by_face, points = moves_by_face(rules, state), rules.board.points
    if len(by_face) in (0, len(FACES)):
        return None
    entering = [move.origin == HOME for moves in by_face.values() for move in moves]
    if all(entering):
        return Need(tuple(by_face), _ENTER)
    best = {face: max(points.get(move.target, 0) for move in moves) for face, moves in by_face.items()}
    if any(entering) or not any(best.values()):
        return Need(tuple(by_face), _WALK)
    # A last piece may also step up to its gate, but what its player hopes for is to turn in.
    return Need(tuple(face for face in best if best[face]), points_picture(max(best.values())))


def throw_prompt(rules: MenschRules, state: State) -> str | None:
    if not (wanted := need(rules, state)):
        return None
    if wanted.prize == _ENTER:
        return _("Try again for a 6") if state.misses else _("Throw a 6 to come out")
    words = _("Throw {faces} to move on") if wanted.prize == _WALK else _("Throw {faces} for points")
    return words.format(faces=one_of(wanted.faces))
