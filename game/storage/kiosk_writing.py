"""Changes values in `kiosk.yaml`, and leaves the operator's comments and other lines as they are."""

import re
from collections.abc import Iterable
from pathlib import Path

import yaml

from game.i18n import N_
from game.storage.disk import locked, read_up_to, write_whole
from game.storage.kiosk import Kiosk, time_in_words
from game.storage.kiosk_file import board_files, kiosk_path, read_kiosk
from game.system.resources import shipped
from game.yaml_files.mistakes import BadFile, mistakes_of
from game.yaml_files.syntax import INVISIBLE
from game.yaml_files.text import LINE_END, MOST_BYTES, Decoded
from game.yaml_files.words import same_word

NOT_WRITTEN = N_("Nothing was changed. The file kiosk.yaml has a mistake, or cannot be changed safely.")

_PLAIN_WORD = r"\w[\w./-]*"

Edit = tuple[int, int, str]
"""The start and the end of the part to replace, and what replaces it."""


class NotWritten(Exception):
    """The file is valid, but written in a way that leaves no safe place for the new value."""


def values_of(kiosk: Kiosk) -> dict[str, str]:
    """As they are written, by key."""
    names, hours = {path: name for name, path in board_files().items()}, kiosk.hours
    return {
        "games": _list(kiosk.games),
        "boards": _list(names[it.path] for it in kiosk.boards if it.path in names),
        "hours": f"{time_in_words(hours.opens)}-{time_in_words(hours.closes)}" if hours else "always",
        "show": "moving" if kiosk.has_moving_show else "still",
        "cup": "yes" if kiosk.offers_cup else "no",
        "typed_names": "yes" if kiosk.offers_typed_names else "no",
        "real_dice": "yes" if kiosk.offers_real_dice else "no",
        "languages": _list(kiosk.languages),
        "layout": "round-table" if kiosk.round_table else "upright",
        "idle_seconds": str(kiosk.idle_seconds),
        "volume_cap": str(kiosk.volume_cap),
        "monitor": str(kiosk.monitor),
        "pin": kiosk.sealed_pin or "",
    }


def _list(words: Iterable[str]) -> str:
    return f"[{', '.join(it if re.fullmatch(_PLAIN_WORD, it) else _quoted(it) for it in words)}]"


def _quoted(word: str) -> str:
    """Our reader evens out odd spaces and invisible letters, so those are written as numbers."""
    letters = (
        it if it.isprintable() and it not in '"\\' and not INVISIBLE.match(it) else f"\\U{ord(it):08x}"
        for it in word
    )
    return f'"{"".join(letters)}"'


def write_values(values: dict[str, str]) -> None:
    """A new file starts from the commented original.

    Raises OSError, BadFile or NotWritten, and then changes nothing.
    """
    path = kiosk_path()

    def check(written: Path) -> None:
        try:
            after = values_of(read_kiosk(written, skips_lost_boards=True))
        except BadFile as error:
            raise (NotWritten() if before else BadFile(path, mistakes_of(error))) from None
        if after != (before or after) | values:
            raise NotWritten

    with locked(path):
        try:
            before = values_of(read_kiosk(path, skips_lost_boards=True))
        except BadFile:
            before = {}  # The only mistake may be in a value that is replaced.
        try:
            source = path if path.exists() else shipped("assets") / "kiosk.yaml"
            decoded = Decoded(read_up_to(source, MOST_BYTES + 1))
            text = decoded.text
            for key, value in values.items():
                text = _with_value(text, key, value)
            content = text.encode(str(decoded.encoding))
        except (yaml.YAMLError, ValueError, OverflowError, RecursionError):
            read_kiosk(path)  # This names the mistake in plain words.
            raise NotWritten from None
        write_whole(path, content, check)


def _with_value(text: str, key: str, value: str) -> str:
    places = [index for index, letter in enumerate(text) if not INVISIBLE.match(letter)]
    for start, end, new in reversed(_edits(_plain("".join(text[it] for it in places)), key, value)):
        first = places[start - 1] + 1 if start else min(places, default=len(text))
        last = places[end - 1] + 1 if end > start else first
        text = text[:first] + new + text[last:]
    return text


def _plain(text: str) -> str:
    """The text as our reader sees it, but with each letter still in its place."""
    text = re.sub(r"[^\S\r\n]", " ", text)
    text = re.sub(r"[^\r\n -~]", "x", text)
    return re.sub(r"(?<![^\r\n])( *)```", r"\1###", text)


def _edits(text: str, key: str, value: str) -> list[Edit]:
    root = yaml.compose(text, yaml.BaseLoader)
    if root is None or root.value == "":
        return [_new_line(text, root.end_mark.index if root else len(text), f"{key}: {value}")]
    if not isinstance(root, yaml.MappingNode):
        raise ValueError("the file has no keys")
    for name, old in root.value:
        if isinstance(name, yaml.ScalarNode) and same_word(name.value, [key]):
            if isinstance(old, yaml.SequenceNode):
                return _new_list(text, name, old, value)
            return [_new_value(text, old, value)]
    if root.flow_style:
        inside = text.index("{", root.start_mark.index) + 1
        written = value if value.startswith("[") else f'"{value}"'
        return [(inside, inside, f'"{key}": {written}' + (", " if root.value else ""))]
    first_key = root.value[0][0].start_mark
    line = text[first_key.index - first_key.column : first_key.index]
    indent = " " * (len(line) - len(line.lstrip()))
    example = re.compile(rf"(?<=[\r\n])# {key}:[^\r\n]*(\r\n|\r|\n)(?=[\r\n]+[#\w])")
    found = example.search(text, first_key.index, root.end_mark.index)
    return [_new_line(text, found.end() if found else root.end_mark.index, f"{indent}{key}: {value}")]


def _new_value(text: str, old: yaml.Node, value: str) -> Edit:
    start = old.start_mark.index
    written = text[start : old.end_mark.index].rstrip()
    style = getattr(old, "style", None)
    if style in ("|", ">") and (content := old.value.strip()) and written.endswith(content):
        return start + len(written) - len(content), start + len(written), value.strip("[]")
    quote = style if style in ("'", '"') and not value.startswith("[") else ""
    return start, start + len(written), f"{quote}{value}{quote}" if written else f" {value}"


def _new_list(text: str, key: yaml.Node, old: yaml.Node, value: str) -> list[Edit]:
    """It follows the colon. Of the old list, which may have a line for each entry, only the comments stay."""
    at = text.index(":", key.end_mark.index) + 1
    edits = [(at, at, f" {value}")]
    for token in yaml.scan(text, yaml.BaseLoader):
        start, end = token.start_mark.index, token.end_mark.index
        if at <= start < end <= old.end_mark.index:
            edits.append((start if "#" in text[at:start] else at, end, ""))
            at = end
    return edits


def _new_line(text: str, at: int, line: str) -> Edit:
    line_end = found[0] if (found := LINE_END.search(text)) else "\n"
    before = "" if at == 0 or text[at - 1] in "\r\n" else line_end
    return at, at, before + line + line_end
