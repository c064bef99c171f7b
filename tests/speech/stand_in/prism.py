"""Stands in for Prism, in the game and its helper. Files in one folder direct it, and it notes calls."""

import json
import os
import time
from enum import Enum
from pathlib import Path
from types import SimpleNamespace

BackendId = Enum(
    "BackendId",
    "ONE_CORE SAPI AV_SPEECH SPEECH_DISPATCHER "
    "NVDA JAWS ZOOM_TEXT ZDSR BOY_PC_READER PC_TALKER SENSE_READER UIA VOICE_OVER ORCA",
)


class PrismError(Exception):
    pass


common = SimpleNamespace(PrismNotSpeakingError=type("PrismNotSpeakingError", (PrismError,), {}))


def _file(name):
    return Path(os.environ["STAND_IN_FOLDER"], name)


def _note(call, **facts):
    with _file("calls").open("a") as calls:
        calls.write(json.dumps({"call": call, "process": os.getpid(), **facts}) + "\n")


def _misbehave(call):
    while _file(f"{call} hangs").exists():
        time.sleep(0.01)
    if _file(f"{call} crashes").exists():
        os.write(1, b"Fatal error\n")
        os.write(2, b"Fatal error\n")
        os._exit(139)
    if _file(f"{call} fails").exists():
        raise PrismError


class Context:
    def exists(self, kind):
        return _file(kind.name).exists()

    def create(self, kind):
        _note("connect", address=os.environ.get("SPEECHD_ADDRESS"))
        _misbehave("connect")
        return Backend(kind)


class Backend:
    voice = volume = rate = None

    def __init__(self, kind):
        self._file = _file(kind.name)
        self._voices = json.loads(self._file.read_text())
        self.voices_count = len(self._voices)

    @property
    def features(self):
        return SimpleNamespace(is_supported_at_runtime=self._file.exists())

    def get_voice_name(self, number):
        return self._voices[number][0]

    def get_voice_language(self, number):
        return self._voices[number][1]

    def speak(self, text):
        _misbehave("speak")
        _note("speak", text=text, voice=self.get_voice_name(self.voice), volume=self.volume, rate=self.rate)

    def output(self, text, interrupt):
        _misbehave("output")
        _note("output", text=text, interrupt=interrupt, time=time.monotonic())

    def stop(self):
        _note("stop")
