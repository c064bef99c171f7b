"""How far a player has come, and how their points add up."""

from dataclasses import dataclass

from pygame import Surface

from game.games.mensch.rules import BONUS_POINTS, MenschRules
from game.games.mensch.state import State
from game.games.mensch.view import squares
from game.games.mensch.view.layout import MenschLayout
from game.games.mensch.view.squares import points_picture
from game.i18n import _, ngettext
from game.ui import text
from game.ui.board.standing import Standing, Winning
from game.ui.drawing import art
from game.ui.drawing.theme import PlayerColour

_GATE_STRENGTH = 0.5
_LENGTH = 4.2
"""In heights of the strip. Round the table some cards are wider."""


@dataclass(frozen=True)
class ZoneGauge:
    """A gate for each zone that is missing and a tick for each that is held, and the points."""

    missing: tuple[PlayerColour | None, ...]
    """For each zone, its gate's colour until the player has a piece in it."""
    total: int

    def draw(self, strip: Surface, colour: PlayerColour) -> None:
        width, height = min(strip.width, round(_LENGTH * strip.height)), strip.height
        side, pitch = 0.7 * height, width / 5.3
        for index, gate in enumerate(self.missing):
            if gate:
                image = squares.gate(squares.faded(gate, _GATE_STRENGTH), side)
            else:
                image = art.picture("mensch/tick", side, colour)
            art.put(strip, image, ((index + 0.5) * pitch, height / 2))
        number = text.line(str(self.total), 0.85 * side, bold=True)
        strip.blit(number, number.get_rect(midright=(width - 0.1 * side, height / 2)))


def standing(
    rules: MenschRules, layout: MenschLayout, colours: tuple[PlayerColour, ...], state: State, seat: int
) -> Standing:
    board, own, total = rules.board, state.pieces[seat], rules.score(state, seat)
    places = sorted((it for it in own if it in board.points), key=lambda it: -board.points[it])
    winnings = [Winning(points_picture(board.points[it]), board.points[it], board.cells[it]) for it in places]
    terms = [str(it.points) for it in winnings]
    if state.bonus == seat:
        winnings.append(Winning("mensch/bonus", BONUS_POINTS, layout.house_front(seat)))
        terms.append(_("{count} extra").format(count=BONUS_POINTS))
    if len(terms) > 1:
        words = ngettext("{sum} = {count} point", "{sum} = {count} points", total)
    else:
        words = ngettext("{count} point", "{count} points", total)
    held = {board.zone_of[it] for it in places}
    missing = tuple(None if zone in held else colours[zone] for zone in range(len(board.zones)))
    gauge = ZoneGauge(missing, total)
    return Standing(gauge, words.format(sum=" + ".join(terms), count=total), tuple(winnings))
