"""Something that the result counts for each player. A game lists its own in `GameDefinition.facts`."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from game.engine.events import Event


class Fact(Struct, frozen=True):
    picture: str
    label: str
    """Untranslated."""
    seats: Callable[[Event], Sequence[int]]
    """The seats for which an event counts. A seat that is listed twice counts twice."""
    praise: str | None = None
    """Untranslated. The podium may say it to the last player, if this counted for them at least once."""
