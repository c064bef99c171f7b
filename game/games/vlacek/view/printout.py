"""Můj vláček on paper: the board, the engines and the rules."""

from pygame import Surface

from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.view import colouring, rule_cards
from game.games.vlacek.view.layout import VlacekLayout
from game.games.vlacek.view.scenery import MEADOW, ON_PAPER, paint_scenery
from game.games.vlacek.view.scenery_reactions import Wildlife
from game.games.vlacek.view.tracks import TrackPainter
from game.games.vlacek.view.view import VlacekView
from game.i18n import N_, _
from game.ui.board.camera import Camera
from game.ui.board.caption import RuleCard
from game.ui.board.outlines import Pen
from game.ui.board.roster import Roster
from game.ui.drawing.theme import PlayerColour

_VERGE = 0.15
"""More meadow than the window shows, so that the scissors keep clear of the lakes."""

_LOSER = RuleCard("vlacek/back", N_("The loser backs up"), "")
_RULES = {
    rule_cards.AIM: N_(
        "For two to four players with one die. Drive from the station to the turntable and back: the first "
        "one home wins. The turntable counts as one step; turn your train there and use the rest of the "
        "throw. The highest throw begins, and turns go clockwise."
    ),
    rule_cards.SIX: N_(
        "You have three tries a turn for a 6, which takes your train to the arrow. After that, throw once a "
        "turn and drive the whole number. Only the square where you stop matters, in either direction."
    ),
    rule_cards.EFFECTS["button"]: N_("Stop on a button, and you throw and drive once more."),
    rule_cards.EFFECTS["signal"]: N_(
        "Stop on a signal, and each of your turns begins with a throw for the light. With 1, 3 or 5 you "
        "wait. With 2, 4 or 6 it is green: throw again and drive."
    ),
    rule_cards.EFFECTS["brake"]: N_("Stop on a brake, and you miss your next turn."),
    rule_cards.EFFECTS["bike"]: N_(
        "Stop on the bicycle that you come to first, and your next move may take the cycle path: throw, then "
        "choose. Steps left at its far end go on along the main line."
    ),
    rule_cards.EFFECTS["doksy"]: N_(
        "Stop on the shark square that you come to first, and your next move must go through the lake. Steps "
        "left at the far end go on along the main line."
    ),
    rule_cards.DUEL: N_(
        "Two trains on one square, outside the station, play for it. Paper beats stone, stone beats "
        "scissors, and scissors beat paper. If the newcomer wins, the square works for it."
    ),
    _LOSER: N_(
        "The loser backs up to the nearest picture square without a train, which then does nothing. If "
        "there is none, it ends in the station and may leave with any number. It never backs into a side "
        "track. Backing off or over the turntable turns it round again."
    ),
    rule_cards.HOME: N_(
        "You must stop exactly in the station. With too high a throw you run in, and back out by what is "
        "left over. A picture square on which you come to rest works as always."
    ),
}


class VlacekPrintout:
    parts = 1
    corner = 0.4

    def __init__(self, rules: VlacekRules, roster: Roster) -> None:
        self._board, self._roster = rules.board, roster
        self._layout = VlacekLayout(rules.board)
        self._bounds = self._layout.bounds.inflate(2 * _VERGE, 2 * _VERGE)
        self.size = self._bounds.size

    def paint(self, part: int, surface: Surface) -> None:
        camera, wildlife = Camera(self._bounds, surface.get_rect()), Wildlife(self._layout)
        surface.fill(MEADOW)
        wildlife.settle(paint_scenery(surface, camera, self._layout.ground, apart=ON_PAPER))
        TrackPainter(surface, camera, self._layout).paint(self._roster)
        wildlife.draw(surface, camera)

    def outline(self, part: int, surface: Surface) -> None:
        colouring.outline(Pen(surface, Camera(self._bounds, surface.get_rect())), self._layout, self._roster)

    def tokens(self) -> list[tuple[str, PlayerColour | None]]:
        return [(VlacekView.piece, colour) for colour in self._roster.colours]

    def rules(self) -> list[tuple[RuleCard, str]]:
        on_board = set(self._board.specials.values())
        absent = [rule_card for effect, rule_card in rule_cards.EFFECTS.items() if effect not in on_board]
        return [(rule_card, _(words)) for rule_card, words in _RULES.items() if rule_card not in absent]
