"""The `kitchen-table` command. Exit status: 0 done, 1 a bad file or no display, 2 a wrong call, 130 Ctrl-C.

Nothing slow is imported before `main` runs, since Ctrl-C would end in a traceback until then.
"""

from collections.abc import Sequence

from game.cli.interrupts import INTERRUPTED, AbruptInterrupts


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        with AbruptInterrupts():
            from game.cli.dispatch import run_command
        return run_command(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
