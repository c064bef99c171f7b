"""Decides whether and when words are spoken, so that sentences finish and none lags behind the picture."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.i18n import Language, _
from game.speech.pronunciation import seconds_to_say, spoken, without_emoji
from game.speech.sentences import sentences
from game.speech.service import SpeechService
from game.speech.utterance import Manner

REMARK_SECONDS = 2.5
"""A remark that cannot begin within this time would be about something that is no longer on the screen."""
_LAST_WORDS_SECONDS = 1.5
"""A sentence that is this close to its end is not worth cutting off."""


class _Waiting(NamedTuple):
    words: str
    interrupts: bool = False
    is_true_until: float = math.inf


class Voice:
    def __init__(
        self, service: SpeechService, clock: Callable[[], float], respellings: Mapping[str, str]
    ) -> None:
        self.service = service
        self.on_speak: Callable[[], None] = lambda: None
        self._clock = clock
        self._respellings = respellings
        self._language: Language = "en"
        self._manner = Manner(volume=0)
        self._reads_aloud = False
        self._announces: bool | None = None
        self._speaks_until = -math.inf
        self._waiting: list[_Waiting] = []

    @property
    def serves_screen_reader(self) -> bool:
        """Then everything is announced, whether or not reading aloud is switched on."""
        return self.service.has_screen_reader if self._announces is None else self._announces

    @property
    def stands_in(self) -> bool:
        """Whether the voice makes the announcements, since no screen reader takes them."""
        return self.serves_screen_reader and not self.service.reader_takes_words

    @property
    def names(self) -> Sequence[str] | None:
        """Those of the language's voices, the best first. None while they are not known yet."""
        return self.service.voices(self._language)

    @property
    def is_speaking(self) -> bool:
        return self._clock() < self._speaks_until

    def seconds_for(self, words: str) -> float:
        return seconds_to_say(self._spoken(words), slowly=self._manner.is_slow)

    def configure(
        self,
        language: Language,
        volume: float,
        *,
        reads_aloud: bool,
        announces: bool | None,
        name: str,
        is_slow: bool,
    ) -> None:
        """At a volume of 0 it is silent. Only a screen reader with a voice of its own is not."""
        is_aloud, was_silent = reads_aloud and bool(volume), not self._manner.volume
        self._announces = announces
        if language != self._language or not (is_aloud or self.serves_screen_reader):
            self.hush()
        if self.stands_in and not was_silent and not volume:
            # Somebody who cannot see is about to lose the game's only voice, so it says the way back.
            self.say(sentences(_("The sound is off."), _("M switches it on again.")))
        self._language, self._reads_aloud = language, is_aloud
        self._manner = Manner(language, volume, name, is_slow)
        self.service.prepare(aloud=is_aloud, announces=announces)
        if self.stands_in and was_silent and volume:
            self.say(_("The sound is on."))

    def say(self, words: str) -> None:
        """At once, cutting off whatever is being said. It is for an answer to something that somebody did."""
        self._waiting = []
        self._add(_Waiting(words, interrupts=True))

    def say_next(self, words: str) -> None:
        """After what is being said. It waits until later such words replace it, or they are dropped."""
        self.drop_next()
        self._add(_Waiting(words))

    def remark(self, words: str) -> None:
        """After what is being said if that is soon, and otherwise not at all."""
        self._add(_Waiting(words, is_true_until=self._clock() + REMARK_SECONDS))

    def drop_next(self) -> None:
        """What `say_next` has kept waiting is no longer true. Announcements are all kept."""
        if not self.serves_screen_reader:
            self._waiting = [it for it in self._waiting if it.is_true_until < math.inf]

    def give_way(self) -> None:
        """Somebody has moved on. Nothing more is begun, but a sentence may say its last words."""
        if self.serves_screen_reader or self._speaks_until > self._clock() + _LAST_WORDS_SECONDS:
            self.hush()
        self._waiting = []

    def hush(self) -> None:
        # The estimate may be too short, so the service is told to stop for a while after it.
        if self._clock() < self._speaks_until + 10:
            self.service.stop()
        self._waiting, self._speaks_until = [], -math.inf

    def tick(self) -> None:
        if not self._waiting:
            return
        if self.serves_screen_reader and not self.stands_in:
            for it in self._waiting:
                self.service.announce(without_emoji(it.words), interrupt=it.interrupts)
                self._note_speech(it)
            self._waiting = []
        elif not self._manner.volume or not (self._reads_aloud or self.stands_in) or self.names == []:
            self._waiting = []
        elif self.names:  # Until the voice is ready, the words wait.
            self._waiting = [it for it in self._waiting if self._clock() <= it.is_true_until]
            while self._waiting and (self._waiting[0].interrupts or self.stands_in or not self.is_speaking):
                due = self._waiting.pop(0)
                self.service.speak(self._spoken(due.words), self._manner, interrupt=due.interrupts)
                self._note_speech(due)

    def _add(self, waiting: _Waiting) -> None:
        self._waiting.append(waiting)
        self.tick()

    def _spoken(self, words: str) -> str:
        return spoken(words, self._language, self._respellings)

    def _note_speech(self, said: _Waiting) -> None:
        begins = self._clock() if said.interrupts else max(self._clock(), self._speaks_until)
        self._speaks_until = begins + self.seconds_for(said.words)
        self.on_speak()
