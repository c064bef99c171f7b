"""Reads a YAML file as lines of text, within limits."""

import re
import stat
from contextlib import suppress
from pathlib import Path

import yaml

from game.i18n import _
from game.yaml_files.mistakes import FatalMistake, Mistake

MOST_BYTES = 200_000
MOST_LINES = 5_000
LINE_END = re.compile(r"\r\n|\r|\n")


class Decoded(yaml.reader.Reader):
    """PyYAML's own reading of bytes: UTF-8, or UTF-16 with its mark. Raises YAMLError for anything else."""

    @property
    def text(self) -> str:
        """A byte-order mark stays in it."""
        return str(self.buffer).removesuffix("\0")

    def check_printable(self, data: str) -> None:
        """Control characters are reported later, each with its line."""


def read_lines(path: Path) -> list[str]:
    lines = LINE_END.split(_read_text(path))
    if not lines[-1]:
        lines.pop()
    if len(lines) > MOST_LINES:
        raise FatalMistake(
            Mistake(0, _("The file has more than {count} lines.").format(count=MOST_LINES), _("Shorten it."))
        )
    return lines


def _read_text(path: Path) -> str:
    with suppress(yaml.YAMLError):
        text = Decoded(_read_bytes(path)).text
        if "\0" not in text and not text.startswith(("{\\rtf", "%PDF")):
            return text
    cause = _("This file is not plain text in UTF-8.")
    raise FatalMistake(Mistake(0, cause, _("Save it as plain text with the encoding UTF-8.")))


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
