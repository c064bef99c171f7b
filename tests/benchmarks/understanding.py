"""How well a speech recogniser understands each voice that is installed. It needs Linux.

    uv run --with torch --with transformers --with faster-whisper python -m tests.benchmarks.understanding

The game's own helper process speaks through a real Speech Dispatcher, whose sound goes to a file.
Arguments choose voices by part of their name. With `--show` it prints what was said and what was heard.
"""

import argparse
import os
import random
import re
import shutil
import socket
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np

from game.games.catalogue import GAMES
from game.i18n import LANGUAGES, _, set_language
from game.play.lesson_script import lesson_path, read_lesson
from game.play.session import GameSession
from game.speech.numbers import in_words
from game.speech.pronunciation import seconds_to_say, spoken
from game.speech.system import SystemSpeech
from game.speech.utterance import Manner
from tests.desktop.speech_service import SpeechDispatcher
from tests.driver import Mouse
from tests.speech.transcript import play_at_a_familys_pace
from tests.tables import setup_for
from tests.waiting import until

MODULES = ("pico", "festival", "flite", "espeak-ng-mbrola", "espeak-ng")
RATE = 16000
TEXTS_OF_EACH_KIND = 20
CLIP_SECONDS = 26
"""Whisper takes as long for one word as for 30 seconds, so texts are joined, with a pause between them."""
ENGLISH_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"


def sample_texts(language):
    """Half from the table, in each game's first turns, and half from the lessons."""
    at_the_table = set()
    for name in GAMES:
        driver = Mouse(size=(320, 320), language=language, explain=False)
        driver.stop_drawing()
        play_at_a_familys_pace(driver, GameSession(setup_for(name)), turns=20)
        driver.app.shut_down()
        at_the_table |= {it for it in driver.speech.words if it.count(" ") > 1}
    set_language(language)
    steps = [step for game in GAMES.values() for step in read_lesson(lesson_path(game), game)]
    written = {words for step in steps for words in (step.then, *(cue.say for cue in step.cues)) if words}
    in_lessons = {spoken(_(it), language, {}) for it in written}
    chance = random.Random(1)
    return [
        it for kind in (at_the_table, in_lessons) for it in chance.sample(sorted(kind), TEXTS_OF_EACH_KIND)
    ]


def load_recogniser():
    from ctranslate2.converters import TransformersConverter
    from faster_whisper import WhisperModel

    folder = Path(tempfile.gettempdir(), "whisper-small-int8")
    if not folder.exists():
        files = ["tokenizer.json", "preprocessor_config.json"]
        TransformersConverter("openai/whisper-small", copy_files=files).convert(
            str(folder), quantization="int8"
        )
    return WhisperModel(str(folder), cpu_threads=1)


@contextmanager
def module_settings(module):
    """Festival's module talks to a server, which is started for it."""
    if module != "festival":
        yield Path(f"/etc/speech-dispatcher/modules/{module}.conf").read_text()
        return
    with socket.create_server(("localhost", 0)) as free:
        port = free.getsockname()[1]
    command = ["festival", "--server", f"(set! server_port {port})"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        try:
            next(line for line in server.stdout if b"server started" in line)
            yield f"FestivalServerPort {port}\n"
        finally:
            server.kill()


def record(speech, service, texts, manner):
    for text in texts:
        speech.speak(text, manner, interrupt=True)
        sound = service.take_sound()
        loud = (abs(sound) > 200).nonzero()[0]
        sound = sound[loud[0] : loud[-1]]
        length = len(sound) * RATE // service.sample_rate()
        yield np.fft.irfft(np.fft.rfft(sound), length) * length / len(sound) / 32768


def transcribe(recogniser, sounds, language):
    pause = np.zeros(RATE * 7 // 10)
    clips = [pause]
    for sound in sounds:
        if len(clips[-1]) + len(sound) > CLIP_SECONDS * RATE:
            clips.append(pause)
        clips[-1] = np.concatenate([clips[-1], sound, pause])
    options = {"beam_size": 1, "temperature": 0, "without_timestamps": True}
    heard = (recogniser.transcribe(it.astype(np.float32), language, **options)[0] for it in clips)
    return " ".join(part.text for parts in heard for part in parts)


def words_of(text, language):
    """Case and punctuation do not count, nor whether a number is written in digits."""
    words = re.findall(r"\w+", re.sub("['’]", "", in_words(text, language)).lower())
    numbers = {str(number): word for number, word in enumerate(ENGLISH_NUMBERS.split())}
    return [numbers.get(it, it) for it in words]


def word_errors(said, heard):
    """The fewest words to put in, take out or replace."""
    row = list(range(len(heard) + 1))
    for word in said:
        above, row = row, [row[0] + 1]
        for index, other in enumerate(heard):
            row.append(min(above[index] + (word != other), above[index + 1] + 1, row[-1] + 1))
    return row[-1]


@contextmanager
def speech_through(module):
    with (
        tempfile.TemporaryDirectory() as folder,
        module_settings(module) as settings,
        SpeechDispatcher(folder, module, settings) as service,
        closing(SystemSpeech()) as speech,
    ):
        os.environ.update(service.environment, DBUS_SESSION_BUS_ADDRESS="disabled:")
        speech.prepare(aloud=True, announces=False)
        speech.start()
        until(lambda: speech.voices("en") is not None)
        yield speech, service


def measure(module, manner, texts, recogniser, *, shows):
    with speech_through(module) as (speech, service):  # A recording has one sample rate, and voices differ.
        sounds = list(record(speech, service, texts, manner))
    language = manner.language
    said, heard = " ".join(texts), transcribe(recogniser, sounds, language)
    words = words_of(said, language)
    errors = word_errors(words, words_of(heard, language))
    length = sum(map(len, sounds)) / RATE / sum(map(seconds_to_say, texts))
    print(
        f"{language} {manner.voice}: {errors / len(words):.1%} of {len(words)} words wrong; "
        f"it takes {length:.0%} of the time that the game expects",
        flush=True,
    )
    if shows:
        print(f"  said: {said}\n  heard: {heard}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("voices", nargs="*")
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    texts, recogniser = {it: sample_texts(it) for it in LANGUAGES}, load_recogniser()
    for module in filter(lambda it: shutil.which(f"/usr/lib/speech-dispatcher-modules/sd_{it}"), MODULES):
        with speech_through(module) as (speech, _service):
            most = 1 if module == "espeak-ng" else None  # Its others are accents of the same voice.
            voices = [(language, name) for language in LANGUAGES for name in speech.voices(language)[:most]]
        for language, name in voices:
            if not options.voices or any(it in name for it in options.voices):
                measure(module, Manner(language, 1, name), texts[language], recogniser, shows=options.show)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", KITCHEN_TABLE_HOME=home)
        main()
