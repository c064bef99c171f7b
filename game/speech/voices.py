"""The system's voices, through Prism. A call may be slow, hang or crash, so only the helper makes any."""

import re
from contextlib import suppress
from typing import NamedTuple

from game.speech.library import new_context, prism

_SERVICES = (
    prism.BackendId.ONE_CORE,
    prism.BackendId.SAPI,
    prism.BackendId.AV_SPEECH,
    prism.BackendId.SPEECH_DISPATCHER,
)
"""The better first. Each system has one or two of them."""
_REGIONS = ("en-us", "en-gb", "de-de", "cs-cz")
_PLAIN = re.compile(r"(Samantha|Daniel|Anna|Zuzana)\b")
"""macOS lists these among dozens of novelty voices, which sing, whisper or bleat."""
_LAST_RESORT = re.compile(r"\+|mbrola", re.IGNORECASE)
"""eSpeak's variants, such as “Czech+Demonic”, and MBROLA's, which may be listed but not installed."""
_UNUSABLE = re.compile(r"\bonline\b|\(dummy\)", re.IGNORECASE)
"""Voices that need the network, and the one that only plays Speech Dispatcher's error message."""


class _Voice(NamedTuple):
    service: prism.Backend
    number: int


class Voices:
    def __init__(self, languages: list[str]) -> None:
        self._context = new_context()
        self._voices: dict[str, _Voice] = {}
        self._last: _Voice | None = None
        for kind in filter(self._context.exists, _SERVICES):
            if missing := [it for it in languages if it not in self._voices]:
                with suppress(prism.PrismError, ValueError):
                    self._voices |= _best_voices(self._context.create(kind), missing)

    @property
    def languages(self) -> list[str]:
        return list(self._voices)

    def speak(self, text: str, language: str, volume: float) -> None:
        if not (voice := self._voices.get(language)):
            return
        if voice != self._last:
            voice.service.voice = voice.number
            self._last = voice
        voice.service.volume = min(max(volume, 0.0), 1.0)
        voice.service.speak(text)

    def stop(self) -> None:
        if self._last:
            with suppress(prism.common.PrismNotSpeakingError):
                self._last.service.stop()


def _best_voices(service: prism.Backend, languages: list[str]) -> dict[str, _Voice]:
    best: dict[str, tuple[tuple[bool, ...], int]] = {}
    for number in range(service.voices_count):
        tag = service.get_voice_language(number).lower().replace("_", "-")
        language = tag.partition("-")[0]
        if language in languages and not _UNUSABLE.search(name := service.get_voice_name(number)):
            flaws = bool(_LAST_RESORT.search(name)), not _PLAIN.match(name), tag not in (language, *_REGIONS)
            best[language] = min(best.get(language, (flaws, number)), (flaws, number))
    return {language: _Voice(service, number) for language, (_, number) in best.items()}
