"""What a kiosk shows between visitors: computers at play, a still picture, or outside its hours nothing."""

import random
from collections.abc import Callable
from functools import partial
from typing import Literal

from pygame import Rect, Surface

from game.engine.rules import DEFAULT_SEATS
from game.games.catalogue import GAMES
from game.play.players import Kind, default_players
from game.play.session import GameSession, Setup
from game.play.turn_controller import TurnController
from game.scenes.shared.app import App
from game.scenes.shared.boards.choice import BoardAndRules, remembered_choice
from game.scenes.shared.new_visitor import start_afresh
from game.scenes.shared.page import Page
from game.scenes.shared.table.host import Host
from game.scenes.shared.table.page import Table
from game.ui.board.marks import BOB_SECONDS, bob, halo
from game.ui.drawing import art
from game.ui.drawing.layout import Screen, columns, cut_bottom, padded, rows
from game.ui.input.intents import Confirm, Hover, Intent, Touch
from game.ui.widgets import Panel, Picture, Widget
from game.ui.widgets.scene import Scene

Show = Literal["moving", "still", "dark"]

_HAND = 110
"""In design units."""


def show_page(app: App, show: Show) -> Scene:
    if show == "moving":
        return moving_show(app, random.randrange(len(app.permissions.games)))
    return _StillPicture(app) if show == "still" else _Dark(app)


def show_on(scene: Scene) -> Show | None:
    """None for a page of a visitor or the operator."""
    if isinstance(scene, Table):
        return "moving" if isinstance(scene.host, _Computers) else None
    return "dark" if isinstance(scene, _Dark) else "still" if isinstance(scene, _StillPicture) else None


def moving_show(app: App, number: int) -> Table:
    """The games take turns, each on its default board."""
    game, settings = GAMES[app.permissions.games[number % len(app.permissions.games)]], app.settings
    choice = remembered_choice(game, settings.boards.get(game.name, ""))
    chosen = BoardAndRules(game, choice, settings.house_rules.get(game.name, {}))
    level: Kind = "normal"
    players = default_players((level,) * random.choice(list(DEFAULT_SEATS)))
    session = GameSession(Setup(game, chosen.board, players, chosen.house_rules))
    return Table(app, session, partial(_Computers, partial(moving_show, app, number + 1)))


def _welcome(app: App, intent: Intent) -> None:
    is_aftermath = intent == Confirm(down=False) or (isinstance(intent, Touch) and intent.phase != "down")
    if not is_aftermath and not isinstance(intent, Hover):
        start_afresh(app)  # A passer-by may have pressed the mute key.


def _draw_hand(surface: Surface, screen: Screen, place: Rect, lift: float) -> None:
    """It taps the glow that means “touch this” at the table."""
    size = screen.px(_HAND)
    art.put(surface, halo(size * 3 // 2), place.center)
    art.put(surface, art.picture("common/tap", size), place.move(size * 0.1, size * (0.3 + lift / 6)).center)


class _Computers(Host):
    has_sound = False  # A waiting room is left in peace.

    def __init__(self, next_show: Callable[[], Table], table: Table) -> None:
        self.turns = TurnController(table.session, table, lambda: table.app.settings)
        self._table, self._next_show, self._seconds = table, next_show, 0.0

    def widgets(self) -> list[Widget]:
        return []

    def update(self, seconds: float) -> None:
        self._seconds = (self._seconds + seconds) % (2 * BOB_SECONDS)

    @property
    def is_moving(self) -> bool:
        return self._seconds < BOB_SECONDS and not self._table.app.settings.reduced_motion

    def draw(self, surface: Surface) -> None:
        screen = self._table.screen
        place = cut_bottom(Rect(self._table.tabletop.layout.board), screen.px(1.7 * _HAND))
        _draw_hand(surface, screen, place, bob(self._seconds) * self.is_moving)

    def finish(self) -> None:
        self._table.app.pages.go(self._next_show())

    def takes(self, intent: Intent) -> bool:
        _welcome(self._table.app, intent)
        return True


class _Dark(Page):
    lets_screen_sleep = True

    def build(self) -> list[Widget]:
        return []

    def draw_ground(self, surface: Surface) -> None:
        surface.fill("black")

    def handle(self, intent: Intent) -> None:
        _welcome(self.app, intent)


class _StillPicture(Page):
    def build(self) -> list[Widget]:
        px, games = self.screen.px, self.app.permissions.games
        room = padded(self.screen.rect, px(20))
        cut_bottom(room, px(_HAND))
        widgets: list[Widget] = []
        for game, cell in zip(
            games, (rows if self.screen.portrait else columns)(room, len(games), px(16)), strict=True
        ):
            lid = Rect(0, 0, 4, 3).fit(padded(cell, px(8)))
            widgets += [Panel(lid.inflate(px(16), px(16))), Picture(lid, f"{game}/box")]
        return widgets

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        _draw_hand(surface, self.screen, cut_bottom(self.screen.rect, self.screen.px(2 * _HAND)), 0)

    def handle(self, intent: Intent) -> None:
        _welcome(self.app, intent)
