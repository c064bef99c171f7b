"""How far a player has come, and how their points add up."""

from dataclasses import dataclass

from pygame import Rect, Surface

from game.games.mensch.rules import BONUS_POINTS, MenschRules
from game.games.mensch.state import State
from game.games.mensch.view.layout import MenschLayout
from game.games.mensch.view.squares import points_picture
from game.i18n import _, ngettext
from game.ui import text
from game.ui.board.standing import Standing, Winning
from game.ui.drawing import art, theme
from game.ui.drawing.layout import cut_left
from game.ui.drawing.shapes import plate
from game.ui.drawing.theme import PlayerColour

_COIN_FACE, _COIN_EDGE = "#FFD24D", "#8A5200"
_TRAY_LENGTH = 3.7
"""In heights of the strip. Round the table some cards are wider, but their rolls must still compare."""


@dataclass(frozen=True)
class CoinGauge:
    """The total on a large coin, and a roll of as many coins, whose length a child can compare."""

    total: int
    most: int

    def draw(self, strip: Surface, colour: PlayerColour) -> None:
        room, height = strip.get_rect(), strip.height
        coin = cut_left(room, height, height // 10)
        art.put(strip, art.picture("mensch/coin", height), coin.center)
        size = height * (0.76 if self.total < 10 else 0.62)
        art.put(strip, text.line(str(self.total), size, bold=True), coin.center)
        tray = room.inflate(0, -height // 5)
        tray.width = min(tray.width, round(_TRAY_LENGTH * height))
        plate(strip, tray, theme.CARD, height / 5)
        plate(strip, tray, theme.LINE, height / 5, max(1, height // 25))
        edge = max(1, height // 25)
        pitch = (tray.width - edge) / self.most
        for index in range(self.total):
            left, right = round(index * pitch), round((index + 1) * pitch) + edge
            piece = Rect(tray.left + left, tray.top, right - left, tray.height)
            plate(strip, piece, _COIN_EDGE, height / 8)
            if piece.width > 2 * edge + 1:
                plate(strip, piece.inflate(-2 * edge, -2 * edge), _COIN_FACE, height / 10)


def standing(rules: MenschRules, layout: MenschLayout, state: State, seat: int) -> Standing:
    board, own, total = rules.board, state.pieces[seat], rules.score(state, seat)
    places = sorted((it for it in own if it in board.points), key=lambda it: -board.points[it])
    winnings = [Winning(points_picture(board.points[it]), board.points[it], board.cells[it]) for it in places]
    terms = [str(it.points) for it in winnings]
    if state.bonus == seat:
        winnings.append(Winning("mensch/bonus", BONUS_POINTS, layout.house_front(seat)))
        terms.append(_("{count} bonus").format(count=BONUS_POINTS))
    if len(terms) > 1:
        words = ngettext("{sum} = {count} point", "{sum} = {count} points", total)
    else:
        words = ngettext("{count} point", "{count} points", total)
    gauge = CoinGauge(total, len(board.points) + BONUS_POINTS)
    return Standing(gauge, words.format(sum=" + ".join(terms), count=total), tuple(winnings))
