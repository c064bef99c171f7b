"""What the commands that open a window have in common."""

import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import cast

from msgspec.structs import replace

from game.app.start import Launch, start
from game.cli.output import Failure
from game.scenes.shared.app import App
from game.storage.kiosk import Kiosk
from game.storage.settings import SettingValues
from game.ui.platform.video import NoDisplay

_SETTINGS = ("fullscreen", "tablet", "language", "muted", "speed")


def run_window(options: Namespace, begin: Callable[[App], None]) -> None:
    stop_requests: list[int] = []
    # A stop waits for the end of the frame, so that it cannot fall into the middle of a move or an import.
    for stop in (signal.SIGTERM, signal.SIGINT):
        if signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, lambda number, frame: stop_requests.append(number))
    overrides = cast(SettingValues, {name: getattr(options, name) for name in _SETTINGS if name in options})
    kiosk = _kiosk() if "kiosk" in options else None
    launch = Launch(getattr(options, "size", None), overrides, kiosk, sys.orig_argv)
    while True:
        app = _run(launch, begin, lambda: bool(stop_requests))
        if stop_requests or not app.next_kiosk:
            break
        if not launch.kiosk:  # The operator goes on in the language that they were reading.
            overrides = overrides | {"language": app.preferences.language}
        launch, begin = (
            replace(launch, overrides=overrides, kiosk=app.next_kiosk),
            lambda it: it.pages.go_home(),
        )
    if signal.SIGINT in stop_requests:
        raise KeyboardInterrupt


def _run(launch: Launch, begin: Callable[[App], None], until: Callable[[], bool]) -> App:
    try:
        loop = start(launch)
    except NoDisplay:
        raise Failure("kitchen-table: there is no display to open a window on") from None
    try:
        begin(loop.app)
        loop.run(until)
    except NoDisplay:
        raise Failure("kitchen-table: the display has gone") from None
    finally:
        loop.app.shut_down()
        if loop.app.writer.failing:  # A signal or a flag ends the program without a question.
            print("kitchen-table: the latest changes could not be written to the disk", file=sys.stderr)
    return loop.app


def _kiosk() -> Kiosk:
    from game.storage.kiosk_file import read_kiosk  # Only the kiosk needs PyYAML before its first picture.

    return read_kiosk()
