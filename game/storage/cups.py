"""The cups, in the database."""

import msgspec
from msgspec.structs import replace

from game.family.cups import Cup, cup_identity_in
from game.play.players import Player
from game.storage.database import Connection, Database


class CupStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def on_file(self) -> list[Cup]:
        """The oldest first, with those that have ended."""
        return self._where("1")

    @property
    def running(self) -> Cup | None:
        """The latest. There are several if two computers, or two copies of the program, each began one."""
        return next(reversed(self._where("NOT ended")), None)

    def cup_of(self, game_identity: str) -> Cup | None:
        """The running cup to which a game belongs."""
        return next(iter(self._where("NOT ended AND identity = ?", cup_identity_in(game_identity))), None)

    def add(self, cup: Cup) -> None:
        self._database.change(lambda connection: add_cup(connection, cup))

    def end(self, cup: Cup) -> None:
        self.add(replace(cup, ended=True))

    def _where(self, condition: str, *values: object) -> list[Cup]:
        return [
            Cup(
                identity,
                msgspec.json.decode(players, type=tuple[Player, ...]),
                msgspec.json.decode(games, type=tuple[str, ...]),
                bool(short_boards),
                bool(ended),
            )
            for _number, identity, players, games, short_boards, ended in self._database.read(
                f"SELECT * FROM cups WHERE {condition} ORDER BY number", *values
            )
        ]


def add_cup(connection: Connection, cup: Cup) -> None:
    """A cup that is there already can only end."""
    players, games = (msgspec.json.encode(it).decode() for it in (cup.players, cup.games))
    connection.execute(
        """INSERT INTO cups VALUES (NULL, ?, ?, ?, ?, ?)
        ON CONFLICT (identity) DO UPDATE SET ended = ended OR excluded.ended""",
        (cup.identity, players, games, cup.short_boards, cup.ended),
    )
