"""What the program needs of a system's speech."""

from typing import Protocol

from game.i18n import Language


class SpeechService(Protocol):
    """No method waits, and none raises. What cannot be said at once is dropped, and never said late."""

    def start(self) -> None:
        """Begin to connect. It is called after the first picture, since connecting is slow."""

    def prepare(self, language: Language, *, aloud: bool) -> None:
        """The language in force, and whether the voice is wanted. If not, it need not be kept ready."""

    def has_voice(self, language: Language) -> bool | None:
        """None while that is not known yet."""

    @property
    def has_screen_reader(self) -> bool:
        """Whether one is running."""

    @property
    def stands_in(self) -> bool:
        """Whether the voice speaks for a screen reader that takes no words."""

    def speak(self, text: str, language: Language, volume: float) -> None:
        """Cut off what is being said, and say this plain text, unless the language has no voice."""

    def announce(self, text: str, *, interrupt: bool, volume: float) -> None:
        """Hand plain text to the screen reader. The volume is for a voice that stands in."""

    def stop(self) -> None:
        """Cut off the voice."""

    def close(self) -> None: ...
