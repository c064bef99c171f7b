"""What the program needs of a system's speech."""

from collections.abc import Sequence
from typing import Protocol

from game.speech.utterance import Manner


class SpeechService(Protocol):
    """No method waits, and none raises. What cannot be said at once is dropped, and never said late."""

    def start(self) -> None:
        """Begin to connect. It is called after the first picture, since connecting is slow."""

    def prepare(self, *, aloud: bool, announces: bool | None) -> None:
        """Whether the voice and the announcements are wanted. With None, a screen reader's presence decides.

        A voice that is not needed need not be kept ready.
        """

    def voices(self, language: str) -> Sequence[str] | None:
        """Their names, the best first. None while they are not known yet."""

    @property
    def has_screen_reader(self) -> bool:
        """Whether the system says that one is running."""

    @property
    def reader_takes_words(self) -> bool: ...

    def speak(self, text: str, manner: Manner, *, interrupt: bool) -> None:
        """Say this, unless the language has no voice."""

    def announce(self, text: str, *, interrupt: bool) -> None:
        """Hand this to the screen reader."""

    def stop(self) -> None:
        """Cut off the voice."""

    def close(self) -> None: ...
