"""Puts the app together with its pages."""

import time
from collections.abc import Callable
from pathlib import Path

from game.scenes.app import App, Launch
from game.scenes.menu import Menu
from game.scenes.setup import SetupPage


def start_app(launch: Launch, clock: Callable[[], float] = time.monotonic) -> App:
    app = App(launch, Menu, clock)

    def take_board(path: Path) -> None:
        from game.scenes.boards import take_dropped_file

        take_dropped_file(app, path, lambda game, board: app.go(SetupPage(app, game, board)))

    app.on_drop = take_board
    if launch.kiosk:
        from game.scenes.kiosk.watchdog import KioskWatchdog

        app.attendant = KioskWatchdog(app, launch.kiosk)
    return app
