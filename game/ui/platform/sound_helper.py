"""The process that plays the sounds in `assets/sounds`. Each line of its input is a `SoundOrder` as JSON.

Opening the audio device can take long: 8 seconds on a Windows that has none. pygame holds Python's global
lock all that time, so a thread would stop the frames too.
"""

import json
import math
import os
import time
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.system.resources import shipped
from game.ui.platform.sound import SoundOrder

FLAG = "--sound-helper"
"""Makes the packaged program act as this process."""
RETRY_SECONDS = 3
QUIET_SECONDS = 5
LATE_SECONDS = 1
"""After that a sound no longer belongs to what is on the screen."""
DUCKED = 0.375
"""What is left of a sound while the voice speaks: 8.5 dB less."""
_SAMPLE_RATE = 22050
"""That of the files. A sound then loads as it is, and SDL converts the mix in a thread of its own."""
_WAKING_SECONDS = 0.25
"""HDMI and Bluetooth speakers swallow the first moment after they are opened."""


def main() -> None:
    """Ends when its input closes, and so with the game, however that ends."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    pygame.display.init()  # pygame hands out no events without it.
    mixer = Mixer()
    for line in os.fdopen(0, "rb"):
        if any(it.type == pygame.AUDIODEVICEREMOVED and not it.iscapture for it in pygame.event.get()):
            mixer.close()  # SDL would go on playing to the device that has gone.
        mixer.obey(SoundOrder(*json.loads(line)))


class Mixer:
    """Keeps the audio device open only while it is needed: an open one keeps the processor mixing silence."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._last_tried = self._last_needed = -math.inf
        self._sounds: dict[str, pygame.mixer.Sound | None] = {}

    def obey(self, order: SoundOrder) -> None:
        if order.kind in ("wake", "play") and not self._is_late(order):
            self._wake()
        if not pygame.mixer.get_init():
            return
        if order.kind == "play" and not self._is_late(order):
            self._play(order)
        elif order.kind == "duck":
            for number in range(pygame.mixer.get_num_channels()):
                pygame.mixer.Channel(number).set_volume(DUCKED)
        elif order.kind == "hush":
            pygame.mixer.stop()
        elif self._clock() - self._last_needed > QUIET_SECONDS and not pygame.mixer.get_busy():
            self.close()

    def close(self) -> None:
        """The next sound opens whichever device there is then."""
        self._sounds.clear()
        pygame.mixer.quit()
        self._last_tried = -math.inf

    def _is_late(self, order: SoundOrder) -> bool:
        return self._clock() - order.given_at > LATE_SECONDS

    def _wake(self) -> None:
        if not pygame.mixer.get_init() and self._clock() - self._last_tried >= RETRY_SECONDS:
            with suppress(pygame.error):
                pygame.mixer.init(_SAMPLE_RATE, channels=1, allowedchanges=0)
            self._last_tried = self._clock()
        self._last_needed = self._clock()

    def _play(self, order: SoundOrder) -> None:
        if order.name not in self._sounds:
            self._sounds[order.name] = _load(order.name)
        sound = self._sounds[order.name]
        if sound is None:
            return
        sound.set_volume(order.volume)
        channel = pygame.mixer.find_channel(True)  # When every channel is busy, the oldest sound gives way.
        if (early := self._last_tried + _WAKING_SECONDS - self._clock()) > 0:
            sound = _after_silence(sound, early)
        channel.play(sound)
        channel.set_volume(DUCKED if order.is_ducked else 1)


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


if __name__ == "__main__":
    main()
