"""Who plays, in which colours, and by which house rules."""

import random
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.definition import Board, Game
from game.engine.rules import DEFAULT_SEATS, SEATS
from game.game_session import KINDS, Kind, Player, Setup
from game.i18n import N_, _
from game.scenes.app import App
from game.scenes.name import NamePage
from game.scenes.page import Page
from game.scenes.settings import following
from game.setup_views import colour_of, name_of
from game.ui.layout import TOUCH, cut_bottom, cut_left, cut_top, grid, padded, rows
from game.ui.theme import PLAYER_COLOURS
from game.ui.widgets import Button, Panel, Widget

KIND_NAMES: dict[Kind, str] = {
    "human": N_("Person"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
}
_FEWEST = min(DEFAULT_SEATS)
_SEATS_BY_CORNER = (2, 3, 1, 0)
"""Top left, top right, bottom left, bottom right: as the seats are at the table."""
_OPTION_ROWS = 5


def default_players(kinds: tuple[Kind, ...]) -> tuple[Player, ...]:
    colours = list(PLAYER_COLOURS)
    return tuple(
        Player(seat, kind, colours[seat]) for seat, kind in zip(DEFAULT_SEATS[len(kinds)], kinds, strict=True)
    )


def _can_play(players: tuple[Player, ...]) -> bool:
    """Whether the players that the settings remember make a table."""
    seats, colours = (
        {it.seat for it in players} & set(SEATS),
        {it.colour for it in players} & set(PLAYER_COLOURS),
    )
    return len(seats) == len(colours) == len(players) >= _FEWEST


class SetupPage(Page):
    def __init__(self, app: App, game: Game, board: Board | None = None) -> None:
        from game.board_files import classic_board  # The menu comes up sooner without PyYAML.

        super().__init__(app)
        self.game = game
        self.board = board or classic_board(game)
        last = app.settings.players
        self.players = {
            it.seat: it
            for it in (
                last if _can_play(last) else default_players(("human", app.permissions.first_opponent))
            )
        }
        chosen = app.settings.house_rules.get(game.name, {})
        self.house_rules = {rule.name: chosen.get(rule.name, rule.default) for rule in game.house_rules}
        self.focus = "start"

    def build(self) -> list[Widget]:
        px = self.screen.px
        widgets, room = self.sheet(self.game.title)
        foot = cut_bottom(room, px(62), px(10))
        seats = cut_top(room, px(316), px(10)) if self.screen.portrait else cut_left(room, px(436), px(12))
        lots = cut_bottom(seats, px(TOUCH), px(8))
        for seat, cell in zip(_SEATS_BY_CORNER, grid(seats, 2, 2, px(8)), strict=True):
            widgets += self._seat(seat, cell)
        widgets.append(Button(lots, "lots", self._draw_lots, "icons/shuffle", _("Draw colours by lot")))
        widgets += self._options(room)
        rules, learn = (
            cut_left(foot, px(110 if self.screen.portrait else 214), px(8)) for _button in range(2)
        )
        return [
            *widgets,
            Button(rules, "rules", self._show_rules, "icons/rules", _("Rules")),
            Button(learn, "learn", self._learn, "icons/learn", _("Learn")),
            Button(foot, "start", self._start, "icons/play", _("Play"), style="primary", size=26),
        ]

    def _seat(self, seat: int, cell: Rect) -> list[Widget]:
        px = self.screen.px
        if not (player := self.players.get(seat)):
            return [
                Button(cell, ("kind", seat), partial(self._next_kind, seat), "common/nobody", _("Join in"))
            ]
        colour = colour_of(player)
        top, bottom = rows(padded(cell, px(6)), 2, px(4))
        piece = cut_left(top, px(62), px(4))
        face = "common/person" if player.kind == "human" else f"common/{player.kind}"
        return [
            Panel(cell, colour.main),
            Button(
                piece,
                ("colour", seat),
                partial(self._next_colour, seat),
                self.game.view().piece,
                spoken=_(colour.name),
                tint=colour,
            ),
            Button(
                top,
                ("kind", seat),
                partial(self._next_kind, seat),
                face,
                _(KIND_NAMES[player.kind]),
                tint=colour,
            ),
            Button(bottom, ("name", seat), partial(self._ask_name, seat), "icons/pencil", name_of(player)),
        ]

    def _options(self, room: Rect) -> list[Widget]:
        from game.scenes.boards import board_button

        app, settings = self.app, self.app.settings
        cells = iter(rows(room, max(_OPTION_ROWS, len(self.house_rules) + 3), self.screen.px(6)))
        widgets = board_button(app, next(cells), self.game, self.board, self._choose_board)
        widgets += [
            Button(
                next(cells),
                rule.name,
                partial(self._flip, rule.name),
                None,
                _(rule.label),
                switch=self.house_rules[rule.name],
                size=15,
            )
            for rule in self.game.house_rules
        ]
        return [
            *widgets,
            Button(
                next(cells),
                "take_back",
                lambda: app.preferences.change(take_back=not settings.take_back),
                "icons/undo",
                _("Moves can be taken back"),
                switch=settings.take_back,
                size=15,
            ),
            Button(
                next(cells),
                "real_dice",
                lambda: app.preferences.change(real_dice=not settings.real_dice),
                "icons/dice",
                _("We throw our own dice"),
                switch=settings.real_dice,
                size=15,
            ),
        ]

    def _free_colours(self, seat: int) -> list[str]:
        taken = {player.colour for player in self.players.values() if player.seat != seat}
        return [colour for colour in PLAYER_COLOURS if colour not in taken]

    def _next_kind(self, seat: int) -> None:
        """Person, the three computers, then an empty seat if enough players are left."""
        if not (player := self.players.get(seat)):
            free, usual = self._free_colours(seat), list(PLAYER_COLOURS)[seat]
            self.players[seat] = Player(seat, "human", usual if usual in free else free[0])
        elif player.kind == KINDS[-1] and len(self.players) > _FEWEST:
            del self.players[seat]
        else:
            self.players[seat] = replace(player, kind=following(player.kind, KINDS))

    def _next_colour(self, seat: int) -> None:
        player = self.players[seat]
        self.players[seat] = replace(player, colour=following(player.colour, self._free_colours(seat)))

    def _draw_lots(self) -> None:
        drawn = random.sample(list(PLAYER_COLOURS), len(self.players))
        self.players = {
            it.seat: replace(it, colour=colour)
            for it, colour in zip(self.players.values(), drawn, strict=True)
        }

    def _ask_name(self, seat: int) -> None:
        def rename(name: str) -> None:
            self.players[seat] = replace(self.players[seat], name=name)

        player = self.players[seat]
        page = NamePage(self.app, _("What is your name?"), player.name, rename, colour=colour_of(player))
        self.app.pages.open(page)

    def _choose_board(self, board: Board) -> None:
        self.board = board

    def _flip(self, rule: str) -> None:
        self.house_rules[rule] = not self.house_rules[rule]

    def _show_rules(self) -> None:
        from game.scenes.rule_cards import RulesPage

        self.app.pages.open(RulesPage(self.app, self.game.view().rule_cards))

    def _learn(self) -> None:
        from game.scenes.lesson import learn

        learn(self.app, self._setup())

    def _start(self) -> None:
        from game.scenes.lesson import start_game  # The menu comes up sooner without it.

        start_game(self.app, self._setup())

    def _setup(self) -> Setup:
        """What has been chosen. It is remembered for the next time."""
        app, settings = self.app, self.app.settings
        players = tuple(self.players[seat] for seat in sorted(self.players))
        app.preferences.change(
            players=players, house_rules=settings.house_rules | {self.game.name: dict(self.house_rules)}
        )
        return Setup(
            self.game,
            self.board,
            players,
            dict(self.house_rules),
            take_back=settings.take_back,
            real_dice=settings.real_dice,
        )
