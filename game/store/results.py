"""The results of finished games and cups. docs/formats.md describes the file."""

import hashlib
from contextlib import suppress
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.game_session import Player
from game.i18n import N_
from game.store.list_file import UNREADABLE, ListEntry, ListFile

CUP = "cup"
"""Stands in place of a game's name in the result of a whole cup."""

Count = Annotated[int, Meta(ge=0, le=10**6)]
T = TypeVar("T", bound=Struct)


class Placing(Player, frozen=True, kw_only=True, forbid_unknown_fields=True, gc=False):
    """A player at the end of a game. `person` is set for everybody whom the album credits with it."""

    place: Annotated[int, Meta(ge=1, le=4)]
    """Only winners have 1. Equals share a place, and no place is skipped."""
    points: Count = 0
    """Only in the result of a cup."""
    stickers: tuple[str, ...] = ()
    scores: dict[str, Count] = msgspec.field(default_factory=dict)
    """By the name of a record."""


class GameResult(ListEntry, frozen=True):
    game: str
    players: Annotated[tuple[Placing, ...], Meta(min_length=1, max_length=4)]
    turns: Count = 0
    ended_at: Annotated[int, Meta(ge=0, le=2**34)] = 0
    """What the clock said, in seconds since 1970. It is only for showing."""


class ResultStore(ListFile[GameResult]):
    NAME = "results"
    FORMAT = 1
    MENDED = N_("The album was damaged. Everything that could be read was kept.")
    NEWER = N_("The album is from a newer Kitchen Table. It was left as it is.")
    entry_type = GameResult

    def mend(self, values: dict[str, object]) -> GameResult | None:
        found = values.get("players")
        players = [it for it in found if isinstance(it, dict) and it] if isinstance(found, list) else []
        if not players:
            return None
        placings = tuple(
            _with_legible(Placing(seat, "human", "", place=4), it) for seat, it in enumerate(players[:4])
        )
        stand_in = hashlib.sha256(ascii(values).encode()).hexdigest()[:16]
        return _with_legible(GameResult(stand_in, "", placings), values)


def _with_legible(blank: T, values: dict[str, object]) -> T:
    """`blank` with each of the values that fits one of its fields."""
    for key, value in values.items():
        with suppress(*UNREADABLE):
            changed = msgspec.json.encode(msgspec.to_builtins(blank) | {key: value})
            blank = msgspec.json.decode(changed, type=type(blank))
    return blank
