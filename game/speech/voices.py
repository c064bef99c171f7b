"""The system's voices, through Prism. A call may be slow, hang or crash, so only the helper makes any."""

import re
from contextlib import suppress
from typing import NamedTuple

import prism

_SERVICES = (
    prism.BackendId.ONE_CORE,
    prism.BackendId.SAPI,
    prism.BackendId.AV_SPEECH,
    prism.BackendId.SPEECH_DISPATCHER,
)
_REGIONS = ("en-us", "en-gb", "de-de", "cs-cz")
_PLAIN = re.compile(r"(Samantha|Daniel|Anna|Zuzana)\b")
"""macOS lists these among dozens of novelty voices, which sing, whisper or bleat."""
_LAST_RESORT = re.compile(r"\+|mbrola|\(dummy\)|\(generic\)", re.IGNORECASE)
"""eSpeak's variants, such as “Czech+Demonic”, and what is listed without being installed."""
_ONLINE = re.compile(r"\bonline\b|\(baidu\)", re.IGNORECASE)


class _Voice(NamedTuple):
    service: prism.Backend
    number: int


class Voices:
    def __init__(self, languages: list[str]) -> None:
        self._context = prism.Context()
        self._voices: dict[str, _Voice] = {}
        self._last: _Voice | None = None
        for kind in filter(self._context.exists, _SERVICES):
            if missing := [it for it in languages if it not in self._voices]:
                with suppress(prism.PrismError, ValueError):
                    self._voices |= _best_voices(self._context.create(kind), missing)

    @property
    def languages(self) -> list[str]:
        return list(self._voices)

    def speak(self, text: str, language: str, volume: float, *, interrupt: bool) -> None:
        if not (voice := self._voices.get(language)):
            return
        if interrupt:
            self.stop()
        if voice != self._last:
            voice.service.voice = voice.number
            self._last = voice
        voice.service.volume = volume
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
        if language in languages and not _ONLINE.search(name := service.get_voice_name(number)):
            flaws = bool(_LAST_RESORT.search(name)), not _PLAIN.match(name), tag not in (language, *_REGIONS)
            best[language] = min(best.get(language, (flaws, number)), (flaws, number))
    return {language: _Voice(service, number) for language, (_, number) in best.items()}
