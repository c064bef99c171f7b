"""Reads the JSON files that people may have saved with an editor."""

import json
from contextlib import suppress
from typing import Any

Values = dict[str, Any]


class NotUtf8(Exception):
    """The file is whole, but in a code page. Its names could only be guessed."""


def whole_object(content: bytes) -> Values | None:
    """None if the file is damaged. Raises NotUtf8."""
    with suppress(ValueError, RecursionError):
        try:
            value = json.loads(content)
        except UnicodeDecodeError:
            json.loads(content.decode(errors="replace"))
            raise NotUtf8 from None
        return value if isinstance(value, dict) else None
    return None


def whole_lines(content: bytes, *, around: bytes = b"%s") -> list[Values]:
    """The objects that stand whole on the lines of a damaged file. Each line is put into `around` first."""
    found = []
    for line in (it.strip(b" \t,") for it in content.splitlines()):
        if (around % line).startswith(b'{"'):
            with suppress(NotUtf8):
                found.append(whole_object(around % line))
    return list(filter(None, found))
