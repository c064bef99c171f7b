"""Words on their way to a voice or a screen reader."""

import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple

FRESH_SECONDS = 1.5


class Utterance(NamedTuple):
    text: str
    """If it is empty, the utterance only interrupts."""
    interrupts: bool
    made_at: float
    """By `time.monotonic`, which all processes share."""
    language: str = ""
    volume: float = 1.0

    @property
    def is_fresh(self) -> bool:
        return time.monotonic() - self.made_at < FRESH_SECONDS


SILENCE = Utterance("", interrupts=True, made_at=0)


def still_wanted(queue: SimpleQueue[Utterance], timeout: float | None) -> list[Utterance]:
    """Wait for an utterance, then take all. Words that are stale, or would be cut off, are left out."""
    wanted: list[Utterance] = []
    with suppress(Empty):
        while True:
            latest = queue.get(timeout=0 if wanted else timeout)
            wanted = [latest] if latest.interrupts else [*wanted, latest]
    return [it if it.is_fresh else it._replace(text="") for it in wanted]
