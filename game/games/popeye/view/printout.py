"""Popeye on paper: the coasters, the figures and the rules."""

from pygame import FRect, Surface, Vector2

from game.games.popeye.board import BRUTUS_MARK, CADDY, COMMON, OLIVIA_MARK, TARGETS, TEE
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.view import coasters, rule_cards
from game.games.popeye.view.layout import CORNER_RADIUS, RIM
from game.i18n import N_, _
from game.ui.board.camera import Camera
from game.ui.board.caption import RuleCard
from game.ui.board.outlines import Pen
from game.ui.board.roster import Roster
from game.ui.drawing import art, theme
from game.ui.drawing.theme import PlayerColour

_PRINTED = {OLIVIA_MARK: "popeye/olivia", BRUTUS_MARK: "popeye/brutus", CADDY: "popeye/cart"}
"""On the screen these stand on their fields from the start. On paper the fields must show them."""

_OUTLINED = _PRINTED | {TEE: "popeye/tee"} | {mark: f"popeye/greens/{mark}" for mark in TARGETS}
_TO_COLOUR = ("boat", "crab", "lighthouse", "ducks", "anchor", "whale", "shells", "gull", "octopus")

_RULES = {
    rule_cards.AIM: N_(
        "For two to four players with two dice. Hole all the balls of your colour, one after another, by "
        "landing exactly on the flag. When somebody has, finish the round so that all have had as many "
        "turns. Everybody with all their balls in wins."
    ),
    rule_cards.TEE: N_(
        "Shuffle the coasters that have no cart and lay them any way round, {across} across and {down} down. "
        "Stand Olivia and Brutus on their pictures. The highest throw begins, and one die picks the flag’s "
        "green. Each ball waits beside the tee, and counts its first move from there."
    ),
    rule_cards.STROKE: N_(
        "Throw both dice, then move your ball, Olivia or Brutus along a row or column, exactly as far as a "
        "die shows. You must move if you can. Turns go clockwise."
    ),
    rule_cards.DICE: N_(
        "Use one die alone; or both, one after the other, for one piece or two; or spend both on one move "
        "of their difference. With a 5 and a 2 that would be 3 squares."
    ),
    rule_cards.FREE_FIELDS: N_(
        "A move flies over everything, but must end on an empty square: not on the tee, on a numbered green "
        "or beyond the edge. Only a ball may stop on the flag. Printed scenery means nothing."
    ),
    rule_cards.FLAG: N_(
        "A double moves no piece: it sends the flag to the hole of that number, and you throw again. "
        "Holing a ball ends your turn, and one die picks the flag’s next hole."
    ),
    rule_cards.OLIVIA: N_(
        "If your ball stops on the coaster where Olivia stands, she may carry it to any empty square there "
        "but a cart, or into the hole if the flag is on that coaster. The ball must come to her."
    ),
    rule_cards.BRUTUS: N_(
        "Balls on the coaster where Brutus stands are stuck, and so are the waiting ones if the tee is "
        "there. No ball may stop or be holed on it. One die can send him away and the other play the ball."
    ),
    rule_cards.CADDY: N_(
        "For Caddy Driver, put each coaster with a cart in the place of one that has only grass. A piece "
        "that stops on a cart must ride on in a straight line, as far as you like, and stop as in any move. "
        "No cart is used twice in one move."
    ),
}


class PopeyePrintout:
    corner = CORNER_RADIUS

    def __init__(self, rules: PopeyeRules, roster: Roster) -> None:
        self._board, self._roster = rules.board, roster
        self._coasters = rules.board.coasters + rules.board.caddy_coasters
        self.parts = len(self._coasters)
        side = rules.board.coaster_size + 2 * RIM
        self.size = side, side

    def paint(self, part: int, surface: Surface) -> None:
        rows, unit = self._coasters[part], surface.width / self.size[0]
        surface.fill(theme.PAPER)
        art.put(surface, coasters.face(rows, unit), Vector2(surface.size) / 2)
        coasters.number_greens(surface, rows, Vector2(surface.size) / 2, unit)
        for y, row in enumerate(rows):
            for x, mark in enumerate(row):
                if mark in _PRINTED:
                    middle = (Vector2(x, y) + Vector2(RIM + 0.5)) * unit
                    art.put(surface, art.picture(_PRINTED[mark], 0.8 * unit), middle)

    def outline(self, part: int, surface: Surface) -> None:
        rows, size = self._coasters[part], self._board.coaster_size
        pen = Pen(surface, Camera(FRect((-RIM, -RIM), self.size), surface.get_rect()))
        for at in range(1, size):
            pen.line([(at, -RIM), (at, size + RIM)])
            pen.line([(-RIM, at), (size + RIM, at)])
        marks = {(x + 0.5, y + 0.5): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        for spot, mark in marks.items():
            if mark != COMMON:
                pen.picture(_OUTLINED[mark], 0.88, spot)
        if bare := [spot for spot, mark in marks.items() if mark == COMMON]:
            picture = _TO_COLOUR[part % len(_TO_COLOUR)]
            pen.picture(f"popeye/prints/{picture}", 0.78, bare[2 * part % len(bare)])

    def tokens(self) -> list[tuple[str, PlayerColour | None]]:
        balls = [
            ("popeye/ball", colour) for colour in self._roster.colours for _ball in range(self._board.balls)
        ]
        return [*balls, *((f"popeye/{name}", None) for name in ("olivia", "brutus", "flag"))]

    def rules(self) -> list[tuple[RuleCard, str]]:
        board = self._board
        return [
            (rule_card, _(words).format(across=board.across, down=board.down))
            for rule_card, words in _RULES.items()
            if rule_card is not rule_cards.CADDY or board.caddy_coasters
        ]
