"""Something that the result counts for each player. A game lists its own in `GameDefinition.facts`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.engine.events import Event


@dataclass(frozen=True)
class Fact:
    picture: str
    label: str
    """Untranslated."""
    seats: Callable[[Event], Sequence[int]]
    """The seats for which an event counts. A seat that is listed twice counts twice."""
