"""Something that a game counts for each player. A game's `facts` module lists its own as FACTS."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.engine.events import Event


@dataclass(frozen=True)
class Fact:
    picture: str
    label: str
    """Untranslated."""
    seats: Callable[[Event], Sequence[int]]
    """For whom an event counts, once for each mention."""
