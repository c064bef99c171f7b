"""What an idle kiosk does: it asks whether anybody is there, and then lets computers play."""

import random
from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.board_files.read_write import classic_board
from game.engine.rules import DEFAULT_SEATS
from game.games.catalogue import GAMES
from game.i18n import _
from game.play.players import Kind, default_players
from game.play.session import GameSession, Setup
from game.play.turn_controller import TurnController
from game.scenes.shared.app import App
from game.scenes.shared.notice import Notice
from game.scenes.shared.table.host import Host
from game.scenes.shared.table.page import Table
from game.storage.kiosk import Kiosk
from game.ui.drawing.layout import cut_bottom, cut_left, padded
from game.ui.input.intents import Confirm, Hover, Intent, Touch
from game.ui.widgets import Label, Panel, Picture, Widget
from game.ui.widgets.scene import Scene

_BANNER = 60


class IdlePrompt(Notice):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Are you still there?"), "common/asleep")

    @property
    def speech(self) -> str:
        """Silent, since the visitor has most likely gone."""
        return ""

    def on_miss(self, at: Vector2) -> None:
        self.back()


def attract_mode(app: App, kiosk: Kiosk, number: int = 0) -> Table:
    game = GAMES[kiosk.games[number % len(kiosk.games)]]
    level: Kind = "normal"
    players = default_players((level,) * random.choice(list(DEFAULT_SEATS)))
    session = GameSession(Setup(game, classic_board(game), players, {}))
    return Table(app, session, partial(_Show, partial(attract_mode, app, kiosk, number + 1)))


def is_attract_mode(scene: Scene) -> bool:
    return isinstance(scene, Table) and isinstance(scene.host, _Show)


class _Show(Host):
    has_sound = False  # A waiting room is left in peace.

    def __init__(self, next_show: Callable[[], Table], table: Table) -> None:
        self.turns = TurnController(table.session, table, lambda: table.app.settings)
        self._table, self._next_show = table, next_show
        table.tabletop.bar_height = _BANNER

    def widgets(self) -> list[Widget]:
        screen = self._table.screen
        px = screen.px
        banner = padded(cut_bottom(screen.rect, px(_BANNER)), px(4))
        banner.inflate_ip(min(0, px(440) - banner.width), 0)
        room = padded(banner, px(4))
        hand = Picture(cut_left(room, px(_BANNER), px(4)), "common/tap")
        return [Panel(banner), hand, Label(room, _("Touch the screen and play!"), 24, bold=True)]

    def finish(self) -> None:
        self._table.app.pages.go(self._next_show())

    def takes(self, intent: Intent) -> bool:
        is_aftermath = intent == Confirm(down=False) or (isinstance(intent, Touch) and intent.phase != "down")
        if not is_aftermath and not isinstance(intent, Hover):
            self._table.app.preferences.reset()  # A passer-by may have pressed the mute key.
            self._table.app.pages.go_home()
        return True
