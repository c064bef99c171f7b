"""The pause, with everything that is not needed in each turn."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.i18n import _
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog
from game.scenes.shared.table.buttons import mute_icon
from game.ui.drawing.layout import columns, cut_bottom, cut_top, padded, rows
from game.ui.input.intents import Command, Intent
from game.ui.widgets import Button, Label, Panel, Widget


class Pause(Dialog):
    def __init__(
        self,
        app: App,
        quarters: int,
        *,
        show_rules: Callable[[], None],
        give_up: Callable[[], None],
        owls: Callable[[Rect], list[Widget]],
        is_kept: bool,
        hand_over: Callable[[], None] | None = None,
        redo: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(app, quarters)
        self._show_rules, self._give_up, self._hand_over, self._redo = show_rules, give_up, hand_over, redo
        self._owls, self._is_kept = owls, is_kept

    def build(self) -> list[Widget]:
        app, px = self.app, self.screen.px
        paper = self.screen.centred(460, 464)
        room = padded(paper, px(16))
        title = Label(cut_top(room, px(40), px(8)), _("Pause"), 26, bold=True)
        owls = self._owls(Rect(room).move_to(height=px(60), bottom=room.bottom))
        cut_bottom(room, px(70) if owls else 0)
        first, second, third, last = rows(room, 4, px(10))
        resume = Button(first, "resume", self.back, "icons/play", _("Play on"), style="primary", size=20)
        sound = _("Sound off") if app.preferences.volume else _("Sound on")
        settings = partial(app.pages.open, routes.Settings(self.quarters))
        looks = [
            Button(second, "rules", self._show_rules, "icons/rules", _("Rules")),
            Button(
                second,
                "mute",
                app.preferences.switch_sound,
                mute_icon(app.preferences),
                sound,
                enabled=app.permissions.loudest > 0,
            ),
            Button(second, "settings", settings, "icons/settings", _("Settings")),
        ]
        changes, ends = [], []
        if self._hand_over:
            changes.append(Button(third, "hand_over", self._hand_over, "icons/swap", _("Hand over a seat")))
        if self._redo:
            changes.append(Button(third, "redo", self._redo_and_resume, "icons/redo", _("Redo")))
        if self._is_kept:
            ends.append(Button(last, "menu", app.pages.go_home, "icons/home", _("Keep it for later")))
        give_up = _("Hold to give up")
        ends.append(
            Button(last, "give_up", self._give_up, "icons/give_up", give_up, style="danger", needs_hold=True)
        )
        for row in filter(None, (looks, changes, ends)):
            for button, cell in zip(row, columns(row[0].rect, len(row), px(10)), strict=True):
                button.rect = cell
        return [Panel(paper), title, resume, *looks, *changes, *ends, *owls]

    def _redo_and_resume(self) -> None:
        assert self._redo
        self.back()
        self._redo()

    def on_other(self, intent: Intent) -> None:
        if intent in (Command("back"), Command("pause")):
            self.back()
        elif intent == Command("rules"):
            self._show_rules()
