"""A cup: the same players in several games."""

import secrets
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.rules import SEATS
from game.games.catalogue import GAMES
from game.play.players import Player

_JOINT = "-"


class Cup(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How it stands follows from the results of its games."""

    identity: str
    players: Annotated[tuple[Player, ...], Meta(min_length=2)]
    games: Annotated[tuple[str, ...], Meta(min_length=1)]
    short_boards: bool
    ended: bool = False
    """Its trophy was handed over, or it was given up."""

    def __post_init__(self) -> None:
        seats = {it.seat for it in self.players} & set(SEATS)
        if len(seats) < len(self.players) or not GAMES.keys() >= set(self.games):
            raise ValueError("a cup needs a seat for each player, and games that exist")

    def new_game_identity(self) -> str:
        return f"{self.identity}{_JOINT}{secrets.token_hex(4)}"


def cup_identity_in(game_identity: str) -> str:
    """The cup to which a game belongs. It is empty for a game by itself."""
    return game_identity.rpartition(_JOINT)[0]
