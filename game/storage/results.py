"""The results of finished games and cups, in the database."""

from collections import defaultdict

import msgspec
from msgspec.structs import replace

from game.family.people import Person
from game.family.results import EarlierWins, GameResult, Placing
from game.storage.database import Connection, Database
from game.storage.people import find_or_add_person

_PLACING = msgspec.json.Decoder(Placing)


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._entries: dict[str, GameResult] = {}
        self._last_read = self._loads = 0

    @property
    def entries(self) -> dict[str, GameResult]:
        """By identity, the oldest first. Results never change, so only new ones are read."""
        if self._loads != self._database.loads:
            self._entries, self._last_read, self._loads = {}, 0, self._database.loads
        for number, result in read_results(self._database, after=self._last_read):
            self._entries[result.identity], self._last_read = result, number
        return self._entries

    @property
    def earlier_wins(self) -> list[EarlierWins]:
        return [EarlierWins(*it) for it in self._database.read("SELECT * FROM earlier_wins ORDER BY source")]

    def add(self, result: GameResult) -> None:
        """Nothing changes if there is a result with this identity already."""
        self._database.change(lambda connection: add_result(connection, result))


def read_results(database: Database, after: int = 0) -> list[tuple[int, GameResult]]:
    """Each with its number, the oldest first."""
    query = """SELECT results.*, placing FROM results JOIN placings ON result = number
        WHERE number > ? ORDER BY number, seat"""
    placings: dict[tuple[int, str, str, int, int], list[Placing]] = defaultdict(list)
    for row in database.read(query, after):
        placings[row[:5]].append(_PLACING.decode(row[5]))
    return [
        (number, GameResult(identity, game, tuple(players), turns, ended_at))
        for (number, identity, game, turns, ended_at), players in placings.items()
    ]


def add_result(connection: Connection, result: GameResult) -> None:
    values = result.identity, result.game, result.turns, result.ended_at
    added = connection.execute("INSERT OR IGNORE INTO results VALUES (NULL, ?, ?, ?, ?)", values)
    for it in result.players if added.rowcount else ():
        person = it.person and find_or_add_person(connection, Person(it.person, it.name, it.face, it.colour))
        placing = msgspec.json.encode(replace(it, person=person)).decode()
        connection.execute(
            "INSERT INTO placings VALUES (?, ?, ?, ?)", (added.lastrowid, it.seat, person or None, placing)
        )


def add_earlier_wins(connection: Connection, wins: EarlierWins) -> None:
    connection.execute("INSERT OR IGNORE INTO earlier_wins VALUES (?, ?, ?)", msgspec.structs.astuple(wins))
