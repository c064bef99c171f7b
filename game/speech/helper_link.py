"""The game's end of one helper process. Two threads do the waiting, so that no frame does."""

import json
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from game.i18n import LANGUAGES
from game.speech import helper
from game.speech.utterance import Utterance
from game.system.helper_process import start_helper


class HelperLink:
    def __init__(self) -> None:
        self.voices: dict[str, list[str]] | None = None
        """Their names, by language: None until the helper has answered, and empty once it has ended."""
        self.started_at = time.monotonic()
        self.ended_at: float | None = None
        self._utterances: SimpleQueue[Utterance | None] = SimpleQueue()
        threading.Thread(target=self._follow, name="speech helper", daemon=True).start()

    def send(self, utterance: Utterance) -> None:
        if self.ended_at is None:
            self._utterances.put(utterance)

    def close(self) -> None:
        self._utterances.put(None)

    def _follow(self) -> None:
        with (
            suppress(OSError, ValueError, RuntimeError),
            start_helper(helper.__name__, helper.FLAG, *LANGUAGES, answers=True) as process,
        ):
            assert process.stdout
            threading.Thread(target=self._write, args=(process.stdin,), daemon=True).start()
            self.voices = json.loads(process.stdout.readline())
            process.wait()
        self.ended_at, self.voices = time.monotonic(), {}
        self.close()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError, ValueError), pipe:
            while utterance := self._utterances.get():
                pipe.write(json.dumps(utterance).encode() + b"\n")
