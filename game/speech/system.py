"""The system's own speech: its voices through a helper process, and its screen reader through a thread."""

import os
import threading
import time
from typing import TYPE_CHECKING

from game.speech.plain_text import plain_text
from game.speech.utterance import SILENCE, Manner, Utterance

if TYPE_CHECKING:
    from game.speech.helper_link import HelperLink
    from game.speech.screen_reader import ScreenReader

FIRST_PAUSE, LONGEST_PAUSE = 2.0, 300.0
"""Seconds from a helper's end until the next may start. The pause grows while they keep failing."""
LINGER_SECONDS = 20.0
"""Connecting is slow, so a short mute does not end the helper."""


class SystemSpeech:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._reader: ScreenReader | None = None
        self._helper: HelperLink | None = None
        self._is_forbidden = False
        self._is_aloud = False
        self._announces: bool | None = None
        self._has_failed = False
        self._pause = FIRST_PAUSE
        self._dismissal: threading.Timer | None = None

    def start(self) -> None:
        self._is_forbidden = os.environ.get("KITCHEN_TABLE_SPEECH") == "0"
        if not (self._is_forbidden or self._reader):
            from game.speech.screen_reader import ScreenReader

            self._reader = ScreenReader(on_change=self._follow_need)
            self._reader.start()
            self._follow_need()

    def prepare(self, *, aloud: bool, announces: bool | None) -> None:
        self._is_aloud, self._announces = aloud, announces
        self._follow_need()

    def voices(self, language: str) -> list[str] | None:
        self._follow_need()
        known = self._helper.voices if self._helper else None
        if known is not None:
            return known.get(language, [])
        return [] if self._is_forbidden or self._has_failed else None

    @property
    def has_screen_reader(self) -> bool:
        return bool(self._reader and self._reader.is_running)

    @property
    def reader_takes_words(self) -> bool:
        return bool(self._reader and self._reader.takes_words)

    def speak(self, text: str, manner: Manner, *, interrupt: bool) -> None:
        self._follow_need()
        self._send_to_helper(Utterance(plain_text(text), interrupt, time.monotonic(), manner))

    def announce(self, text: str, *, interrupt: bool) -> None:
        if self._reader:
            self._reader.send(Utterance(plain_text(text), interrupt, time.monotonic()))

    def stop(self) -> None:
        self._send_to_helper(SILENCE)

    def close(self) -> None:
        with self._lock:
            if self._reader:
                self._reader.close()
            self._reader = None
            self._dismiss_helper()

    def _send_to_helper(self, utterance: Utterance) -> None:
        if helper := self._helper:
            helper.send(utterance)

    @property
    def _needs_helper(self) -> bool:
        announces = self.has_screen_reader if self._announces is None else self._announces
        return bool(self._reader) and (self._is_aloud or (announces and not self.reader_takes_words))

    def _follow_need(self) -> None:
        """Nothing calls this while the game rests, so a missing service costs nothing then."""
        with self._lock:
            if self._needs_helper:
                if self._dismissal:
                    self._dismissal.cancel()
                self._dismissal = None
                self._keep_helper()
            elif self._helper and not self._dismissal:
                self._dismissal = threading.Timer(LINGER_SECONDS, self._dismiss_helper)
                self._dismissal.daemon = True
                self._dismissal.start()

    def _keep_helper(self) -> None:
        from game.speech.helper_link import HelperLink

        if not (last := self._helper):
            self._helper = HelperLink()
        elif last.ended_at is not None:
            self._has_failed = True
            if last.ended_at - last.started_at > LONGEST_PAUSE:
                self._pause = FIRST_PAUSE
            if time.monotonic() >= last.ended_at + self._pause:
                self._helper, self._pause = HelperLink(), min(3 * self._pause, LONGEST_PAUSE)

    def _dismiss_helper(self) -> None:
        with self._lock:
            if self._helper and not self._needs_helper:
                self._has_failed = self._helper.ended_at is not None
                self._helper.close()
                self._helper = None
