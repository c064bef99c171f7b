"""The family's people, in the database."""

import secrets
from typing import TypedDict, Unpack

from msgspec.structs import astuple, replace

from game.family.people import Person
from game.play.players import Player, clean_name, id_for_name
from game.storage.database import Connection, Database

_SELECT = "SELECT id, name, face, colour, removed FROM people ORDER BY number"


class PersonValues(TypedDict, total=False):
    name: str
    face: str
    colour: str
    removed: bool


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def on_file(self) -> list[Person]:
        """In the order in which they were made, with those who were removed."""
        return list(map(_person_in, self._database.read(_SELECT)))

    @property
    def everybody(self) -> list[Person]:
        return [person for person in self.on_file if not person.removed]

    @property
    def removed(self) -> list[Person]:
        return [person for person in self.on_file if person.removed]

    def get(self, person_id: str) -> Person | None:
        """It also finds a person who was removed."""
        return next((it for it in self.on_file if it.id == person_id), None)

    def person_of(self, player: Player) -> Person | None:
        """None for a guest or a computer."""
        return _find(self.on_file, player.person_id, player.name)

    def up_to_date(self, player: Player) -> Player:
        """The player with the name and face that their person has now."""
        person = self.person_of(player)
        return replace(player, person=person.id, name=person.name, face=person.face) if person else player

    def add(self, name: str, face: str, colour: str) -> Person:
        """If somebody of this name has wins but never chose a face, this is that person."""
        name = clean_name(name)
        faceless = (it.id for it in self.everybody if name and it.name == name and not it.face)
        person = Person(next(faceless, secrets.token_hex(8)), name, face, colour)
        self._store(person, {"face": face, "colour": colour})
        return person

    def change(self, person_id: str, **values: Unpack[PersonValues]) -> None:
        if person := self.get(person_id):
            self._store(person, values)

    def _store(self, person: Person, values: PersonValues) -> None:
        """Only these values are set, so that another running copy can change the others."""

        def change(connection: Connection) -> None:
            add_person(connection, person)
            for column, value in values.items():
                connection.execute(f"UPDATE people SET {column} = ? WHERE id = ?", (value, person.id))

        self._database.change(change)


def add_person(connection: Connection, person: Person) -> None:
    """Nothing changes if there is somebody with this id."""
    connection.execute("INSERT OR IGNORE INTO people VALUES (NULL, ?, ?, ?, ?, ?)", astuple(person))


def find_or_add_person(connection: Connection, person: Person) -> str:
    """The id under which somebody is credited. Whoever is unknown is put on file, so that wins are seen."""
    if connection.execute("SELECT 1 FROM people WHERE id = ?", (person.id,)).fetchall():
        return person.id
    if found := _find(list(map(_person_in, connection.execute(_SELECT))), person.id, person.name):
        return found.id
    add_person(connection, person)
    return person.id


def _find(people: list[Person], person_id: str, name: str) -> Person | None:
    """By id or, for somebody whom the first release stored as only a name, the one person of that name."""
    found = [it for it in people if it.id == person_id]
    if not found and person_id == id_for_name(name):
        namesakes = [it for it in people if it.name == name]
        found = [it for it in namesakes if not it.removed] or namesakes
    return found[0] if len(found) == 1 else None


def _person_in(row: tuple[str, str, str, str, int]) -> Person:
    return Person(*row[:4], removed=bool(row[4]))
