"""Free text that is shown on one line, such as the name of a board."""

import re
import unicodedata

import yaml

from game.i18n import _
from game.i18n.letters import MOST_CODE_POINTS, letters_of
from game.yaml_files.tree import UNPARSED

_NEEDS_NO_QUOTES = re.compile(r"[^\W\d_][\w '.!?()-]*")


def normalise_title(text: str) -> str:
    """The text with single spaces between its words, and with accents joined to their letters."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def title_problem(text: str, longest: int) -> tuple[str, str] | None:
    """The cause and the fix if the text cannot be a title."""
    text = normalise_title(text)
    if text in ("", UNPARSED):
        return _("A value is missing here."), _("Write a word or a number.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        return _("This line holds an invisible control character."), _("Type the line again.")
    if len(text) > longest * MOST_CODE_POINTS or len(letters_of(text)) > longest:
        return _("This is longer than {count} letters.").format(count=longest), _("Shorten it.")
    return None


def write_title(text: str) -> str:
    """The title as a YAML value. It is quoted unless every YAML reader would take it for this text."""
    text = normalise_title(text)
    if _NEEDS_NO_QUOTES.fullmatch(text) and yaml.safe_load(text) == text:
        return text
    return '"' + "".join(map(_escape, text)) + '"'


def _escape(letter: str) -> str:
    if letter.isprintable() and letter not in '"\\':
        return letter
    return f"\\u{ord(letter):04x}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08x}"
