"""`kitchen-table` without a command."""

from argparse import Namespace

from game.cli.window import run_window
from game.scenes.app import App


def run(options: Namespace) -> None:
    run_window(options, App.go_home)
