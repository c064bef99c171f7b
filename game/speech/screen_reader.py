"""Watches for a screen reader, and hands it words.

VoiceOver listens only to the process that owns the window, so this is a thread of the game and
no job for the helper. It loads Prism only once a screen reader seems to run.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING

from game.speech.reader_signs import ReaderSigns, Sign
from game.speech.utterance import SILENCE, Backlog, Utterance, still_wanted

if TYPE_CHECKING:
    from game.speech.library import prism

SECONDS_BETWEEN_LOOKS = 3.0
_READERS = (
    *("NVDA", "JAWS", "ZOOM_TEXT", "ZDSR", "BOY_PC_READER", "PC_TALKER", "SENSE_READER"),
    "VOICE_OVER",
    "ORCA",
)
"""Prism's way to Narrator is left out: it trusts Windows' flag, which Narrator does not set and others do."""


class ScreenReader:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.is_running = False
        self.takes_words = False
        """Narrator, and Orca before version 49, run without."""
        self._on_change = on_change
        self._is_closed = False
        self._utterances: SimpleQueue[Utterance] = SimpleQueue()
        self._context: prism.Context | None = None
        self._reader: prism.Backend | None = None
        self._backlog: Backlog | None = None
        """For VoiceOver, where each announcement would cut off the last."""

    def start(self) -> None:
        threading.Thread(target=self._watch, name="screen reader", daemon=True).start()

    def send(self, utterance: Utterance) -> None:
        self._utterances.put(utterance)

    def close(self) -> None:
        self._is_closed = True
        self.send(SILENCE)

    def _watch(self) -> None:
        signs = ReaderSigns()
        while not self._is_closed:
            self._look(signs)
            next_look = time.monotonic() + SECONDS_BETWEEN_LOOKS
            while not self._is_closed and (seconds := next_look - time.monotonic()) > 0:
                self._pass_on(seconds)

    def _pass_on(self, seconds: float) -> None:
        """Wait for words, for so long at most."""
        backlog = self._backlog
        if backlog and (wait := backlog.seconds_to_wait) is not None:
            seconds = min(seconds, wait)
        for utterance in still_wanted(self._utterances, seconds):
            (backlog.add if backlog else self._hand_over)(utterance)
        if backlog and (due := backlog.take_due()):
            self._hand_over(due)

    def _look(self, signs: ReaderSigns) -> None:
        sign = Sign.NONE
        try:
            sign = signs.look()
            if not (sign and self._reader and self._reader.features.is_supported_at_runtime):
                self._reader = self._connect() if sign else None
        except Exception:  # Prism may be missing or broken in any way, and the game goes on.
            self._reader = None
        found = bool(self._reader) or sign == Sign.CERTAIN, bool(self._reader)
        if found != (self.is_running, self.takes_words):
            self.is_running, self.takes_words = found
            self._on_change()

    def _connect(self) -> "prism.Backend | None":
        from game.speech.library import new_context, prism

        self._context = self._context or new_context()
        for kind in filter(self._context.exists, (prism.BackendId[name] for name in _READERS)):
            with suppress(prism.PrismError, ValueError):
                if (reader := self._context.create(kind)).features.is_supported_at_runtime:
                    self._backlog = Backlog() if kind == prism.BackendId.VOICE_OVER else None
                    return reader
        return None

    def _hand_over(self, utterance: Utterance) -> None:
        try:
            if self._reader and utterance.text:
                self._reader.output(utterance.text, utterance.interrupts)  # Speech and braille.
        except Exception:  # It has ended or was restarted. The next look will tell.
            self._reader = None
