"""The family's people, in the database."""

import secrets

import msgspec
from msgspec.structs import replace

from game.family.people import Person
from game.play.players import Player, clean_name, id_for_name
from game.storage.database import Connection, Database

_SELECT = "SELECT person FROM people ORDER BY number"
_PERSON = msgspec.json.Decoder(Person)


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
        """The player with the name, face and help that their person has now."""
        if not (person := self.person_of(player)):
            return player
        return replace(player, person=person.id, name=person.name, face=person.face, help=person.help)

    def add(self, name: str, face: str, colour: str) -> Person:
        """If somebody of this name has wins but never chose a face, this is that person."""
        name = clean_name(name)
        faceless = (it.id for it in self.everybody if name and it.name == name and not it.face)
        person = Person(next(faceless, secrets.token_hex(8)), name, face, colour)
        self._store(person, {"face": face, "colour": colour})
        return person

    def change(self, person_id: str, **values: object) -> None:
        """Set fields of `Person`. An unknown one raises TypeError, a bad value ValidationError."""
        if person := self.get(person_id):
            _PERSON.decode(msgspec.json.encode(replace(person, **values)))
            self._store(person, values)

    def _store(self, person: Person, values: dict[str, object]) -> None:
        """Only these values are set, so that another running copy can change the others."""

        def change(connection: Connection) -> None:
            add_person(connection, person)
            [(stored,)] = connection.execute("SELECT person FROM people WHERE id = ?", (person.id,))
            changed = msgspec.json.encode(msgspec.json.decode(stored) | values).decode()
            connection.execute("UPDATE people SET person = ? WHERE id = ?", (changed, person.id))

        self._database.change(change)


def add_person(connection: Connection, person: Person) -> None:
    """Nothing changes if there is somebody with this id."""
    values = person.id, msgspec.json.encode(person).decode()
    connection.execute("INSERT OR IGNORE INTO people VALUES (NULL, ?, ?)", values)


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


def _person_in(row: tuple[str]) -> Person:
    return _PERSON.decode(row[0])
