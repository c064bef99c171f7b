"""Writes the PIN into `kiosk.yaml`, and leaves every other byte of the operator's file as it is."""

import re
from dataclasses import replace
from pathlib import Path

import yaml

from game.storage.disk import write_whole
from game.storage.kiosk import Kiosk
from game.storage.kiosk_file import read_kiosk
from game.yaml_files.mistakes import BadFile, mistakes_of
from game.yaml_files.syntax import INVISIBLE
from game.yaml_files.text import LINE_END, Decoded
from game.yaml_files.words import same_word


class PinNotSet(Exception):
    """The file is valid, but written in a way that leaves no safe place for the PIN."""


def write_pin(path: Path, content: bytes, sealed_pin: str) -> None:
    """Replace the file with `content` and the PIN. Raises BadFile or PinNotSet, and then changes nothing."""
    try:
        before: Kiosk | None = read_kiosk(path)
    except BadFile:
        before = None  # The only mistake may be the old PIN.

    def check(written: Path) -> None:
        try:
            after = read_kiosk(written)
        except BadFile as error:
            raise (PinNotSet() if before else BadFile(path, mistakes_of(error))) from None
        if after != replace(before or after, sealed_pin=sealed_pin):
            raise PinNotSet

    try:
        decoded = Decoded(content)
        changed = _with_pin(decoded.text, sealed_pin).encode(str(decoded.encoding))
    except (yaml.YAMLError, ValueError, OverflowError, RecursionError):
        read_kiosk(path)  # This names the mistake in plain words.
        raise PinNotSet from None
    write_whole(path, changed, check)


def _with_pin(text: str, pin: str) -> str:
    places = [index for index, letter in enumerate(text) if not INVISIBLE.match(letter)]
    plain = _plain("".join(text[index] for index in places))
    start, end, new = _pin_edit(plain, pin)
    first = places[start - 1] + 1 if start else min(places, default=len(text))
    last = places[end - 1] + 1 if end > start else first
    return text[:first] + new + text[last:]


def _plain(text: str) -> str:
    """The text as our reader sees it, but with each letter still in its place."""
    text = re.sub(r"[^\S\r\n]", " ", text)
    text = re.sub(r"[^\r\n -~]", "x", text)
    return re.sub(r"(?<![^\r\n])( *)```", r"\1###", text)


def _pin_edit(text: str, pin: str) -> tuple[int, int, str]:
    """The start and the end of the part to replace, and what replaces it."""
    root = yaml.compose(text, yaml.BaseLoader)
    if root is None or root.value == "":
        return _new_line(text, root.end_mark.index if root else len(text), f"pin: {pin}")
    if not isinstance(root, yaml.MappingNode):
        raise ValueError("the file has no keys")
    for key, value in root.value:
        if isinstance(key, yaml.ScalarNode) and same_word(key.value, ["pin"]):
            return _new_value(text, value, pin)
    if root.flow_style:
        inside = text.index("{", root.start_mark.index) + 1
        return inside, inside, f'"pin": "{pin}"' + (", " if root.value else "")
    first_key = root.value[0][0].start_mark
    line = text[first_key.index - first_key.column : first_key.index]
    indent = " " * (len(line) - len(line.lstrip()))
    return _new_line(text, root.end_mark.index, f"{indent}pin: {pin}")


def _new_value(text: str, old: yaml.Node, pin: str) -> tuple[int, int, str]:
    start = old.start_mark.index
    written = text[start : old.end_mark.index].rstrip()
    style = getattr(old, "style", None)
    if style in ("|", ">") and (content := old.value.strip()) and written.endswith(content):
        return start + len(written) - len(content), start + len(written), pin
    quote = style if style in ("'", '"') else ""
    return start, start + len(written), f"{quote}{pin}{quote}" if written else f" {pin}"


def _new_line(text: str, at: int, line: str) -> tuple[int, int, str]:
    line_end = found[0] if (found := LINE_END.search(text)) else "\n"
    before = "" if at == 0 or text[at - 1] in "\r\n" else line_end
    return at, at, before + line + line_end
