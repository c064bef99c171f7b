"""Who plays the cup, and on which boards."""

import secrets
from dataclasses import replace

from game.family.cups import Cup
from game.games.catalogue import GAMES
from game.i18n import _
from game.scenes.cup.standings import CupPage
from game.scenes.shared.app import App
from game.scenes.shared.seating.options import OptionsPage
from game.scenes.shared.seating.page import SeatingPage
from game.ui.widgets import Button, Widget


class CupSetupPage(SeatingPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.short_boards = True
        self.focus = "start"
        self._games = [GAMES[name] for name in app.permissions.games]
        stored = app.settings.house_rules
        self._switches = {
            f"{game.name}/{rule.name}": stored.get(game.name, {}).get(rule.name, rule.default)
            for game in self._games
            for rule in game.house_rules
        }
        """The house rules of all games. Two games may have a rule of the same name."""

    def build(self) -> list[Widget]:
        widgets, room = self.sheet(_("Cup"))
        boards, foot = self.cut_foot(room)
        picture = "album/short_boards" if self.short_boards else "album/big_boards"
        return [
            *widgets,
            *self.seating_widgets(room),
            Button(boards, "short_boards", self._flip, picture, _("Short boards"), switch=self.short_boards),
            self.small_button(foot, "options", self._show_options, "settings", _("Options")),
            self.play_button(foot, self._start),
        ]

    def _flip(self) -> None:
        self.short_boards = not self.short_boards

    def _show_options(self) -> None:
        rules = [
            replace(it, name=f"{game.name}/{it.name}") for game in self._games for it in game.house_rules
        ]
        self.app.pages.open(OptionsPage(self.app, rules, self._switches))

    def _start(self) -> None:
        app = self.app
        chosen = {
            game.name: {it.name: self._switches[f"{game.name}/{it.name}"] for it in game.house_rules}
            for game in self._games
        }
        app.preferences.change(house_rules=app.settings.house_rules | chosen)
        cup = Cup(secrets.token_hex(8), self.take_table(), app.permissions.games, self.short_boards)
        app.home.cups.add(cup)
        app.pages.go(CupPage(app, cup))
