"""Typing a name, on a real keyboard or on the screen."""

from collections.abc import Callable
from functools import partial

from game.game_session import Player, clean_name
from game.i18n import _
from game.scenes.app import App
from game.scenes.page import Dialog
from game.setup_views import colour_of
from game.ui import theme
from game.ui.intents import Command, Intent, Typed
from game.ui.layout import columns, cut_bottom, cut_left, cut_top, grid, padded
from game.ui.widgets import Button, Label, Panel, Picture, Widget

LETTERS = "abcdefghijklmnopqrstuvwxyzäöüßáčďéěíňóřšťúůýž-'."


class NamePage(Dialog):
    takes_text = True

    def __init__(self, app: App, player: Player, done: Callable[[str], None]) -> None:
        super().__init__(app)
        self.name = clean_name(player.name)
        self._player = player
        self._done = done
        self._shifted = False
        self.focus = "done"

    def build(self) -> list[Widget]:
        px, colour = self.screen.px, colour_of(self._player)
        widgets, room = self.sheet(_("What is your name?"))
        field = cut_top(room, px(56), px(10))
        inside = padded(field, px(8))
        shift, space, erase, done = columns(cut_bottom(room, px(56), px(8)), 4, px(6))
        widgets += [
            Panel(field, theme.WHITE),
            Picture(cut_left(inside, inside.height, px(10)), colour.emblem, colour),
            Label(inside, self.name + "|", 28, bold=True, centred=False),
        ]
        across = 6 if self.screen.portrait else 12
        for letter, cell in zip(LETTERS, grid(room, across, len(LETTERS) // across, px(5)), strict=True):
            shown = letter.upper() if self._is_capital and letter != "ß" else letter
            widgets.append(Button(cell, letter, partial(self._type, shown), None, shown, size=24))
        return [
            *widgets,
            Button(shift, "shift", self._shift, "icons/shift"),
            Button(space, "space", partial(self._type, " "), "icons/space"),
            Button(erase, "erase", self._erase, "icons/backspace"),
            Button(done, "done", self._finish, "icons/check", style="primary"),
        ]

    def on_other(self, intent: Intent) -> None:
        if isinstance(intent, Typed):
            self._type(intent.text)
            self.focus = "done"
        elif intent == Command("erase"):
            self._erase()
        else:
            super().on_other(intent)
        self.refresh()

    @property
    def _is_capital(self) -> bool:
        return self._shifted != (self.name[-1:] in ("", " ", "-"))

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _type(self, letters: str) -> None:
        self.name, self._shifted = clean_name(self.name + letters), False

    def _erase(self) -> None:
        self.name = self.name[:-1]

    def _finish(self) -> None:
        self._done(self.name.strip())
        self.back()
