"""Decides whether words are spoken, and keeps them from lagging behind the picture."""

import math
from collections.abc import Callable

from game.i18n import Language, _
from game.speech.sentences import sentences
from game.speech.service import SpeechService

LETTERS_A_SECOND = 15
"""Not every service can tell whether it is still speaking, so that is estimated."""
LONGEST_WAIT = 1.5


class Voice:
    def __init__(self, service: SpeechService, clock: Callable[[], float]) -> None:
        self.service = service
        self._clock = clock
        self._language: Language = "en"
        self._volume = 0.0
        self._reads_aloud = False
        self._speaks_until = -math.inf
        self._next: tuple[str, float] | None = None
        """Words that wait for the voice to be free, and when they are due."""

    @property
    def serves_screen_reader(self) -> bool:
        """Then all words go to the screen reader, whether or not reading aloud is switched on."""
        return self.service.has_screen_reader

    def configure(self, language: Language, volume: float, *, reads_aloud: bool) -> None:
        """At a volume of 0 it is silent. Only a screen reader with a voice of its own is not."""
        is_aloud = reads_aloud and bool(volume)
        if language != self._language or not (is_aloud or self.serves_screen_reader):
            self.hush()
        if self.service.stands_in and self._volume and not volume:
            # Somebody who cannot see is about to lose the game's only voice, so it says the way back.
            self.say(sentences(_("The sound is off."), _("M switches it on again.")))
        was_silent = not self._volume
        self._language, self._volume, self._reads_aloud = language, volume, is_aloud
        self.service.prepare(language, aloud=is_aloud)
        if self.service.stands_in and was_silent and volume:
            self.say(_("The sound is on."))

    def say(self, words: str) -> None:
        """At once, cutting off whatever is being said."""
        self._next = None
        if self.serves_screen_reader:
            self._announce(words, interrupt=True)
        elif self._reads_aloud:
            self.service.speak(words, self._language, self._volume)
            self._speaks_until = self._clock() + len(words) / LETTERS_A_SECOND

    def say_next(self, words: str) -> None:
        """After what is being said, or after a short wait at most. Only the latest such words are kept."""
        if self.serves_screen_reader:
            self._announce(words, interrupt=False)
        else:
            self._next = words, min(self._speaks_until, self._clock() + LONGEST_WAIT)
            self.tick()

    def _announce(self, words: str, *, interrupt: bool) -> None:
        """The time is kept here too, since the voice may stand in for the screen reader and need hushing."""
        self.service.announce(words, interrupt=interrupt, volume=self._volume)
        begins = self._clock() if interrupt else max(self._clock(), self._speaks_until)
        self._speaks_until = begins + len(words) / LETTERS_A_SECOND

    def drop_next(self) -> None:
        """The picture has moved on, so words that still wait are out of date."""
        self._next = None

    def hush(self) -> None:
        # The estimate may be too short, so the service is told to stop for a while after it.
        if self._clock() < self._speaks_until + 10:
            self.service.stop()
        self._next, self._speaks_until = None, -math.inf

    def tick(self) -> None:
        if self._next and self._clock() >= self._next[1]:
            self.say(self._next[0])
