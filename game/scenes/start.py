"""Puts the program together. This is the one place that knows whether it runs as a kiosk."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from game.scenes.app import App
from game.scenes.loop import Loop
from game.scenes.menu import Menu
from game.scenes.permissions import Permissions, kiosk_permissions
from game.scenes.setup import SetupPage
from game.store.kiosk import Kiosk
from game.store.settings import SettingValues


@dataclass(frozen=True)
class Launch:
    """What the command line asks for."""

    size: tuple[int, int] | None = None
    overrides: SettingValues = field(default_factory=lambda: SettingValues())
    """Settings for this run only."""
    kiosk: Kiosk | None = None


def start(launch: Launch, clock: Callable[[], float] = time.monotonic) -> Loop:
    """Open the window. The loop that is returned has not run yet."""
    permissions = kiosk_permissions(launch.kiosk) if launch.kiosk else Permissions()
    app = App(permissions, launch.overrides, launch.size, Menu, clock)
    loop = Loop(app)

    def take_board(path: Path) -> None:
        from game.scenes.boards import take_dropped_file

        take_dropped_file(app, path, lambda game, board: app.pages.go(SetupPage(app, game, board)))

    app.on_drop = take_board
    if launch.kiosk:
        from game.scenes.kiosk.watchdog import KioskWatchdog

        loop.watchers.append(KioskWatchdog(app, launch.kiosk))
    return loop
