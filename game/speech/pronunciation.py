"""Turns a written text into what a synthesiser should be given, and estimates how long that takes."""

import re
import unicodedata
from collections.abc import Mapping

from game.i18n import Language, _
from game.speech.numbers import in_words

# Not every service can tell whether it is still speaking. tests/benchmarks/understanding.py checks these.
_LETTERS_A_SECOND = 15
_PAUSE_SECONDS = 0.3
_SLOW_FACTOR = 1.25
_PAUSE = re.compile(r"[.!?:…](?= |$)")
_EMOJI_PARTS = re.compile("[\u200d\u20e3\ufe0e\ufe0f\U0001f000-\U0001faff\U000e0020-\U000e007f]")
"""Besides Unicode's “other symbols”: what joins and colours them, and emoji newer than Python's tables."""


def spoken(text: str, language: Language, respellings: Mapping[str, str]) -> str:
    """`respellings` has untranslated spellings for foreign words, which a voice would read as its own."""
    for written, respelt in respellings.items():
        text = text.replace(written, _(respelt))
    return in_words(without_emoji(text), language)


def without_emoji(text: str) -> str:
    """A voice would describe each one, every time that it says the name."""
    kept = "".join(" " if unicodedata.category(it) == "So" else it for it in text)
    return re.sub(r" (?=[.,!?:])", "", " ".join(_EMOJI_PARTS.sub("", kept).split()))


def seconds_to_say(text: str, *, slowly: bool = False) -> float:
    seconds = len(text) / _LETTERS_A_SECOND + _PAUSE_SECONDS * len(_PAUSE.findall(text))
    return seconds * (_SLOW_FACTOR if slowly else 1)
