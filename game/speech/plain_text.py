"""Keeps words from being taken for markup or commands, whichever service gets them."""

import re
import unicodedata

_MARKUP = re.compile(r"[<>\[\]{}\\`$|^~*_]|&(?=\S)")
"""XML's tags and entities, the `[[…]]` of eSpeak and macOS, and what other synthesisers or a shell obey."""


def plain_text(text: str) -> str:
    """One line. It never starts with a dot, which can end a message to Speech Dispatcher."""
    spaced = " ".join(unicodedata.normalize("NFKC", text).split())
    visible = "".join(it for it in spaced if unicodedata.category(it) not in ("Cc", "Cf", "Cs", "Co"))
    return " ".join(_MARKUP.sub(" ", visible).split()).lstrip(". ")
