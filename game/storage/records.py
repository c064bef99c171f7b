"""The whole album as one value, to be taken out of one database and added to another."""

from msgspec import Struct

from game.family.cups import Cup
from game.family.people import Person
from game.family.results import EarlierWins, GameResult
from game.puzzles.progress import Solved
from game.storage.cups import CupStore, add_cup
from game.storage.database import Connection, Database
from game.storage.drafts import Draft, add_draft, read_drafts
from game.storage.people import PeopleStore, add_person
from game.storage.puzzles import PuzzleStore, add_solved
from game.storage.results import ResultStore, add_earlier_wins, add_result, read_results


class Records(Struct, frozen=True, forbid_unknown_fields=True):
    people: tuple[Person, ...] = ()
    earlier_wins: tuple[EarlierWins, ...] = ()
    results: tuple[GameResult, ...] = ()
    cups: tuple[Cup, ...] = ()
    drafts: tuple[Draft, ...] = ()
    puzzles: tuple[Solved, ...] = ()

    def __post_init__(self) -> None:
        if not {it.person for it in self.earlier_wins} <= {it.id for it in self.people}:
            raise ValueError("earlier wins need a person")


def all_records(database: Database) -> Records:
    return Records(
        tuple(PeopleStore(database).on_file),
        tuple(ResultStore(database).earlier_wins),
        tuple(result for _number, result in read_results(database)),
        tuple(CupStore(database).on_file),
        tuple(read_drafts(database)),
        tuple(PuzzleStore(database).on_file),
    )


def add_records(connection: Connection, records: Records) -> None:
    """What is there already stays as it is, so doing this twice changes nothing."""
    for person in records.people:
        add_person(connection, person)
    for wins in records.earlier_wins:
        add_earlier_wins(connection, wins)
    for result in records.results:
        add_result(connection, result)
    for cup in records.cups:
        add_cup(connection, cup)
    for draft in records.drafts:
        add_draft(connection, draft)
    for solved in records.puzzles:
        add_solved(connection, solved)
