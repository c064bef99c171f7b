"""The sounds that pages ask for. No method waits: the audio device is left to `sound_helper.py`."""

import time
from random import Random
from typing import Literal, NamedTuple, Protocol

_STEPS = frozenset({"hop", "chuff", "bounce"})
"""These come many in a row, and sound less like a machine if their strength varies."""


class SoundOrder(NamedTuple):
    kind: Literal["play", "wake", "hush", "rest"]
    given_at: float
    """By `time.monotonic`, which all processes share."""
    name: str = ""
    volume: float = 0


class SoundOutput(Protocol):
    def send(self, order: SoundOrder) -> None: ...

    def close(self) -> None: ...


class Speaker:
    def __init__(self, output: SoundOutput) -> None:
        self._output = output
        self._random = Random(0)
        self._volume = 1.0
        self._may_be_playing = False

    @property
    def volume(self) -> float:
        """From 0, which is silence, to 1."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(1.0, max(0.0, volume))
        if not self._volume:
            self.hush()

    def start(self) -> None:
        """Have the output running before the first sound, but leave the device closed."""
        if self._volume:
            self._output.send(SoundOrder("rest", time.monotonic()))

    def wake(self) -> None:
        """Open the device, since a sound is about to come."""
        if self._volume:
            self._output.send(SoundOrder("wake", time.monotonic()))

    def play(self, name: str) -> None:
        if self._volume:
            strength = self._random.uniform(0.75, 1) if name in _STEPS else 1
            self._output.send(SoundOrder("play", time.monotonic(), name, self._volume * strength))
            self._may_be_playing = True

    def hush(self) -> None:
        if self._may_be_playing:
            self._output.send(SoundOrder("hush", time.monotonic()))
            self._may_be_playing = False

    def close(self) -> None:
        self._output.close()
