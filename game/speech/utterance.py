"""Words on their way to a voice or a screen reader."""

import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple

from game.speech.pronunciation import seconds_to_say

FRESH_SECONDS = 1.5
_LONGEST_BACKLOG = 4


class Manner(NamedTuple):
    """How the voice speaks."""

    language: str = "en"
    volume: float = 1.0
    voice: str = ""
    """If no voice has this name, the language's best one speaks."""
    is_slow: bool = False


class Utterance(NamedTuple):
    text: str
    """If it is empty, the utterance only interrupts."""
    interrupts: bool
    made_at: float
    """By `time.monotonic`, which all processes share."""
    manner: Manner = Manner()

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


class Backlog:
    """Words that wait for the last ones to end, for a service that has no queue or cannot empty it."""

    def __init__(self) -> None:
        self.free_at = 0.0
        self._waiting: list[Utterance] = []

    def add(self, utterance: Utterance) -> None:
        if utterance.interrupts:
            self._waiting, self.free_at = [], 0.0
        if utterance.text:
            self._waiting = [*self._waiting, utterance][-_LONGEST_BACKLOG:]

    @property
    def seconds_to_wait(self) -> float | None:
        """None while no words wait."""
        return max(self.free_at - time.monotonic(), 0) if self._waiting else None

    def take_due(self) -> Utterance | None:
        """All that waits, in one piece, once its time has come."""
        if self.seconds_to_wait != 0:
            return None
        due = self._waiting[-1]._replace(text=" ".join(it.text for it in self._waiting))
        self._waiting = []
        self.free_at = time.monotonic() + seconds_to_say(due.text, slowly=due.manner.is_slow)
        return due
