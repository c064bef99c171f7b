"""The system's voices, through Prism. A call may be slow, hang or crash, so only the helper makes any."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.speech.library import new_context, prism
from game.speech.utterance import Manner

_SERVICES = (
    prism.BackendId.ONE_CORE,
    prism.BackendId.SAPI,
    prism.BackendId.AV_SPEECH,
    prism.BackendId.SPEECH_DISPATCHER,
)
"""The better first. Each system has one or two of them."""
_MOST_VOICES = 6
"""For each language. macOS has dozens, most of which sing, whisper or bleat."""
_REGIONS = ("en-us", "en-gb", "de-de", "cs-cz")
_FIRST_CHOICE = re.compile(r"(Samantha|Daniel|Anna|Zuzana)\b|czech_(machac|ph)|.*\(pico\)")
"""The plain ones of macOS, and those that are understood best on Linux. docs/voice.md has the figures."""
_LAST_CHOICES = tuple(map(re.compile, ("^kal|^(en|us).*mbrola", r"\(espeak(-ng)?\)", "mbrola")))
"""The worse first. Only in English is eSpeak understood better than some others."""
_UNUSABLE = re.compile(r"\bonline\b|\(dummy\)|\+|^en-[a-z]+-\d", re.IGNORECASE)
"""Voices that need the network; the one that only plays Speech Dispatcher's error message; eSpeak's
variants, such as “Czech+Demonic”; and MBROLA's foreign voices when they are made to speak English."""
_SAPI_LANGUAGES = {"en": "english", "de": "german|deutsch", "cs": "czech|česk|češt"}
"""Prism reports every SAPI voice as `en-us`, so only its name tells: “Microsoft Hedda Desktop - German”."""
_END_OF_A_SENTENCE = re.compile(r"[.!?]+(?= )")
"""Festival, behind Speech Dispatcher 0.11, swallows a sentence that another follows. A semicolon gets by."""
_NORMAL_RATE, _SLOW_RATE = 0.5, 0.35


class _Voice(NamedTuple):
    service: prism.Backend
    number: int


class Voices:
    def __init__(self, languages: list[str]) -> None:
        self._context = new_context()
        self._voices: dict[str, dict[str, _Voice]] = {}
        self._last: _Voice | None = None
        for kind in filter(self._context.exists, _SERVICES):
            with suppress(prism.PrismError, ValueError):
                service = self._context.create(kind)
                for _flaws, number, language, name in sorted(_rated(service, kind, languages)):
                    if len(known := self._voices.setdefault(language, {})) < _MOST_VOICES:
                        known.setdefault(name, _Voice(service, number))

    @property
    def names(self) -> dict[str, list[str]]:
        """For each language that has any, the best first."""
        return {language: list(voices) for language, voices in self._voices.items()}

    def speak(self, text: str, manner: Manner) -> None:
        if not (voices := self._voices.get(manner.language)):
            return
        name = manner.voice if manner.voice in voices else next(iter(voices))
        if name.endswith("(festival)"):
            text = _END_OF_A_SENTENCE.sub(";", text)
        voice = voices[name]
        if voice != self._last:
            voice.service.voice = voice.number
            self._last = voice
        voice.service.volume = min(max(manner.volume, 0.0), 1.0)
        voice.service.rate = _SLOW_RATE if manner.is_slow else _NORMAL_RATE
        voice.service.speak(text)

    def stop(self) -> None:
        if self._last:
            with suppress(prism.common.PrismNotSpeakingError):
                self._last.service.stop()


def _rated(
    service: prism.Backend, kind: prism.BackendId, languages: list[str]
) -> Iterator[tuple[list[bool], int, str, str]]:
    """Each usable voice's flaws, the gravest first, and its number, language and name."""
    for number in range(service.voices_count):
        name = service.get_voice_name(number)
        if _UNUSABLE.search(name):
            continue
        if kind == prism.BackendId.SAPI:
            tag = next(
                (code for code, words in _SAPI_LANGUAGES.items() if re.search(words, name.lower())), ""
            )
        else:
            tag = service.get_voice_language(number).lower().replace("_", "-")
        if (language := tag.partition("-")[0]) in languages:
            flaws = [bool(it.search(name)) for it in _LAST_CHOICES]
            flaws += [not _FIRST_CHOICE.match(name), tag not in (language, *_REGIONS)]
            yield flaws, number, language, name
