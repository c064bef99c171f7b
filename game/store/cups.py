"""The cups that have begun and whose trophy has not been handed over. docs/formats.md describes the file."""

import secrets
from collections.abc import Callable, Iterable
from typing import Annotated

from msgspec import Meta

from game.catalogue import GAMES
from game.engine.rules import SEATS
from game.game_session import Player
from game.i18n import N_
from game.store.disk import Writer
from game.store.list_file import ListEntry, ListFile
from game.store.save_file import Save

_JOINT = "-"


class Cup(ListEntry, frozen=True):
    """It never changes. How it stands follows from the results of its games."""

    players: Annotated[tuple[Player, ...], Meta(min_length=2)]
    games: Annotated[tuple[str, ...], Meta(min_length=1)]
    short_boards: bool

    def __post_init__(self) -> None:
        seats = {it.seat for it in self.players} & set(SEATS)
        if len(seats) < len(self.players) or not GAMES.keys() >= set(self.games):
            raise ValueError("a cup needs a seat for each player, and games that exist")

    def new_game_identity(self) -> str:
        return f"{self.identity}{_JOINT}{secrets.token_hex(4)}"


def cup_identity_in(game_identity: str) -> str:
    """The cup to which a game belongs. It is empty for a game by itself."""
    return game_identity.rpartition(_JOINT)[0]


class CupStore(ListFile[Cup]):
    NAME = "cups"
    FORMAT = 1
    MENDED = N_("The cup was damaged. It goes on as far as its games could be found.")
    NEWER = N_("The cup is from a newer Kitchen Table. It was left as it is.")
    entry_type = Cup

    def __init__(
        self, writer: Writer | None, notices: list[str], saves: Callable[[], Iterable[Save]]
    ) -> None:
        """`saves` lists the saved games, the latest first."""
        self._saves = saves
        super().__init__(writer, notices)

    @property
    def running(self) -> Cup | None:
        """The latest. There are several only if two copies of the program have each begun one."""
        return next(reversed(self.entries.values()), None)

    def cup_of(self, game_identity: str) -> Cup | None:
        return self.entries.get(cup_identity_in(game_identity))

    def rebuild(self) -> Iterable[Cup]:
        """The latest game of any cup names that cup, and began with its players."""
        from game.board_files import short_board  # The menu comes up sooner without PyYAML.

        saves = [it for it in self._saves() if cup_identity_in(it.identity)]
        if not saves:
            return []
        identity = cup_identity_in(saves[0].identity)
        setups = [it.setup for it in saves if cup_identity_in(it.identity) == identity]
        is_short = all(it.board == short_board(it.game) for it in setups)
        return [Cup(identity, saves[0].open().first_setup.players, tuple(GAMES), is_short)]
