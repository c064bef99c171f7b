"""What the result counts. A push counts once for each piece of another player that it moves."""

from game.engine.events import Event
from game.engine.facts import Fact
from game.games.mensch.state import Jumped, Pushed
from game.i18n import N_


def _pushed(event: Event) -> list[int]:
    chain = event.chain if isinstance(event, Pushed) else ()
    return [shove.seat for shove in chain if shove.seat != event.seat]


def _pushers(event: Event) -> list[int]:
    return [event.seat] * len(_pushed(event))


def _jumpers(event: Event) -> list[int]:
    return [event.seat] if isinstance(event, Jumped) else []


FACTS = (
    Fact("mensch/push", N_("Pushes given"), _pushers, N_("Great pushing!")),
    Fact("mensch/pawn_glad", N_("Pushes received"), _pushed),
    Fact("mensch/jump", N_("Jumps"), _jumpers, N_("Great jumping!")),
)
