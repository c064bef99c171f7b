"""What the result counts."""

from game.engine.events import Event, TurnLost
from game.engine.facts import Fact
from game.games.vlacek.state import HandsShown, SentBack
from game.i18n import N_


def _duel_winners(event: Event) -> list[int]:
    return [event.winner] if isinstance(event, HandsShown) and event.winner is not None else []


def _duel_losers(event: Event) -> list[int]:
    return [event.seat] if isinstance(event, SentBack) else []


def _waiters(event: Event) -> list[int]:
    return [event.seat] if isinstance(event, TurnLost) else []


FACTS = (
    Fact("vlacek/duel", N_("Duels won"), _duel_winners, N_("Great duelling!")),
    Fact("vlacek/back", N_("Duels lost"), _duel_losers, N_("You never gave up!")),
    Fact("vlacek/post_red", N_("Turns waited"), _waiters, N_("So patient!")),
)
