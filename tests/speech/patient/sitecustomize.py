"""Takes real time out of the speech helper. Python runs this file at its start if `PYTHONPATH` leads here.

Files in `STAND_IN_FOLDER` direct it, as they do the stand-in for Prism.
"""

import faulthandler
import json
import os
import queue
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

_sleep, _set_deadline = time.sleep, faulthandler.dump_traceback_later


def _file(name):
    return Path(os.environ["STAND_IN_FOLDER"], name)


def now():
    """Words grow stale only when a test says how late it is."""
    return float(_file("now").read_text()) if _file("now").exists() else 0


def set_deadline(seconds, **options):
    """Time flies for a call that is meant to hang, and stands still for any other."""
    _set_deadline(seconds / 50 if _file("speak hangs").exists() else 3600, **options)


def sleep(seconds):
    """Only the moment between the game's end and the helper's is slept outside the main thread."""
    _sleep(seconds)
    while threading.current_thread() is not threading.main_thread() and _file("last moment lasts").exists():
        _sleep(0.01)


class NotingQueue(queue.SimpleQueue):
    """Notes each text that comes in, and that the helper has taken all that were waiting."""

    def put(self, utterance):
        super().put(utterance)
        with _file("received").open("a") as received:
            received.write(json.dumps(utterance.text) + "\n")

    def get(self, timeout):
        try:
            return super().get(timeout=timeout)
        except queue.Empty:
            _file("taken").touch()
            raise


if any(it.endswith("speech.helper") for it in sys.orig_argv):
    from game.speech import utterance

    utterance.time = SimpleNamespace(monotonic=now)
    faulthandler.dump_traceback_later, time.sleep, queue.SimpleQueue = set_deadline, sleep, NotingQueue
