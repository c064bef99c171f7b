"""Mistakes in a file that a person edited. Each has a line, a cause and a fix."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from game.i18n import ngettext

MOST_SHOWN = 20
_LONGEST_EXCERPT = 40


@dataclass(frozen=True)
class Mistake:
    line: int
    """Counted from 1; 0 stands for the file as a whole."""
    cause: str
    fix: str

    def __str__(self) -> str:
        return f"{self.cause} {self.fix}".strip()


class FatalMistake(Exception):
    """A mistake after which the rest of the file cannot be read."""

    def __init__(self, mistake: Mistake) -> None:
        self.mistake = mistake


class BadFile(ValueError):
    """A file cannot be used. The message has one line for each mistake: file, line, cause and fix."""

    def __init__(self, path: Path, mistakes: Iterable[Mistake]) -> None:
        self._mistakes = sorted(dict.fromkeys(mistakes), key=lambda mistake: mistake.line)
        if (hidden := len(self._mistakes) - MOST_SHOWN) > 0:
            more = ngettext("There is {count} more mistake.", "There are {count} more mistakes.", hidden)
            self._mistakes[MOST_SHOWN:] = [Mistake(0, more.format(count=hidden), "")]
        places = (f"{path}:{mistake.line}" if mistake.line else str(path) for mistake in self._mistakes)
        super().__init__("\n".join(f"{at}: {it}" for at, it in zip(places, self._mistakes, strict=True)))

    def __reduce__(self) -> tuple[object, ...]:
        """For pickling and copying. The default would call `__init__` with the finished message."""
        return _rebuild, (type(self), *self.args), self.__dict__


def _rebuild(kind: type[BadFile], *arguments: object) -> BadFile:
    return kind.__new__(kind, *arguments)


def mistakes_of(error: BadFile) -> list[Mistake]:
    """The mistakes of a file. This is not a method, because only the message of `BadFile` is public."""
    return error._mistakes


def excerpt(text: str) -> str:
    """Text from a file as a message may quote it: short, on one line, and harmless to a terminal."""
    words = " ".join(text.split())
    short = words if len(words) <= _LONGEST_EXCERPT else words[:_LONGEST_EXCERPT] + "…"
    return "".join(letter if letter.isprintable() else "?" for letter in short)
