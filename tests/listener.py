"""A speech service and a sound output that write down what they are given."""

from typing import NamedTuple


class Said(NamedTuple):
    time: float
    words: str
    language: str | None = None
    volume: float | None = None


class Listener:
    stands_in = False

    def __init__(self, languages=("en", "de", "cs"), screen_reader=False):
        self.languages, self.has_screen_reader = languages, screen_reader
        self.clock = lambda: 0
        self.said, self.announced, self.stops = [], [], []

    @property
    def words(self):
        return [it.words for it in self.said]

    def start(self):
        pass

    def prepare(self, language, *, aloud):
        pass

    def close(self):
        pass

    def has_voice(self, language):
        return language in self.languages

    def speak(self, text, language, volume):
        if self.has_voice(language):
            self.said.append(Said(self.clock(), text, language, volume))

    def announce(self, text, *, interrupt, volume):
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
