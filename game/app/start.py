"""Puts the program together. This is the one place that knows whether it runs as a kiosk."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct, field

from game.app.loop import Loop
from game.app.page_reader import PageReader
from game.app.router import load_table, scene_for
from game.app.window_memory import WindowMemory
from game.scenes.shared.app import App
from game.scenes.shared.permissions import Permissions
from game.speech.service import SpeechService
from game.speech.system import SystemSpeech
from game.storage.kiosk import Kiosk
from game.storage.settings import SettingValues
from game.ui.platform.sound import SoundOutput
from game.ui.platform.sound_link import SoundLink

_STARTING_SECONDS = 3


class Launch(Struct, frozen=True):
    """What the command line asks for."""

    size: tuple[int, int] | None = None
    overrides: SettingValues = field(default_factory=lambda: SettingValues())
    """Settings for this run only."""
    kiosk: Kiosk | None = None
    arguments: Sequence[str] = ()
    """As the system passed them."""


def start(
    launch: Launch,
    clock: Callable[[], float] = time.monotonic,
    speech: SpeechService | None = None,
    sound: SoundOutput | None = None,
) -> Loop:
    """Open the window. The loop that is returned has not run yet."""
    permissions = Permissions()
    if launch.kiosk:
        from game.scenes.kiosk.permissions import kiosk_permissions

        permissions = kiosk_permissions(launch.kiosk, is_muted=launch.overrides.get("muted", False))
    app = App(
        permissions,
        launch.overrides,
        launch.size,
        scene_for,
        clock,
        speech or SystemSpeech(),
        sound or SoundLink(),
    )
    app.pages.load_table = load_table
    loop, started = Loop(app), clock()
    loop.watchers.append(PageReader(app))

    def take_file(path: Path) -> None:
        from game.scenes.transfer.offer import offer_file

        # macOS can hand the command line's words over again, as if they were files dropped on the program.
        if clock() - started < _STARTING_SECONDS and path.absolute() in (
            Path(it).absolute() for it in launch.arguments
        ):
            return
        offer_file(app, path)

    app.on_drop = take_file
    if launch.kiosk:
        from game.app.kiosk_watchdog import KioskWatchdog
        from game.app.kiosk_window import WindowKeeper

        loop.watchers += [KioskWatchdog(app, launch.kiosk), WindowKeeper(app)]
    else:
        memory = WindowMemory(app)
        loop.watchers.append(memory)
        app.on_shut_down = memory.store
    return loop
