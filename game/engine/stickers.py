"""Stickers and records: what the album remembers of a game. Both follow from the game's events."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.engine.events import Event, TurnEnded
from game.engine.rules import R, S

E = TypeVar("E", bound=Event)
T_contra = TypeVar("T_contra", contravariant=True)


@dataclass(frozen=True)
class PlayedGame(Generic[R, S]):
    rules: R
    state: S
    """The last one."""
    events: tuple[Event, ...]
    """Without those that were taken back."""

    def each(self, kind: type[E]) -> Iterator[E]:
        return (event for event in self.events if isinstance(event, kind))

    def turns(self) -> Iterator[tuple[Event, ...]]:
        """The events, turn by turn."""
        start = 0
        for end, event in enumerate(self.events, 1):
            if isinstance(event, TurnEnded) or end == len(self.events):
                yield self.events[start:end]
                start = end


@dataclass(frozen=True)
class Sticker(Generic[T_contra]):
    name: str
    """Such as `mensch/jump`. It is stored in results, so it must never change."""
    title: str
    deed: str
    """How it is earned. Like the title, it is untranslated."""
    earners: Callable[[T_contra], Iterable[int]]
    """The seats that have earned it in a game."""

    @property
    def picture(self) -> str:
        return f"stickers/{self.name}"


@dataclass(frozen=True)
class Record(Generic[T_contra]):
    name: str
    """Such as `mensch/longest_push`. It is stored in results, so it must never change."""
    picture: str
    title: str
    """Untranslated."""
    scores: Callable[[T_contra], Mapping[int, int]]
    """By seat. The highest score that anybody has reached in one game holds the record."""


def highest(scores: Iterable[tuple[int, int]]) -> dict[int, int]:
    """For each seat its best, from pairs of a seat and a score."""
    return dict(sorted(scores))
