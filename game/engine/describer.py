"""A game in words, for players who cannot see it."""

from typing import Generic

from game.engine.actions import Action
from game.engine.events import Event
from game.engine.rules import R, S


class Describer(Generic[R, S]):
    """All words are translated. Where a method returns None, the table falls back on the view's captions."""

    def __init__(self, rules: R, names: dict[int, str]) -> None:
        self.rules = rules
        self.names = names

    def choice(self, state: S, action: Action) -> str | None:
        """What a legal action would do."""
        return None

    def piece(self, state: S, action: Action) -> str | None:
        """The piece that a legal action would move, and where it stands."""
        return None

    def event(self, event: Event) -> str | None:
        """What the event's captions leave to the picture. It follows the first of them."""
        return None

    def player(self, state: S, seat: int) -> str | None:
        """Where a player's pieces stand. It follows the player's name."""
        return None

    def board(self, state: S) -> str | None:
        """Whatever belongs to no player."""
        return None

    def way_to(self, state: S, square: int) -> str | None:
        """Where a puzzle's star lies, for the player whose turn it is."""
        return None
