"""Keys and keywords, however they are spelled."""

import difflib
import re
import unicodedata
from collections.abc import Collection

from game.i18n import _

_LONGEST_COMPARED = 60
_IGNORED = re.compile("[ _\\-\u0300-\u036f]")


def bare(text: str) -> str:
    """A word without what does not matter: letter case, accents, spaces, hyphens and underscores."""
    return _IGNORED.sub("", unicodedata.normalize("NFKD", text[:_LONGEST_COMPARED]).casefold())


def same_word(text: str, known: Collection[str]) -> str | None:
    return {bare(word): word for word in known}.get(bare(text))


def similar_word(text: str, known: Collection[str]) -> str | None:
    words = {bare(word): word for word in known}
    return next((words[close] for close in difflib.get_close_matches(bare(text), words, n=1)), None)


def advice(text: str, known: Collection[str]) -> str:
    """What to write in place of an unknown word."""
    if word := similar_word(text, known):
        return _("Did you mean “{word}”?").format(word=word)
    return _("Use one of these: {words}.").format(words=", ".join(known))
