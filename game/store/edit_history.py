"""The states that a board has had in the editor, for undo and redo, and the file that keeps them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import msgspec
from msgspec import Raw, Struct

FORMAT = 1
LARGEST_FILE = 1_000_000
_ROOM_FOR_STEPS = LARGEST_FILE - 100


class NewerHistory(Exception):
    """A later version has written it."""


class _Version(Struct):
    format: int


class _StoredStep(Struct):
    name: str
    draft: Raw


class _HistoryFile(_Version):
    now: int
    steps: list[_StoredStep]


@dataclass(frozen=True)
class Step:
    name: str
    draft: Struct

    @cached_property
    def encoded(self) -> bytes:
        """Kept, because the whole history is written after each change."""
        return msgspec.json.encode({"name": self.name, "draft": self.draft})


@dataclass(frozen=True)
class History:
    steps: tuple[Step, ...]
    now: int = 0

    @property
    def current(self) -> Step:
        return self.steps[self.now]

    def then(self, step: Step) -> "History":
        """What could have been redone is dropped."""
        return History((*self.steps[: self.now + 1], step), self.now + 1)

    def moved(self, by: int) -> "History | None":
        return History(self.steps, self.now + by) if 0 <= self.now + by < len(self.steps) else None


def encode_history(history: History) -> bytes:
    """If not all steps fit, those go that are farthest from the current one."""
    lines, now = [it.encoded for it in history.steps], history.now
    first, last, size = 0, len(lines) - 1, sum(len(it) + 2 for it in lines)
    while size > _ROOM_FOR_STEPS and first < last:
        if now - first >= last - now:
            size, first = size - len(lines[first]) - 2, first + 1
        else:
            size, last = size - len(lines[last]) - 2, last - 1
    steps = b",\n".join(lines[first : last + 1])
    return b'{"format":%d,"now":%d,"steps":[\n%b\n]}\n' % (FORMAT, now - first, steps)


def decode_history(content: bytes, decode_step: Callable[[str, Raw], Step]) -> History:
    """Raises NewerHistory, and ValueError or RecursionError if it is damaged."""
    if msgspec.json.decode(content, type=_Version).format > FORMAT:
        raise NewerHistory
    stored = msgspec.json.decode(content, type=_HistoryFile)
    if not 0 <= stored.now < len(stored.steps):
        raise ValueError("there is no current step")
    return History(tuple(decode_step(it.name, it.draft) for it in stored.steps), stored.now)
