"""The process that speaks. Its arguments are languages, and it answers with each one's voices.

The answer and each `Utterance` on its input are a line of JSON. It ends when its input closes, and so with
the game, however that ends. It also ends on any error and on a call that hangs, and is then replaced.
"""

import faulthandler
import json
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from typing import TYPE_CHECKING, NoReturn

from game.speech.utterance import SILENCE, Backlog, Manner, Utterance, still_wanted

if TYPE_CHECKING:
    from game.speech.voices import Voices

FLAG = "--speech-helper"
"""Makes the packaged program act as this process."""
_SECONDS_TO_CONNECT = 150
"""macOS may ask the user about Personal Voice, and waits two minutes for the answer."""
_SECONDS_FOR_A_CALL = 5
_SECONDS_TO_BEGIN = 0.1
"""Speech Dispatcher stops only what it has begun to say. Anything else would stay in its queue."""


def main(languages: list[str]) -> NoReturn:
    try:
        _serve(languages)
    finally:
        os._exit(0)  # A library's own way of ending may hang too.


def _serve(languages: list[str]) -> None:
    # Native libraries may print, so the answer gets a descriptor of its own.
    answer = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    _prepare_environment()
    utterances: SimpleQueue[Utterance] = SimpleQueue()
    reader = threading.Thread(target=_read, args=(utterances,), daemon=True)
    # On Windows a library that is loading can hang for as long as a thread waits on the standard input.
    connects_first = sys.platform == "win32"
    if not connects_first:
        reader.start()
    with _deadline(_SECONDS_TO_CONNECT):
        from game.speech.voices import Voices

        voices = Voices(languages)
    if connects_first:
        reader.start()
    if voices.names:
        os.write(answer, json.dumps(voices.names).encode() + b"\n")
        _speak_forever(voices, utterances)


def _prepare_environment() -> None:
    if not os.environ.get("SPEECHD_ADDRESS", "").startswith("unix_socket"):
        os.environ.pop("SPEECHD_ADDRESS", None)  # Any other address is on the network.
    if getattr(sys, "frozen", False):  # Our libraries would not suit a Speech Dispatcher that we start.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")


def _read(utterances: SimpleQueue[Utterance]) -> None:
    try:
        for line in os.fdopen(0, "rb"):
            text, interrupts, made_at, manner = json.loads(line)
            utterances.put(Utterance(text, interrupts, made_at, Manner(*manner)))
    finally:
        # The service would finish its sentence after the game has gone.
        utterances.put(SILENCE)
        time.sleep(3 * _SECONDS_TO_BEGIN)
        os._exit(0)


def _speak_forever(voices: "Voices", utterances: SimpleQueue[Utterance]) -> NoReturn:
    """Words that do not interrupt wait here and not in the service, where nothing could take them back."""
    backlog = Backlog()
    while True:
        timeout = backlog.seconds_to_wait
        if sys.platform == "darwin" and time.monotonic() < backlog.free_at + 10:
            timeout = 0.03
            _turn_run_loop()
        for utterance in still_wanted(utterances, timeout):
            if utterance.interrupts:
                with _deadline(_SECONDS_FOR_A_CALL):
                    voices.stop()
            backlog.add(utterance)
        if due := backlog.take_due():
            with _deadline(_SECONDS_FOR_A_CALL):
                voices.speak(due.text, due.manner)
            time.sleep(_SECONDS_TO_BEGIN)


@contextmanager
def _deadline(seconds: float) -> Iterator[None]:
    faulthandler.dump_traceback_later(seconds, exit=True, file=1)
    yield
    faulthandler.cancel_dump_traceback_later()


def _turn_run_loop() -> None:
    """macOS hands a synthesiser's progress to the main thread's run loop."""
    import ctypes

    core = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
    mode = ctypes.c_void_p.in_dll(core, "kCFRunLoopDefaultMode")
    core.CFRunLoopRunInMode(mode, ctypes.c_double(0), ctypes.c_bool(False))


if __name__ == "__main__":
    main(sys.argv[1:])
