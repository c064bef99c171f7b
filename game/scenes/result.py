"""Who won, and how."""

from collections.abc import Callable
from typing import Any

from pygame import Rect

from game.i18n import _
from game.scenes.app import App
from game.scenes.page import Dialog
from game.scenes.portraits import colour_of, name_of
from game.scenes.replay import Replay
from game.sitting import Player, Sitting
from game.ui import theme
from game.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, padded, rows
from game.ui.view import View
from game.ui.widgets import Button, Label, Panel, Picture, Widget


class Result(Dialog):
    def __init__(self, app: App, sitting: Sitting, view: View[Any], rematch: Callable[[], None]) -> None:
        super().__init__(app)
        self.sitting = sitting
        self._view = view
        self._rematch = rematch
        self.focus = "rematch"

    def back(self) -> None:
        self.app.go_home()

    def build(self) -> list[Widget]:
        app, px, match = self.app, self.screen.px, self.sitting.match
        players = sorted(
            self.sitting.setup.players,
            key=lambda it: (it.seat not in match.winners, -self._view.standing(match.state, it.seat).rank),
        )
        row_height = 86 if self.screen.portrait else 62
        paper = self.screen.centred(680, 210 + row_height * len(players))
        room = padded(paper, px(14))
        head = cut_top(room, px(92), px(8))
        menu, replay, rematch = columns(cut_bottom(room, px(64), px(12)), 3, px(8))
        winner = self.sitting.setup.player(match.winners[0])
        widgets: list[Widget] = [
            Panel(paper),
            Picture(cut_left(head, head.height, px(8)), "common/trophy", colour_of(winner)),
            Picture(cut_right(head, head.height, px(8)), self._view.piece, colour_of(winner)),
            Label(head, self._headline(), 32, bold=True),
        ]
        for player, cell in zip(players, rows(room, len(players), px(8)), strict=True):
            widgets += self._row(player, cell)
        return [
            *widgets,
            Button(menu, "menu", self.back, "icons/home", _("Menu")),
            Button(replay, "replay", lambda: app.open(Replay(app, self.sitting)), "icons/replay", _("Watch")),
            Button(rematch, "rematch", self._rematch, "icons/rematch", _("Rematch"), style="primary"),
        ]

    def _headline(self) -> str:
        *others, last = (name_of(self.sitting.setup.player(seat)) for seat in self.sitting.match.winners)
        if others:
            return _("{names} and {last} win!").format(names=", ".join(others), last=last)
        return _("{name} wins!").format(name=last)

    def _row(self, player: Player, cell: Rect) -> list[Widget]:
        px, match = self.screen.px, self.sitting.match
        has_won = player.seat in match.winners
        room = padded(cell, px(5))
        widgets: list[Widget] = [
            Panel(cell, colour_of(player).light if has_won else theme.CARD),
            Picture(cut_left(room, px(48), px(8)), self._view.piece, colour_of(player)),
        ]
        crown = cut_right(room, px(40), px(6))
        if has_won:
            widgets.append(Picture(crown, "common/crown"))
        name = (
            cut_top(room, room.height // 2)
            if self.screen.portrait
            else cut_left(room, room.width * 3 // 8, px(6))
        )
        return [
            *widgets,
            Label(name, name_of(player), 20, bold=True, centred=False),
            Label(room, self._view.standing(match.state, player.seat).text, 17, centred=False),
        ]
