"""What the commands that open a window have in common."""

import signal
from argparse import Namespace
from collections.abc import Callable

from game.cli.output import Failure
from game.scenes.app import App, Launch
from game.scenes.menu import Menu
from game.ui.display import NoDisplay

_SETTINGS = ("fullscreen", "tablet", "language", "muted", "speed")


def run_window(options: Namespace, begin: Callable[[App], None]) -> None:
    overrides = {name: getattr(options, name) for name in _SETTINGS if name in options}
    try:
        app = App(Launch(getattr(options, "size", None), overrides), home=Menu)
    except NoDisplay:
        raise Failure("kitchen-table: there is no display to open a window on") from None
    signal.signal(signal.SIGTERM, lambda number, frame: app.quit())
    try:
        begin(app)
        app.run()
    finally:
        app.shut_down()
