"""Watches for a screen reader, and hands it words.

Narrator and VoiceOver listen only to the process that owns the window, so this is a thread of the game and
no job for the helper. It loads Prism only once a screen reader seems to run.
"""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING

from game.speech.reader_signs import ReaderSigns
from game.speech.utterance import SILENCE, Utterance, still_wanted

if TYPE_CHECKING:
    from game.speech.library import prism

SECONDS_BETWEEN_LOOKS = 3.0
_READERS = (
    *("NVDA", "JAWS", "ZOOM_TEXT", "ZDSR", "BOY_PC_READER", "PC_TALKER", "SENSE_READER"),
    "UIA",  # Narrator, and any other that listens to Windows' notifications.
    "VOICE_OVER",
    "ORCA",
)


class ScreenReader:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.is_running = False
        self.takes_words = False
        """Orca before version 49 runs without."""
        self._on_change = on_change
        self._is_closed = False
        self._utterances: SimpleQueue[Utterance] = SimpleQueue()
        self._context: prism.Context | None = None
        self._reader: prism.Backend | None = None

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
                for utterance in still_wanted(self._utterances, seconds):
                    self._hand_over(utterance)

    def _look(self, signs: ReaderSigns) -> None:
        seems_to_run = False
        try:
            seems_to_run = signs.are_seen()
            if not (seems_to_run and self._reader and self._reader.features.is_supported_at_runtime):
                self._reader = self._connect() if seems_to_run else None
        except Exception:  # Prism may be missing or broken in any way, and the game goes on.
            self._reader = None
        # Windows' flag can outlive the program that set it, but Orca's process cannot.
        found = bool(self._reader) or (seems_to_run and sys.platform == "linux"), bool(self._reader)
        if found != (self.is_running, self.takes_words):
            self.is_running, self.takes_words = found
            self._on_change()

    def _connect(self) -> "prism.Backend | None":
        from game.speech.library import new_context, prism

        self._context = self._context or new_context()
        for kind in filter(self._context.exists, (prism.BackendId[name] for name in _READERS)):
            with suppress(prism.PrismError, ValueError):
                if (reader := self._context.create(kind)).features.is_supported_at_runtime:
                    return reader
        return None

    def _hand_over(self, utterance: Utterance) -> None:
        try:
            if self._reader and utterance.text:
                self._reader.output(utterance.text, utterance.interrupts)  # Speech and braille.
        except Exception:  # It has ended or was restarted. The next look will tell.
            self._reader = None
