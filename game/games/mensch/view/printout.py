"""Mensch on paper: the board, the pieces and the rules."""

from pygame import Surface

from game.games.mensch.rules import MenschRules
from game.games.mensch.view import colouring, rule_cards, scenery
from game.games.mensch.view.layout import MenschLayout
from game.games.mensch.view.squares import ON_PAPER, faded
from game.i18n import N_, _
from game.ui.board.camera import Camera
from game.ui.board.caption import RuleCard
from game.ui.board.outlines import Pen
from game.ui.board.roster import Roster
from game.ui.drawing.theme import PlayerColour

_RULES = {
    rule_cards.AIM: N_(
        "For two to four players with one die. Put your pieces in the house of your colour. You need one "
        "piece in each zone: the rows of squares with coins. The lowest throw begins, and turns go "
        "clockwise."
    ),
    rule_cards.SIX: N_(
        "A 6 may bring a piece from your house to your arrow, or make any other move. It gives no extra "
        "throw. You have three tries for it while you have a piece in the house, none on the track, and none "
        "with a free square above it in a zone."
    ),
    rule_cards.WALK: N_(
        "Throw, and move one piece by the whole number, the way the arrows point. Count every square, taken "
        "or not. You must move if you can. If the number fits no piece, your turn is over."
    ),
    rule_cards.PUSH: N_(
        "A piece on the square where you land, even your own, goes one square forward, and pushes the next "
        "in the same way. A push along the track never leads into a zone or sets off a springboard."
    ),
    rule_cards.SPRINGBOARD: N_(
        "If your throw ends on a springboard, push whoever is there. Then stay, or jump to the gate with the "
        "same colour and shape, push there too, and end your turn. Every springboard is open to everybody."
    ),
    rule_cards.GATE: N_(
        "From any gate, or on your way past one, you may count on into its zone, if the number ends inside "
        "and you have no piece there yet. There is no way back out."
    ),
    rule_cards.CLIMB: N_(
        "In a zone a piece goes up by the exact number, over others if need be, and pushes upward. You may "
        "not make a move that would push a piece off the top."
    ),
    rule_cards.LAST: N_(
        "Your last piece may not walk past the gate that it needs: it turns in, or it waits. A push or a "
        "jump can still carry it past."
    ),
    rule_cards.BONUS: N_(
        "The first with a piece in every zone takes the flag, which is worth one point, and may go on "
        "climbing. When everybody is in, count the coins under your pieces. The highest total wins, and "
        "equal totals share the win."
    ),
}


class MenschPrintout:
    parts = 1
    corner = 0.4

    def __init__(self, rules: MenschRules, roster: Roster) -> None:
        self._layout, self._roster = MenschLayout(rules.board), roster
        self.size = self._layout.bounds.size

    def paint(self, part: int, surface: Surface) -> None:
        colours = tuple(faded(it, ON_PAPER) for it in self._roster.colours)
        scenery.paint(surface, Camera(self._layout.bounds, surface.get_rect()), self._layout, colours)

    def outline(self, part: int, surface: Surface) -> None:
        colouring.outline(
            Pen(surface, Camera(self._layout.bounds, surface.get_rect())), self._layout, self._roster
        )

    def tokens(self) -> list[tuple[str, PlayerColour | None]]:
        pawns = [
            ("mensch/pawn", colour) for colour in self._roster.colours for _zone in self._layout.board.zones
        ]
        return [*pawns, ("mensch/bonus", None)]

    def rules(self) -> list[tuple[RuleCard, str]]:
        return [(rule_card, _(words)) for rule_card, words in _RULES.items()]
