"""The pause: go on, change settings, hand over a seat, leave the game for later, or give it up."""

from collections.abc import Callable

from game.i18n import _
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog
from game.ui.drawing.layout import cut_top, padded, rows
from game.ui.input.intents import Command, Intent
from game.ui.widgets import Button, Label, Panel, Widget


class Pause(Dialog):
    def __init__(
        self,
        app: App,
        give_up: Callable[[], None],
        quarters: int,
        *,
        is_kept: bool,
        hand_over: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(app, quarters)
        self._give_up = give_up
        self._hand_over = hand_over
        self._is_kept = is_kept

    def build(self) -> list[Widget]:
        app, px = self.app, self.screen.px
        count = 3 + self._is_kept + bool(self._hand_over)
        paper = self.screen.centred(380, 70 + 75 * count)
        room = padded(paper, px(16))
        title = Label(cut_top(room, px(40), px(8)), _("Pause"), 26, bold=True)
        cells = iter(rows(room, count, px(10)))
        buttons = [
            Button(next(cells), "resume", self.back, "icons/play", _("Play on"), style="primary", size=20),
            Button(
                next(cells),
                "settings",
                lambda: app.pages.open(routes.Settings(self.quarters)),
                "icons/settings",
                _("Settings"),
            ),
        ]
        if self._hand_over:
            buttons.append(
                Button(next(cells), "hand_over", self._hand_over, "icons/swap", _("Hand over a seat"))
            )
        if self._is_kept:
            buttons.append(
                Button(next(cells), "menu", app.pages.go_home, "icons/home", _("Keep it for later"))
            )
        give_up = Button(
            next(cells),
            "give_up",
            self._give_up,
            "icons/give_up",
            _("Hold to give up"),
            style="danger",
            needs_hold=True,
        )
        return [Panel(paper), title, *buttons, give_up]

    def on_other(self, intent: Intent) -> None:
        if intent in (Command("back"), Command("pause")):
            self.back()
