"""The game's end of the process that plays sounds. A thread does the waiting, so that no frame does."""

import json
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from game.ui.platform import sound_helper
from game.ui.platform.sound import SoundOrder

if TYPE_CHECKING:
    from subprocess import Popen

_SECONDS_BETWEEN_RESTS = 1


class SoundLink:
    """The first order starts the helper. One that has died is replaced after a pause."""

    def __init__(self) -> None:
        self._orders: SimpleQueue[SoundOrder] = SimpleQueue()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._keep_a_helper, name="sound helper", daemon=True)
        self._process: Popen[bytes] | None = None

    def send(self, order: SoundOrder) -> None:
        self._orders.put(order)
        if self._thread.ident is None:
            self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self._process:
            self._process.kill()  # It may be waiting for a device, and reads nothing meanwhile.

    def _keep_a_helper(self) -> None:
        from game.system.helper_process import start_helper  # `subprocess` is slow to import.

        while not self._closed.is_set():
            with (
                suppress(OSError),
                start_helper(sound_helper.__name__, sound_helper.FLAG, answers=False) as process,
            ):
                self._process = process
                assert process.stdin
                while not self._closed.is_set():
                    process.stdin.write(json.dumps(self._next_order()).encode() + b"\n")
            self._closed.wait(sound_helper.RETRY_SECONDS)
            while not self._orders.empty():  # They are too late now.
                self._orders.get()

    def _next_order(self) -> SoundOrder:
        try:
            return self._orders.get(timeout=_SECONDS_BETWEEN_RESTS)
        except Empty:
            return SoundOrder("rest", time.monotonic())
