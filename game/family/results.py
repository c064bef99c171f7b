"""The result of a finished game or cup."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.engine.rules import SEATS
from game.play.players import Player

CUP = "cup"
"""Stands in place of a game's name in the result of a whole cup."""
LATEST_TIME = 2**34
"""Windows cannot turn a time before 1970 or after the year 3000 into a date."""

Count = Annotated[int, Meta(ge=0, le=10**6)]


class Placing(Player, frozen=True, kw_only=True, forbid_unknown_fields=True, gc=False):
    """A player at the end of a game. `person` is set for everybody whom the album credits with it.

    `help` is the most that they had in that game.
    """

    place: Annotated[int, Meta(ge=1, le=4)]
    """Only winners have 1. Equals share a place, and no place is skipped."""
    points: Count = 0
    """Only in the result of a cup."""
    stickers: tuple[str, ...] = ()
    scores: dict[str, Count] = msgspec.field(default_factory=dict)
    """By the name of a record."""


class GameResult(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    identity: str
    """That of the saved game or the cup."""
    game: str
    players: Annotated[tuple[Placing, ...], Meta(min_length=1)]
    turns: Count = 0
    ended_at: Annotated[int, Meta(ge=0, le=LATEST_TIME)] = 0
    """What the clock said, in seconds since 1970. It is only for showing."""

    def __post_init__(self) -> None:
        if len({it.seat for it in self.players} & set(SEATS)) < len(self.players):
            raise ValueError("a result needs a seat for each player")

    @property
    def ending(self) -> tuple[int, dict[int, int]]:
        """What tells two endings of one game apart."""
        return self.turns, {it.seat: it.place for it in self.players}


class EarlierWins(Struct, frozen=True):
    """Wins from before the album began. Only their number is known."""

    source: str
    """The same wherever one count is brought in, so that it is added only once."""
    person: str
    wins: Count
