"""What an idle kiosk does: it asks whether anybody is there, and then lets computers play."""

import random

from pygame import Vector2

from game.board_files import classic_board
from game.catalogue import GAMES
from game.engine.rules import DEFAULT_SEATS
from game.game_session import GameSession, Kind, Setup
from game.i18n import _
from game.scenes.app import App
from game.scenes.notice import Notice
from game.scenes.setup import default_players
from game.scenes.table import Table
from game.store.kiosk import Kiosk
from game.ui.intents import Confirm, Hover, Intent, Touch
from game.ui.layout import cut_bottom, cut_left, padded
from game.ui.widgets import Label, Panel, Picture, Widget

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


class AttractMode(Table):
    bar_height = _BANNER

    def __init__(self, app: App, kiosk: Kiosk, number: int = 0) -> None:
        game = GAMES[kiosk.games[number % len(kiosk.games)]]
        level: Kind = "normal"
        players = default_players((level,) * random.choice(list(DEFAULT_SEATS)))
        super().__init__(app, GameSession(Setup(game, classic_board(game), players, {})), keep=False)
        self._kiosk = kiosk
        self._number = number

    def play(self, sound: str) -> None:
        """A waiting room is left in peace."""

    def build(self) -> list[Widget]:
        px = self.screen.px
        banner = padded(cut_bottom(self.screen.rect, px(_BANNER)), px(4))
        banner.inflate_ip(min(0, px(440) - banner.width), 0)
        room = padded(banner, px(4))
        hand = Picture(cut_left(room, px(_BANNER), px(4)), "common/tap")
        return [Panel(banner), hand, Label(room, _("Touch the screen and play!"), 24, bold=True)]

    def finish(self) -> None:
        self.app.pages.go(AttractMode(self.app, self._kiosk, self._number + 1))

    def handle(self, intent: Intent) -> None:
        is_aftermath = intent == Confirm(down=False) or (isinstance(intent, Touch) and intent.phase != "down")
        if not is_aftermath and not isinstance(intent, Hover):
            self.app.preferences.reset()  # A passer-by may have pressed the mute key.
            self.app.pages.go_home()
