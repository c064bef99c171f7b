"""Who won, and how."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.game_session import GameSession
from game.i18n import _
from game.scenes.app import App
from game.scenes.page import Dialog
from game.scenes.replay import Replay
from game.scenes.result_sheets import ResultTabs
from game.setup_views import colour_of, name_of
from game.ui.intents import Confirm, Intent, Touch
from game.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, padded
from game.ui.tabs import Tab
from game.ui.view import GameView
from game.ui.widgets import Button, Label, Panel, Picture, Widget

DEAF_SECONDS = 0.35
"""A press this early was meant to hurry the last animation."""


class Result(Dialog):
    def __init__(self, app: App, session: GameSession, view: GameView, rematch: Callable[[], None]) -> None:
        super().__init__(app)
        self.session = session
        self.tab = "winners"
        self.focus = "rematch"
        self._rematch = rematch
        self._sheets = ResultTabs(session, view)
        self._opened = self.clock()

    def back(self) -> None:
        self.app.pages.go_home()

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Touch | Confirm) or self.clock() - self._opened >= DEAF_SECONDS:
            super().handle(intent)

    def build(self) -> list[Widget]:
        app, screen, px = self.app, self.screen, self.screen.px
        paper = screen.centred(*((464, 784) if screen.portrait else (784, 464)))
        room = padded(paper, px(12))
        head = cut_top(room, px(68 if screen.portrait else 64), px(8))
        tabs = cut_top(room, px(60), px(10)) if screen.portrait else cut_right(head, px(276), px(10))
        menu, replay, rematch = columns(cut_bottom(room, px(76 if screen.portrait else 56), px(12)), 3, px(8))
        sheet = {"winners": self._sheets.winners, "counts": self._sheets.counts, "dice": self._sheets.dice}
        return [
            Panel(paper),
            Picture(cut_left(head, head.height, px(8)), "common/trophy", colour_of(self._sheets.players[0])),
            Label(head, self._headline(), 32, bold=True, centred=False),
            *sheet[self.tab](room, screen),
            Button(menu, "menu", self.back, "icons/home", _("Menu")),
            Button(
                replay,
                "replay",
                lambda: app.pages.open(Replay(app, self.session)),
                "icons/replay",
                _("Watch"),
            ),
            Button(rematch, "rematch", self._rematch, "icons/rematch", _("Rematch"), style="primary"),
            *self._tabs(tabs),
        ]

    def _tabs(self, rect: Rect) -> list[Widget]:
        tabs = [("winners", "common/crown", _("Result"))]
        if facts := self.session.setup.game.facts:
            tabs.append(("counts", facts[0].picture, _("Facts")))
        tabs.append(("dice", "common/throw", _("Dice")))
        colour, cells = colour_of(self._sheets.players[0]), columns(rect, len(tabs), self.screen.px(6))
        return [
            Tab(cell, key, partial(self._show, key), picture, label, key == self.tab, colour)
            for (key, picture, label), cell in zip(tabs, cells, strict=True)
        ]

    def _show(self, tab: str) -> None:
        self.tab = tab

    def _headline(self) -> str:
        *others, last = (name_of(self.session.setup.player(seat)) for seat in self.session.match.winners)
        if others:
            return _("{names} and {last} win!").format(names=", ".join(others), last=last)
        return _("{name} wins!").format(name=last)
