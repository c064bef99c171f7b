"""Runs the command that the arguments name, and turns its errors into messages."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from game.cli.arguments import parse
from game.cli.interrupts import AbruptInterrupts
from game.cli.output import Failure, prepare_streams, report
from game.yaml_files.mistakes import BadFile


def run_command(arguments: Sequence[str] | None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    prepare_streams()
    options = parse(arguments)
    if "kiosk" in options:  # The window installs its own handler. Before that, nothing needs closing.
        signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(0))
    try:
        _load(options.command or "menu").run(options)
    except (Failure, BadFile) as error:
        report(str(error))
        return 1
    except Exception as error:
        from game.storage.error_log import log_exception, log_path

        log_exception()
        report(f"kitchen-table: sorry, something went wrong ({error!r}). The details are in {log_path()}")
        return 1
    return 0


def _load(command: str) -> ModuleType:
    """Import the command's module. Each has its own, so that a command loads only what it uses."""
    # Modules are never freed, so searching them for garbage would only slow the start and later frames.
    gc.disable()
    try:
        with AbruptInterrupts():
            return import_module(f"game.cli.{command.replace('-', '_')}")
    finally:
        gc.freeze()
        gc.enable()
