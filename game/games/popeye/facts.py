"""What the result counts."""

from game.engine.events import Event
from game.engine.facts import Fact
from game.games.popeye.state import Moved
from game.i18n import N_


def _strikers(event: Event) -> list[int]:
    return [event.seat] if isinstance(event, Moved) and (event.figure, event.by) == ("ball", "dice") else []


def _helped(event: Event) -> list[int]:
    return [event.seat] if isinstance(event, Moved) and event.by == "olivia" else []


def _senders(event: Event) -> list[int]:
    return [event.seat] if isinstance(event, Moved) and (event.figure, event.by) == ("brutus", "dice") else []


FACTS = (
    Fact("popeye/stroke", N_("Strokes"), _strikers, N_("Fine strokes!")),
    Fact("popeye/olivia", N_("Help from Olivia"), _helped, N_("Olivia likes you!")),
    Fact("popeye/brutus", N_("Moves of Brutus"), _senders, N_("Not afraid of Brutus!")),
)
