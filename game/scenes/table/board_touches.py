"""What the board does with a touch that is no move: it says why not, or its scenery answers."""

from collections.abc import Callable, Iterator

from game.ui.beat import Beat
from game.ui.refusal import Refusal
from game.ui.timeline import Timeline

BUBBLE_SECONDS = 3.0


class BoardTouches:
    def __init__(self, on_beat: Callable[[Beat], None]) -> None:
        self.refusal: Refusal | None = None
        self._seconds_left = 0.0
        self._scenery = Timeline(on_beat)

    @property
    def busy(self) -> bool:
        return self._scenery.busy or self.refusal is not None

    def refuse(self, refusal: Refusal) -> None:
        self.refusal, self._seconds_left = refusal, BUBBLE_SECONDS

    def poke(self, beats: Iterator[Beat], *, motion: bool) -> None:
        self.finish()
        self._scenery.motion = motion
        self._scenery.start(beats)

    def advance(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        has_changed = self._scenery.busy
        self._scenery.advance(seconds)
        self._seconds_left -= seconds
        if self.refusal and self._seconds_left <= 0:
            self.refusal, has_changed = None, True
        return has_changed

    def finish(self) -> None:
        """Put the scenery back at once, and take the bubble away."""
        self.refusal = None
        self._scenery.skip()
