"""Plays beats one after another, on elapsed time."""

from collections.abc import Callable, Iterator
from itertools import chain

from game.ui.board.beat import Beat


class Timeline:
    def __init__(self, on_begin: Callable[[Beat], object]) -> None:
        self.motion = True
        """Without it, each beat shows its end at once and only keeps its time."""
        self._on_begin = on_begin
        self._beats: Iterator[Beat] = iter(())
        self._beat: Beat | None = None
        self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return self._beat is not None

    def start(self, beats: Iterator[Beat]) -> None:
        self._beats, self._elapsed = beats, 0.0
        self._next()
        self.advance(0)

    def stop(self) -> None:
        self._beats, self._beat = iter(()), None

    def skip(self) -> None:
        """Jump to the end, without the sounds and captions of the beats that are left."""
        for beat in chain([self._beat] if self._beat else [], self._beats):
            self._tick(beat, 1)
        self.stop()

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._beat and self._elapsed >= self._beat.seconds:
            self._elapsed -= self._beat.seconds
            self._tick(self._beat, 1)
            self._next()
        if self._beat:
            self._tick(self._beat, self._elapsed / self._beat.seconds if self.motion else 1)

    def _next(self) -> None:
        self._beat = next(self._beats, None)
        if self._beat:
            self._on_begin(self._beat)

    @staticmethod
    def _tick(beat: Beat, progress: float) -> None:
        if beat.tick:
            beat.tick(progress)
