"""How far a player has come, and how their points add up."""

from game.games.mensch.board import HOME
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import State
from game.games.mensch.view.squares import MOST_COINS
from game.i18n import _, ngettext
from game.ui.standing import PictureRow, Standing


def points_picture(points: int) -> str:
    return f"mensch/points_{points if points <= MOST_COINS else 'many'}"


def standing(rules: MenschRules, state: State, seat: int) -> Standing:
    board, own, total = rules.board, state.pieces[seat], rules.score(state, seat)
    points = sorted((board.points[place] for place in own if place in board.points), reverse=True)
    pictures = [points_picture(it) for it in points]
    pictures += ["mensch/home" if it == HOME else "mensch/pawn" for it in own[::-1] if it not in board.points]
    terms = [str(it) for it in points]
    if bonus := total - sum(points):
        pictures.append("mensch/crown")
        terms.append(_("{count} bonus").format(count=bonus))
    if len(terms) > 1:
        text = ngettext("{sum} = {count} point", "{sum} = {count} points", total)
    else:
        text = ngettext("{count} point", "{count} points", total)
    return Standing(PictureRow(tuple(pictures)), text.format(sum=" + ".join(terms), count=total), total)
