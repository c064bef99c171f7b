"""The system's own speech."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from queue import SimpleQueue

from game.i18n import LANGUAGES, Language
from game.speech.plain_text import plain_text


class SystemSpeech:
    has_screen_reader = False

    def __init__(self) -> None:
        self._languages: list[str] | None = None
        self._requests: SimpleQueue[dict[str, object] | None] = SimpleQueue()
        self._is_started = False

    def start(self) -> None:
        if os.environ.get("KITCHEN_TABLE_SPEECH") == "0":
            self._languages = []
        elif not self._is_started:
            self._is_started = True
            threading.Thread(target=self._run, daemon=True).start()

    def has_voice(self, language: Language) -> bool | None:
        return None if self._languages is None else language in self._languages

    def speak(self, text: str, language: Language, volume: float) -> None:
        if self._languages != []:
            words = {"text": plain_text(text), "language": language, "volume": volume}
            self._requests.put({**words, "interrupt": True, "at": time.time()})

    def announce(self, text: str, *, interrupt: bool) -> None:
        """No screen reader is looked for yet, so there is none to hand it to."""

    def stop(self) -> None:
        self.speak("", "en", 0)

    def close(self) -> None:
        self._requests.put(None)

    def _run(self) -> None:
        command, pipe = [sys.executable, "-m", "game.speech.helper"], subprocess.PIPE
        with (
            suppress(OSError, ValueError),
            subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, bufsize=0
            ) as helper,
        ):
            assert helper.stdin and helper.stdout
            helper.stdin.write(json.dumps({"languages": list(LANGUAGES)}).encode() + b"\n")
            self._languages = json.loads(helper.stdout.readline())
            while request := self._requests.get():
                helper.stdin.write(json.dumps(request).encode() + b"\n")
        self._languages = []
