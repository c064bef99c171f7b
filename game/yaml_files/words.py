"""Matches keys and keywords however they are spelled."""

import difflib
import re
import unicodedata
from collections.abc import Collection

from game.i18n import _

_LONGEST_COMPARED = 60
_IGNORED = re.compile("[ _\\-\u0300-\u036f]")


def normalise_word(text: str) -> str:
    """The word in lower case, without accents, spaces, hyphens and underscores."""
    return _IGNORED.sub("", unicodedata.normalize("NFKD", text[:_LONGEST_COMPARED]).casefold())


def same_word(text: str, known: Collection[str]) -> str | None:
    return {normalise_word(word): word for word in known}.get(normalise_word(text))


def similar_word(text: str, known: Collection[str]) -> str | None:
    words = {normalise_word(word): word for word in known}
    return next((words[close] for close in difflib.get_close_matches(normalise_word(text), words, n=1)), None)


def suggest_word(text: str, known: Collection[str]) -> str:
    """A sentence that says what to write in place of an unknown word."""
    if word := similar_word(text, known):
        return _("Did you mean “{word}”?").format(word=word)
    return _("Use one of these: {words}.").format(words=", ".join(known))
