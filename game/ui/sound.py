"""Plays the sounds in `assets/sounds`, or stays silent where there is no audio device."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

import pygame

from game.resources import shipped

_STEPS = frozenset({"hop", "chuff", "bounce"})
"""These come many in a row, and sound less like a machine if their strength varies."""


class Speaker:
    """Opens the audio device only when there is something to hear."""

    def __init__(self, volume: float = 1.0) -> None:
        self._open = False
        self._no_device = False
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
        if not self._volume and self._is_open():
            pygame.mixer.stop()

    def play(self, name: str) -> None:
        if not self._volume or not (self._is_open() or self._open_device()):
            return
        if name not in self._sounds:
            self._sounds[name] = _load(name)
        sound = self._sounds[name]
        if sound is not None:
            sound.set_volume(self._volume * (self._random.uniform(0.75, 1) if name in _STEPS else 1))
            # When every channel is busy, the oldest sound gives way.
            pygame.mixer.find_channel(True).play(sound)

    def rest(self) -> None:
        """Close the device unless a sound is playing: an open one keeps the processor mixing silence."""
        if self._is_open() and not pygame.mixer.get_busy():
            self._sounds.clear()
            pygame.mixer.quit()
            self._open = False

    def _is_open(self) -> bool:
        return self._open and pygame.mixer.get_init() is not None

    def _open_device(self) -> bool:
        if self._no_device:
            return False
        self._sounds.clear()
        try:
            with _native_errors_hidden():
                pygame.mixer.init()
        except pygame.error:
            self._no_device = True
        self._open = not self._no_device
        return self._open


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
