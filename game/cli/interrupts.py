"""Ctrl-C while the program is still loading."""

import os
import signal

INTERRUPTED = 130


class AbruptInterrupts:
    """Within it, Ctrl-C ends the process at once.

    An import can swallow a KeyboardInterrupt or turn it into another error, and so far there is nothing
    to put away. This is a class because contextlib itself takes a while to import.
    """

    def __enter__(self) -> None:
        self._is_ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler
        if self._is_ours:
            signal.signal(signal.SIGINT, lambda number, frame: os._exit(INTERRUPTED))

    def __exit__(self, *error: object) -> None:
        if self._is_ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)
