"""The sounds that pages ask for. No method waits: the audio device is left to `sound_helper.py`."""

import time
from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple, Protocol

VARIANTS = {"dice_roll": 5, "dice_land": 4, "hop": 4, "chuff": 4, "bounce": 4, "swing": 3}
"""How many files there are of the sounds that come most often: `hop.wav`, `hop-2.wav` and so on."""


class SoundOrder(NamedTuple):
    kind: Literal["play", "duck", "wake", "hush", "rest"]
    given_at: float
    """By `time.monotonic`, which all processes share."""
    name: str = ""
    volume: float = 0
    is_ducked: bool = False
    """Whether it steps back for the voice."""


class SoundOutput(Protocol):
    def send(self, order: SoundOrder) -> None: ...

    def close(self) -> None: ...


class Speaker:
    def __init__(self, output: SoundOutput, voice_speaks: Callable[[], bool] = lambda: False) -> None:
        self._output = output
        self._voice_speaks = voice_speaks
        self._last_variants: dict[str, int] = {}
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
            file = self._variant_of(name)
            self._output.send(SoundOrder("play", time.monotonic(), file, self._volume, self._voice_speaks()))
            self._may_be_playing = True

    def _variant_of(self, name: str) -> str:
        """Never the same twice in a row."""
        if name not in VARIANTS:
            return name
        others = [it for it in range(1, VARIANTS[name] + 1) if it != self._last_variants.get(name)]
        number = self._last_variants[name] = self._random.choice(others)
        return name if number == 1 else f"{name}-{number}"

    def duck(self) -> None:
        """The voice begins, so whatever is playing steps back."""
        if self._may_be_playing:
            self._output.send(SoundOrder("duck", time.monotonic()))

    def hush(self) -> None:
        if self._may_be_playing:
            self._output.send(SoundOrder("hush", time.monotonic()))
            self._may_be_playing = False

    def close(self) -> None:
        self._output.close()
