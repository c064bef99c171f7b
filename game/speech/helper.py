"""The process that speaks. It answers once with the languages that have a voice, and then obeys requests.

Each message is a line of JSON. The process ends when its input closes, and so with the game. It also ends on
any error, and on any call that hangs; the game then starts another.
"""

import faulthandler
import json
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from typing import Any

SECONDS_TO_CONNECT = 150
"""macOS may ask the user about Personal Voice, and waits two minutes for the answer."""
SECONDS_FOR_A_CALL = 5
FRESH_SECONDS = 1.5

Request = dict[str, Any]


def serve() -> None:
    # Native libraries may print, so the answer gets a descriptor of its own.
    answers = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    requests: SimpleQueue[Request] = SimpleQueue()
    threading.Thread(target=_read, args=(requests,), daemon=True).start()
    with _deadline(SECONDS_TO_CONNECT):
        from game.speech.voices import Voices

        voices = Voices(requests.get()["languages"])
    os.write(answers, json.dumps(voices.languages).encode() + b"\n")
    while voices.languages:
        for request in _still_wanted(requests):
            with _deadline(SECONDS_FOR_A_CALL):
                if request["text"] and time.time() - request["at"] < FRESH_SECONDS:
                    text, language, volume = request["text"], request["language"], request["volume"]
                    voices.speak(text, language, volume, interrupt=request["interrupt"])
                elif request["interrupt"]:
                    voices.stop()


def _read(requests: SimpleQueue[Request]) -> None:
    try:
        for line in os.fdopen(0, "rb"):
            requests.put(json.loads(line))
    finally:
        os._exit(0)


def _still_wanted(requests: SimpleQueue[Request]) -> list[Request]:
    wanted = [requests.get()]
    try:
        while request := requests.get_nowait():
            wanted = [request] if request["interrupt"] else [*wanted, request]
    except Empty:
        pass
    return wanted


@contextmanager
def _deadline(seconds: float) -> Iterator[None]:
    faulthandler.dump_traceback_later(seconds, exit=True, file=1)
    yield
    faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    try:
        serve()
    finally:
        os._exit(0)
