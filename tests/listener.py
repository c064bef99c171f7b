"""A speech service and a sound output that write down what they are given."""

from typing import NamedTuple

from game.speech.utterance import Manner


class Said(NamedTuple):
    time: float
    words: str
    manner: Manner
    interrupts: bool


class Listener:
    def __init__(self, languages=("en", "de", "cs"), screen_reader=False):
        self.languages, self.has_screen_reader = languages, screen_reader
        self.reader_takes_words = screen_reader
        self.is_ready = True
        self.clock = lambda: 0
        self.said, self.announced, self.stops = [], [], []

    @property
    def words(self):
        return [it.words for it in self.said]

    def start(self):
        pass

    def prepare(self, *, aloud, announces):
        pass

    def close(self):
        pass

    def voices(self, language):
        names = ["samantha (pico)", "cmu_us_slt_arctic_hts (festival)", "English (Great Britain) (espeak-ng)"]
        return (names if language in self.languages else []) if self.is_ready else None

    def speak(self, text, manner, *, interrupt):
        if self.voices(manner.language):
            self.said.append(Said(self.clock(), text, manner, interrupt))

    def announce(self, text, *, interrupt):
        self.announced.append(text)

    def stop(self):
        self.stops.append(self.clock())


class SoundRecorder:
    def __init__(self):
        self.orders = []

    def send(self, order):
        self.orders.append(order)

    def close(self):
        pass
