"""What the commands that open a window have in common."""

import signal
from argparse import Namespace
from collections.abc import Callable

from game.cli.output import Failure
from game.scenes.app import App, Launch
from game.scenes.start import start_app
from game.store.kiosk import Kiosk
from game.ui.display import NoDisplay

_SETTINGS = ("fullscreen", "tablet", "language", "muted", "speed")


def run_window(options: Namespace, begin: Callable[[App], None]) -> None:
    stop_requests: list[int] = []
    signal.signal(signal.SIGTERM, lambda number, frame: stop_requests.append(number))
    overrides = {name: getattr(options, name) for name in _SETTINGS if name in options}
    launch = Launch(getattr(options, "size", None), overrides, _kiosk() if "kiosk" in options else None)
    try:
        app = start_app(launch)
    except NoDisplay:
        raise Failure("kitchen-table: there is no display to open a window on") from None
    try:
        begin(app)
        app.run(until=lambda: bool(stop_requests))
    finally:
        app.shut_down()


def _kiosk() -> Kiosk:
    from game.store.kiosk_file import read_kiosk  # Only the kiosk needs PyYAML before its first picture.

    return read_kiosk()
