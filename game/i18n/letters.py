"""Letters as a reader counts them, and names that keep their own direction inside a sentence.

A letter can be many code points: a base with its accents, a Hindi syllable, a flag or a family of emoji.
"""

import unicodedata

ISOLATE, END_OF_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}\N{MONGOLIAN VOWEL SEPARATOR}"
_NEVER_JOINED = ("Lu", "Ll", "P")
"""Unicode's categories for alphabets such as Latin, and for punctuation. They are spared a slow import."""
MOST_CODE_POINTS = 16
"""In one letter. The longest emoji has ten; only a heap of accents has more."""


def letters_of(text: str) -> list[str]:
    if all(it < "\u0300" or unicodedata.category(it).startswith(_NEVER_JOINED) for it in text):
        return list(text)
    import regex

    return regex.findall(r"\X", text)


def one_line(text: str, limit: int) -> str:
    """At most `limit` whole letters, with a space for each line break, and without control characters."""
    start = text.lstrip()[: 4 * limit * MOST_CODE_POINTS]  # Sorting a flood of accents is slow.
    spaced = "".join(" " if it.isspace() else it for it in start.replace("\r\n", "\n"))
    kept = unicodedata.normalize("NFC", "".join(filter(_is_text, spaced))).lstrip()
    return "".join(letter[:MOST_CODE_POINTS] for letter in letters_of(kept)[:limit])


def _is_text(code_point: str) -> bool:
    """What is unassigned counts, because the system's fonts may be newer than Python's tables."""
    is_flag_tag = "\U000e0020" <= code_point <= "\U000e007f"
    is_control = unicodedata.category(code_point) in ("Cc", "Cf", "Cs", "Co")
    return not is_control or is_flag_tag or code_point in _JOINERS


def isolated(name: str) -> str:
    """A name for showing. One that runs from right to left is marked off, invisibly, from its neighbours.

    Otherwise it would draw them in: in "NAME: 3 wins", the 3 would stand to the left of the name.
    """
    if any(unicodedata.bidirectional(it) in ("R", "AL", "AN") for it in name):
        return f"{ISOLATE}{without_isolates(name)}{END_OF_ISOLATE}"
    return name


def runs_right_to_left(text: str) -> bool:
    """The first letter that has a direction decides."""
    directions = (it for it in map(unicodedata.bidirectional, text) if it in ("L", "R", "AL"))
    return next(directions, "L") != "L"


def without_isolates(text: str) -> str:
    return text.replace(ISOLATE, "").replace(END_OF_ISOLATE, "")
