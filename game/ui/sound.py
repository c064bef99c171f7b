"""Plays the sounds in `assets/sounds`, or stays silent where there is no audio device."""

import math
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from random import Random

import pygame

from game.resources import shipped

_STEPS = frozenset({"hop", "chuff", "bounce"})
"""These come many in a row, and sound less like a machine if their strength varies."""
_SAMPLE_RATE = 22050
"""That of the files. A sound then loads as it is, and SDL converts the mix in a thread of its own."""
RETRY_SECONDS = 3
QUIET_SECONDS = 5
_WAKING_SECONDS = 0.25
"""HDMI and Bluetooth speakers swallow the first moment after they are opened."""


class Speaker:
    """Keeps the audio device open only while it is needed: an open one keeps the processor mixing silence."""

    def __init__(self, volume: float = 1.0, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._open = False
        self._last_tried = self._last_needed = -math.inf
        self._sounds: dict[str, pygame.mixer.Sound | None] = {}
        self._random = Random(0)
        self.volume = volume

    @property
    def volume(self) -> float:
        """From 0, which is silence, to 1."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(1.0, max(0.0, volume))
        if not self._volume:
            self.hush()

    def play(self, name: str) -> None:
        if not self.wake():
            return
        if name not in self._sounds:
            self._sounds[name] = _load(name)
        sound = self._sounds[name]
        if sound is None:
            return
        sound.set_volume(self._volume * (self._random.uniform(0.75, 1) if name in _STEPS else 1))
        channel = pygame.mixer.find_channel(True)  # When every channel is busy, the oldest sound gives way.
        if (early := self._last_tried + _WAKING_SECONDS - self._clock()) > 0:
            sound = _after_silence(sound, early)
        channel.play(sound)

    def wake(self) -> bool:
        """Get ready for a sound, and say whether it could be heard. A missing device is looked for again."""
        now = self._last_needed = self._clock()
        if self._volume and not self._is_open() and now - self._last_tried >= RETRY_SECONDS:
            self._sounds.clear()
            with suppress(pygame.error), _native_errors_hidden():
                pygame.mixer.init(_SAMPLE_RATE, channels=1, allowedchanges=0)
                self._open = True
            self._last_tried = self._clock()
        return bool(self._volume) and self._is_open()

    def hush(self) -> None:
        if self._is_open():
            pygame.mixer.stop()

    def rest(self) -> None:
        """Close the device if it has not been needed for a while."""
        is_quiet = self._clock() - self._last_needed > QUIET_SECONDS
        if is_quiet and self._is_open() and not pygame.mixer.get_busy():
            self.close()

    def close(self) -> None:
        """The next sound opens whichever device there is then."""
        if self._is_open():
            self._sounds.clear()
            with _native_errors_hidden():
                pygame.mixer.quit()
            self._open, self._last_tried = False, -math.inf

    def _is_open(self) -> bool:
        return self._open and pygame.mixer.get_init() is not None


def _after_silence(sound: pygame.mixer.Sound, seconds: float) -> pygame.mixer.Sound:
    mixing = pygame.mixer.get_init()
    assert mixing
    rate, bits, channels = mixing
    silence = bytes(round(seconds * rate) * channels * abs(bits) // 8)
    delayed = pygame.mixer.Sound(buffer=silence + sound.get_raw())
    delayed.set_volume(sound.get_volume())
    return delayed


def _load(name: str) -> pygame.mixer.Sound | None:
    try:
        return pygame.mixer.Sound(shipped("assets") / "sounds" / f"{name}.wav")
    except (OSError, pygame.error):
        return None  # A damaged file is no reason to end a game.


@contextmanager
def _native_errors_hidden() -> Iterator[None]:
    """ALSA prints a screenful straight to standard error when it finds no sound card."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    standard_error = 2
    kept, nowhere = os.dup(standard_error), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, standard_error)
    try:
        yield
    finally:
        os.dup2(kept, standard_error)
        os.close(kept)
        os.close(nowhere)
