"""Which games a cup has, and on which boards."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.i18n import _
from game.scenes.shared.app import App
from game.scenes.shared.boards.button import board_button
from game.scenes.shared.boards.choice import BoardAndRules
from game.scenes.shared.playing_time import PageWithTimeTags
from game.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, padded, rows
from game.ui.widgets import Button, Picture, Widget


class CupGamesPage(PageWithTimeTags):
    def __init__(self, app: App, games: Sequence[BoardAndRules], left_out: set[str]) -> None:
        """It changes both in place."""
        super().__init__(app)
        self._games, self._left_out = games, left_out
        self.focus = "ok"

    @property
    def speech(self) -> str:
        return _("Which games shall we play?")

    def build(self) -> list[Widget]:
        px, portrait = self.screen.px, self.screen.portrait
        widgets, room = self.sheet(self.speech)
        ok = cut_right(cut_bottom(room, px(54), px(8)), px(200))
        cells = (rows if portrait else columns)(room, len(self._games), px(10))
        for chosen, cell in zip(self._games, cells, strict=True):
            game, is_in = chosen.game, chosen.game.name not in self._left_out
            box = (
                cut_left(cell, cell.width // 2, px(6))
                if portrait
                else cut_top(cell, cell.height * 2 // 5, px(6))
            )
            widgets.append(
                Button(box, game.name, partial(self._flip, game.name), switch=is_in, spoken=game.title)
            )
            widgets.append(Picture(self._lid_on(box), f"{game.name}/box"))
            if is_in:
                widgets += board_button(self, cell, ("board", game.name), chosen)
        return [*widgets, Button(ok, "ok", self.back, "icons/check", _("OK"), style="primary")]

    def _lid_on(self, box: Rect) -> Rect:
        room = padded(box, self.screen.px(8)).move(0, -self.screen.px(2))
        cut_right(room, self.screen.px(48))
        return room

    def _flip(self, name: str) -> None:
        if name in self._left_out or len(self._left_out) + 1 < len(self._games):
            self._left_out ^= {name}
        else:
            self.play("refuse")
            self.app.voice.say(_("A cup needs at least one game."))
