"""A tap beyond the podium: the race, the facts and the dice, and the way to the replay."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.game_session import GameSession
from game.i18n import _
from game.scenes.app import App
from game.scenes.page import Dialog
from game.scenes.result.entrants import Entrant
from game.scenes.result.sheets import Sheets
from game.ui.layout import TOUCH, columns, cut_left, cut_right, cut_top, padded
from game.ui.tabs import Tab
from game.ui.widgets import Button, Panel, Widget


class Details(Dialog):
    def __init__(
        self,
        app: App,
        session: GameSession,
        entrants: list[Entrant],
        watch: Callable[[], None],
        quarters: int,
    ) -> None:
        super().__init__(app, quarters)
        self.tab = "race"
        self._facts = session.setup.game.facts
        self._colour = entrants[0].colour
        self._watch = watch
        self._sheets = Sheets(session, entrants)

    def build(self) -> list[Widget]:
        screen, px = self.screen, self.screen.px
        paper = screen.centred(*((464, 784) if screen.portrait else (784, 464)))
        room = padded(paper, px(12))
        head = cut_top(room, px(64), px(10))
        back = cut_left(head, px(TOUCH + 8), px(10))
        watch = cut_right(head, px(96 if screen.portrait else 160), px(10))
        head.inflate_ip(min(0, px(360) - head.width), 0)
        sheet = {"race": self._sheets.race, "counts": self._sheets.counts, "dice": self._sheets.dice}
        return [
            Panel(paper),
            Button(back, "back", self.back, "icons/back"),
            *self._tabs(head),
            Button(watch, "replay", self._watch, "icons/replay", _("Watch")),
            *sheet[self.tab](room, screen),
        ]

    def _tabs(self, rect: Rect) -> list[Widget]:
        tabs = [("race", "common/race", _("The race"))]
        if self._facts:
            tabs.append(("counts", self._facts[0].picture, _("Facts")))
        tabs.append(("dice", "common/throw", _("Dice")))
        cells = columns(rect, len(tabs), self.screen.px(6))
        return [
            Tab(cell, key, partial(self._show, key), picture, label, key == self.tab, self._colour)
            for (key, picture, label), cell in zip(tabs, cells, strict=True)
        ]

    def _show(self, tab: str) -> None:
        self.tab = tab
