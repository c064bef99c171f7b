"""`kitchen-table` without a command."""

from argparse import Namespace

from game.cli.window import run_window


def run(options: Namespace) -> None:
    run_window(options, lambda app: app.pages.go_home())
