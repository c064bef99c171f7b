"""The puzzles that each person has solved, in the database."""

from msgspec.structs import astuple

from game.puzzles.progress import Solved
from game.storage.database import Connection, Database


class PuzzleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def on_file(self) -> list[Solved]:
        """Everybody's, in the order in which they were first solved."""
        rows: list[tuple[str, str, str, float, int]] = self._database.read(
            "SELECT person, puzzle, game, difficulty, unaided FROM solved_puzzles ORDER BY number"
        )
        return [Solved(*row[:4], unaided=bool(row[4])) for row in rows]

    def solved_by(self, person: str) -> list[Solved]:
        return [it for it in self.on_file if it.person == person]

    def add(self, solved: Solved) -> None:
        self._database.change(lambda connection: add_solved(connection, solved))


def add_solved(connection: Connection, solved: Solved) -> None:
    """A puzzle counts once. Solving it again can only make it unaided."""
    connection.execute(
        """INSERT INTO solved_puzzles VALUES (NULL, ?, ?, ?, ?, ?)
        ON CONFLICT (person, puzzle) DO UPDATE SET unaided = max(unaided, excluded.unaided)""",
        astuple(solved),
    )
