"""Who plays the cup, which games, and by which rules."""

import secrets
from dataclasses import replace

from pygame import Rect

from game.board_files.read_write import short_board_path
from game.engine.definition import Game
from game.family.cups import Cup, GamePlan, plan_of
from game.games.catalogue import GAMES
from game.i18n import _
from game.play.session import Setup
from game.scenes.cup.games_page import CupGamesPage
from game.scenes.cup.standings import CupPage
from game.scenes.shared.app import App
from game.scenes.shared.boards.choice import BoardAndRules, remembered_choice, setting_for
from game.scenes.shared.new_visitor import new_visitor_corner
from game.scenes.shared.seating.options import OptionsPage
from game.scenes.shared.seating.page import SeatingPage
from game.speech.sentences import sentences
from game.ui.drawing import theme
from game.ui.drawing.layout import columns, cut_right, padded
from game.ui.widgets import Button, Picture, Widget


class CupSetupPage(SeatingPage):
    def __init__(self, app: App) -> None:
        """It begins as the last cup was. The first has every game, each as short as it can be."""
        super().__init__(app)
        self.focus = "start"
        cups, names = app.home.cups.on_file, app.permissions.games
        plans = {name: plan for cup in cups for name, plan in cup.plans.items() if plan.board_file}
        self._games = [self._first_offer(GAMES[name], plans.get(name)) for name in names]
        left_out = set(names) - set(cups[-1].games if cups else names)
        self._left_out = left_out if len(left_out) < len(names) else set()
        self._switches: dict[str, bool] = {}
        """The house rules of all games, while the options are open. Two games may use the same name."""

    def _first_offer(self, game: Game, last: GamePlan | None) -> BoardAndRules:
        quick = {it.name: True for it in game.short_game_rules}
        offered = self.app.permissions.boards.get(game.name)
        file = last.board_file if last else setting_for(offered[0] if offered else short_board_path(game))
        choice = remembered_choice(game, file)
        chosen = BoardAndRules(game, choice, self.app.settings.house_rules.get(game.name, {}) | quick)
        if last:
            chosen.house_rules |= last.house_rules
            if last.board_for(game) != choice.board:
                chosen.choose(choice)  # What was drawn on it since may need a house rule.
        return chosen

    @property
    def _played(self) -> list[BoardAndRules]:
        return [it for it in self._games if it.game.name not in self._left_out]

    def build(self) -> list[Widget]:
        widgets, room = self.sheet(_("Cup"))
        widgets += new_visitor_corner(self, widgets)
        games, foot = self.cut_foot(room)
        return [
            *widgets,
            *self.seating_widgets(room),
            *self._games_button(games),
            self.small_button(foot, "options", self._show_options, "settings", _("Options")),
            self.play_button(foot, self._start),
        ]

    def _games_button(self, rect: Rect) -> list[Widget]:
        px, games = self.screen.px, [it.game for it in self._played]
        room = padded(rect, px(6)).move(0, -px(2))
        words = sentences(_("Games"), *(it.title for it in games))
        arrow = Picture(cut_right(room, px(22), px(4)).move(-px(4), 0), "icons/forward", theme.INK)
        cells = columns(room, len(self._games), px(4))
        lids = [Picture(cell, f"{it.name}/box") for it, cell in zip(games, cells, strict=False)]
        return [Button(rect, "games", self._show_games, spoken=words), *lids, arrow]

    def _show_games(self) -> None:
        self.app.pages.open(CupGamesPage(self.app, self._games, self._left_out))

    def _show_options(self) -> None:
        rules = []
        for chosen in self._played:
            for rule in chosen.game.house_rules:
                rules.append(replace(rule, name=f"{chosen.game.name}/{rule.name}"))
                self._switches[rules[-1].name] = chosen.house_rules[rule.name]
        self.app.pages.open(OptionsPage(self.app, rules, self._switches))

    def on_top(self) -> None:
        for chosen in self._games:
            for name, is_on in chosen.house_rules.items():
                chosen.house_rules[name] = self._switches.pop(f"{chosen.game.name}/{name}", is_on)

    def _start(self) -> None:
        app, settings, players = self.app, self.app.settings, self.take_table()
        plans = {}
        for it in self._played:
            setup = Setup(
                it.game,
                it.board,
                players,
                it.house_rules,
                take_back=settings.take_back,
                real_dice=settings.real_dice,
            )
            plans[it.game.name] = plan_of(setup, it.choice.setting)
        cup = Cup(secrets.token_hex(8), players, tuple(plans), plans=plans)
        app.home.cups.add(cup)
        app.pages.go(CupPage(app, cup))
