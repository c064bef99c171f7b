"""Reads a file as lines of text, in whichever encoding an editor saved it."""

import codecs
import re
import stat
from pathlib import Path

from game.files.mistakes import FatalMistake, Mistake, excerpt
from game.i18n import _

MOST_BYTES = 200_000
MOST_LINES = 5_000

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ALPHABETS = {
    "cp1250": (
        "áčďéěíňóřšťúůýžäöüß",  # Czech, perhaps with a German name in it
        "áäčďéíĺľňóôŕšťúýž",  # Slovak
        "ąćęłńóśźż",  # Polish
        "áéíóöőúüű",  # Hungarian
        "čćđšž",  # Croatian, Slovene
        "ăâîşţ",  # Romanian
    ),
    "cp1252": (
        "äöüßé",  # German
        "àâæçéèêëîïôœùûüÿ",  # French
        "àèéìíòóùúïüç",  # Italian, Catalan
        "áéíñóúü",  # Spanish
        "áàâãçéêíóôõú",  # Portuguese
        "åäæöøéèêòóô",  # Scandinavian
        "áðéíóúýþæöø",  # Icelandic, Faroese
    ),
}
_BEFORE_COMMENT = re.compile(rb"""(?:"[^"]*"|'[^']*'|[^#]|(?<=\S)#)*""")
_QUOTE = re.compile(r'["“”„«»‹›「」‘‚]|’(?!\w)')
"""Within a word, ’ is an apostrophe."""
_WORD_OF_ANOTHER_SCRIPT = re.compile(rb"(?<![A-Za-z\x80-\xff])[\x80-\xff]{3,}(?![A-Za-z\x80-\xff])")


def read_lines(path: Path, mistakes: list[Mistake]) -> list[str]:
    content = _wide_to_utf8(_read_bytes(path))
    if b"\0" in content or content.startswith((b"{\\rtf", b"%PDF")):
        raise FatalMistake(Mistake(0, _("This is not a plain text file."), _save_as_utf8()))
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines()
    if len(lines) > MOST_LINES:
        raise FatalMistake(
            Mistake(0, _("The file has more than {count} lines.").format(count=MOST_LINES), _("Shorten it."))
        )
    return [_decode(line, number, mistakes) for number, line in enumerate(lines, 1)]


def _save_as_utf8() -> str:
    return _("Save it as plain text with the encoding UTF-8.")


def _read_bytes(path: Path) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise FatalMistake(
                Mistake(0, _("This is a folder or a device, not a file."), _("Choose a .yaml file."))
            )
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise FatalMistake(Mistake(0, _("There is no such file."), _("Check its name and folder."))) from None
    except OSError as error:
        raise FatalMistake(Mistake(0, _("The file cannot be read."), error.strerror or "")) from None
    if len(content) > MOST_BYTES:
        raise FatalMistake(
            Mistake(
                0, _("The file is larger than {size} kB.").format(size=MOST_BYTES // 1000), _("Shorten it.")
            )
        )
    return content


def wide_encoding(content: bytes) -> str | None:
    """The name of the content's encoding, if that is UTF-16 or UTF-32."""
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if content.startswith(mark)), None)
    for half, other, name in (
        (content[1::2], content[::2], "utf-16-le"),
        (content[::2], content[1::2], "utf-16-be"),
    ):
        # Without a mark, UTF-16 shows by the zero beside each Latin letter.
        if not encoding and 2 * (half.count(0) - other.count(0)) > len(half):
            encoding = name
    return encoding


def _wide_to_utf8(content: bytes) -> bytes:
    """Convert UTF-16 and UTF-32 to UTF-8, and return anything else unchanged."""
    encoding = wide_encoding(content)
    try:
        return content.decode(encoding).encode() if encoding else content
    except UnicodeError:
        raise FatalMistake(Mistake(0, _("This is not a plain text file."), _save_as_utf8())) from None


def guess_text(line: bytes) -> str | None:
    """The line as UTF-8, or in the Windows code page that its letters fit. None if that is uncertain."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        readings = {page: line.decode(page, "replace") for page in _ALPHABETS}
    possible = set(readings.values())
    if len(possible) > 1:
        possible = {text for page, text in readings.items() if _is_one_language(text, _ALPHABETS[page])}
    if len(possible) == 1 and "\ufffd" not in min(possible) and not _WORD_OF_ANOTHER_SCRIPT.search(line):
        return min(possible)
    return None


def cuts_a_quotation(text: str, comment: str) -> bool:
    """Whether the comment begins between two quotation marks, as in “Garden #2”."""
    return len(_QUOTE.findall(text)) % 2 == 1 and len(_QUOTE.findall(comment)) % 2 == 1


def _decode(line: bytes, number: int, mistakes: list[Mistake]) -> str:
    match = _BEFORE_COMMENT.match(line) if not line.isascii() else None
    line, comment = (match[0], line[match.end() :]) if match else (line, b"")
    if (text := guess_text(line)) is not None:
        # A comment is cut off, so its encoding does not matter. Only a sign stays of one that cuts a name.
        return text + '# "' if cuts_a_quotation(text, guess_text(comment) or "") else text
    unsure = line.decode("ascii", "replace")
    cause = _("The file's code page cannot be told, so some letters of “{text}” are uncertain.")
    mistakes.append(
        Mistake(number, cause.format(text=excerpt(unsure.replace("\ufffd", "?"))), _save_as_utf8())
    )
    return unsure


def _is_one_language(text: str, alphabets: tuple[str, ...]) -> bool:
    """Whether one alphabet has all the accented letters of the text.

    Symbols are ignored, because a letter in one code page is often a symbol in the other.
    """
    accented = {letter for letter in text.lower() if letter.isalpha() and not letter.isascii()}
    return "\ufffd" not in text and any(accented <= set(alphabet) for alphabet in alphabets)
