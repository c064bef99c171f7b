"""How a mistake in somebody's file is told: where, why, and what would mend it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, order=True)
class Mistake:
    line: int
    """Counted from 1; 0 stands for the file as a whole."""
    cause: str
    fix: str

    def __str__(self) -> str:
        return f"{self.cause} {self.fix}".strip()


class BadFile(ValueError):
    """A file cannot be used. The message has one line for each mistake: file, line, cause and fix."""

    def __init__(self, path: Path, mistakes: Iterable[Mistake]) -> None:
        self._path = path
        self._mistakes = sorted(set(mistakes))
        places = (f"{path}:{mistake.line}" if mistake.line else str(path) for mistake in self._mistakes)
        super().__init__("\n".join(f"{at}: {it}" for at, it in zip(places, self._mistakes, strict=True)))
