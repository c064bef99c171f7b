"""Reads JSON that an editor has saved in its own way, or that is damaged."""

import codecs
import json
import locale
import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import suppress

from game.files.decoding import guess_text, wide_encoding

Values = dict[str, object]

_CODE_PAGES = ("cp1250", "cp1252", "cp1251", "cp1253", "cp1254", "cp1257", "iso8859_2", "mac_roman")
_LINE_ENDS = re.compile("[\r\n\0\ufeff]")
_MOST_BROKEN_OBJECTS = 200
_DEEPEST = 20
# A string counts only where a colon or the end of a value follows, so a lost quote spoils one entry.
_STRING = r'["“”„](?P<{}>(?:[^"“”„\\\r\n]|\\.|(?<=[^"“”„])[“”„](?=[^\r\n":,]*")){{0,500}})["“”]'
_TOKEN = re.compile(
    rf"{_STRING.format('key')}\s*:"
    rf"|{_STRING.format('text')}(?=[ \t]*(?:[,\]}}/#\r\n]|\Z))"
    r"|(?<![\w.])(?P<word>-?[0-9]{1,18}(?:\.[0-9]+)?|(?i:true|false|null))(?![\w.])"
    r"|(?P<opening>\{(?![0-9,])|\[)|(?P<closing>[}\]])(?![:\w])"
)


def as_text(content: bytes) -> str:
    """The likeliest reading of the bytes. What cannot be decoded becomes U+FFFD."""
    if encoding := wide_encoding(content):
        return content.decode(encoding, "replace")
    content = content.removeprefix(codecs.BOM_UTF8)
    with suppress(UnicodeDecodeError):
        return content.decode()
    # Each string is decoded by itself, so that one bad byte does not change the letters of the others.
    return '"'.join(map(_string_as_text, content.split(b'"')))


def _string_as_text(content: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return content.decode()
    system = locale.getencoding()  # On Windows this is what Notepad calls ANSI.
    return guess_text(content) or content.decode(system if system.startswith("cp") else "cp1250", "replace")


def readings(content: bytes) -> Iterator[str]:
    """The likeliest reading and then the other possible ones, for a caller whose checksum can choose."""
    yield (text := as_text(content))
    if not unicodedata.is_normalized("NFC", text):
        yield unicodedata.normalize("NFC", text)
    if not content.isascii() and not wide_encoding(content):
        yield from (content.decode(page, "replace") for page in _CODE_PAGES)


def whole_objects(text: str) -> Iterator[Values]:
    """Each whole JSON object in the text, however it is spread over lines and whatever lies between."""
    text, decoder = _LINE_ENDS.sub("", text), json.JSONDecoder(strict=False, parse_float=_number)
    end = broken = 0
    while (start := text.find("{", end)) >= 0 and broken < _MOST_BROKEN_OBJECTS:
        try:
            found, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            end, broken = start + 1, broken + 1
        else:
            yield found


def _number(text: str) -> float:
    """Some formatters write 3 as 3.0."""
    whole, _, fraction = text.partition(".")
    return int(whole) if set(fraction) == {"0"} else float(text)


def legible_values(text: str, top_keys: Collection[str]) -> Values:
    """Every entry that can be read in a damaged JSON object, at any depth.

    Commas are not needed. Where closing brackets are lost, one of the `top_keys` leads back to the top.
    """
    top: Values = {}
    nesting: list[Values | list[object]] = [top]
    key: str | None = None
    for token in _TOKEN.finditer(text):
        if token["key"] is not None:
            key = _unescaped(token["key"])
            continue
        if token["closing"]:
            del nesting[max(1, len(nesting) - 1) :]
        else:
            if key in top_keys and (key not in top or token["opening"]):
                del nesting[1:]
            elif key is not None and _is_plain_list(nesting[-1]):
                nesting.pop()  # A list has no keys, so its opening bracket was a garbled byte.
            value = _put(nesting[-1], key, _value_of(token))
            if token["opening"] and isinstance(value, dict | list) and len(nesting) < _DEEPEST:
                nesting.append(value)
        key = None
    return top


def _is_plain_list(container: Values | list[object]) -> bool:
    return isinstance(container, list) and not (container and isinstance(container[-1], dict))


def _value_of(token: re.Match[str]) -> object:
    if token["opening"]:
        return {} if token["opening"] == "{" else []
    if token["word"]:
        with suppress(ValueError):
            return json.loads(token["word"].lower())
        return token["word"]
    return _unescaped(token["text"])


def _put(container: Values | list[object], key: str | None, value: object) -> object:
    """Return the value as the container holds it now, or None if it has no place there."""
    if isinstance(container, list):
        if key is not None:
            return None
        container.append(value)
        return value
    if key is None:
        return None
    if not (isinstance(value, dict) and isinstance(container.get(key), dict)):
        container[key] = value
    return container[key]


def _unescaped(text: str) -> str:
    try:
        return str(json.loads(f'"{text}"', strict=False))
    except ValueError:
        return text
