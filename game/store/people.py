"""The family's people. docs/formats.md describes the file."""

import json
import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypedDict, Unpack

import msgspec
from msgspec.structs import replace

from game.files.folders import data_folder
from game.game_session import Player, clean_name
from game.i18n import N_
from game.people import ANIMALS, Person, animal_for, id_for_name
from game.store.disk import Writer, keep_aside, locked, read_if_there, write_whole
from game.store.settings import Settings
from game.ui.theme import PLAYER_COLOURS

FORMAT = 1
SIZE_LIMIT = 4 * 2**20

MENDED = N_("The list of people was damaged. Everybody who could be read was kept.")
NEWER = N_("The list of people is from a newer Kitchen Table. It was left as it is.")

ById = dict[str, Person]
Edit = Callable[[ById], ById]


class PersonValues(TypedDict, total=False):
    name: str
    face: str
    colour: str
    removed: bool


class PeopleStore:
    """With a writer, people are read from their file and every change is kept.

    Where there is no file yet, the names in `settings` become people.
    """

    def __init__(self, writer: Writer | None, settings: Settings, notices: list[str]) -> None:
        self._writer = writer
        self._notices = notices
        self._path = data_folder() / "people.json"
        self._now: ById = {}
        self._stored = _people_in(settings)
        """What the file held when it was last read or written. It fills the gaps in a damaged one."""
        self._unwritten: list[Edit] = []
        self._is_newer = False
        if writer:
            self._now = self._stored
            self.reload()

    @property
    def everybody(self) -> list[Person]:
        """In the order in which they were made, without those who were removed."""
        return [person for person in self._now.values() if not person.removed]

    def get(self, person_id: str) -> Person | None:
        """It also finds a person who was removed."""
        return self._now.get(person_id)

    def person_of(self, player: Player) -> Person | None:
        """None for a guest or a computer."""
        return self.find(player.person_id, player.name)

    def find(self, person_id: str, name: str) -> Person | None:
        """By id or, for somebody who was stored as only a name, the one person who has that name.

        A version without people keeps only the names of the players whose games and settings it writes.
        """
        if person_id in self._now or person_id != id_for_name(name):
            return self.get(person_id)
        namesakes = [it for it in self._now.values() if it.name == name]
        namesakes = [it for it in namesakes if not it.removed] or namesakes
        return namesakes[0] if len(namesakes) == 1 else None

    def up_to_date(self, player: Player) -> Player:
        """The player with the name and face that their person has now."""
        person = self.person_of(player)
        return replace(player, person=person.id, name=person.name, face=person.face) if person else player

    def add(self, name: str, face: str, colour: str) -> Person:
        person = Person(secrets.token_hex(8), clean_name(name), face, colour)
        self._edit(lambda people: people | {person.id: people.get(person.id, person)})
        return person

    def change(self, person_id: str, **values: Unpack[PersonValues]) -> None:
        known = self._now[person_id]
        self._edit(lambda people: people | {person_id: replace(people.get(person_id, known), **values)})

    def remove(self, person_id: str) -> None:
        self.change(person_id, removed=True)

    def remove_unlisted(self, person: Person) -> None:
        """Somebody who is only in the tally or in results is put on file, to stay removed."""
        gone = replace(person, face=person.face or animal_for(person.colour), removed=True)
        self._edit(lambda people: people | {person.id: gone})

    def reload(self) -> None:
        """Take in what another running copy has changed."""
        if not self._writer or self._is_newer:
            return
        edits = list(self._unwritten)  # An edit that is written meanwhile does no harm a second time.
        with suppress(OSError):
            content = read_if_there(self._path, SIZE_LIMIT)
            self._stored, notice = _decode(content, self._stored)
            self._now, self._is_newer = _edited(self._stored, edits), notice == NEWER
            if notice and notice not in self._notices:
                self._notices.append(notice)
            if notice == MENDED or (content is None and self._now):
                self._writer.submit(self, self._write)

    def _edit(self, edit: Edit) -> None:
        self._now = edit(self._now)
        if self._writer:
            self._unwritten.append(edit)
            self._writer.submit(self, self._write)

    def _write(self) -> None:
        """Edit what the file holds now, so that the changes of another running copy are kept."""
        edits = list(self._unwritten)
        with locked(self._path):
            content = read_if_there(self._path, SIZE_LIMIT)
            people, notice = _decode(content, self._stored)
            if notice == NEWER:
                return
            if content is not None and notice == MENDED:
                keep_aside(self._path, content)
            people = _edited(people, edits)
            write_whole(self._path, _encode(people), _check)
            self._stored = people
        del self._unwritten[: len(edits)]


def _edited(people: ById, edits: Iterable[Edit]) -> ById:
    for edit in edits:
        people = edit(people)
    return people


def _people_in(settings: Settings) -> ById:
    """A person for each name in the last players and the tally. Every copy of the program makes the same."""
    people: ById = {}
    for player in settings.players:
        if player.kind == "human" and (player.person or player.name or player.colour in settings.tally):
            _add_new(people, player.person_id, player.name, player.face, player.colour)
    names = {person.name or person.colour for person in people.values()}
    for name in (it for it in settings.tally if it not in names):
        is_colour = name in PLAYER_COLOURS
        _add_new(people, id_for_name(name), "" if is_colour else name, "", name if is_colour else "")
    return people


def _add_new(people: ById, person_id: str, name: str, face: str, colour: str) -> None:
    """A name tells nothing about looks, so a person without a face gets an animal's."""
    if person_id and person_id not in people:
        colour = colour or _rarest(PLAYER_COLOURS, (it.colour for it in people.values()))
        face = face or _rarest((animal_for(colour), *ANIMALS), (it.face for it in people.values()))
        people[person_id] = Person(person_id, name, face, colour)


def _rarest(choices: Iterable[str], taken: Iterable[str]) -> str:
    return min(choices, key=Counter(taken).__getitem__)


def _check(written: Path) -> None:
    if _decode(read_if_there(written, SIZE_LIMIT), {})[1]:
        raise ValueError("the people that were written cannot be read back")


def _encode(people: ById) -> bytes:
    """JSON with one person a line, so that damage to one line costs nobody else."""
    lines = (json.dumps(msgspec.to_builtins(it), ensure_ascii=False) for it in people.values())
    text = f'{{"format": {FORMAT}, "people": [\n' + ",\n".join(lines) + "\n]}\n"
    return text.encode(errors="replace")


def _decode(content: bytes | None, known: ById) -> tuple[ById, str | None]:
    """The people that can be read, and what to say about the rest. What is lost is taken from `known`."""
    if content is None:
        return known, None
    from game.store.salvage import as_text

    text = as_text(content)
    with suppress(msgspec.ValidationError, ValueError, RecursionError, LookupError, TypeError):
        values = json.loads(text)
        if values["format"] > FORMAT:
            return known, NEWER
        return {it.id: it for it in msgspec.convert(values["people"], list[Person])}, None
    people: ById = {}
    for entry in _legible_entries(text):
        parts = {key: value for key, value in entry.items() if isinstance(value, str)}
        name = parts.get("name", "")
        if person_id := parts.get("id") or _id_of_namesake(name, known | people):
            if person_id not in people and person_id in known and not _is_whole(entry):
                people[person_id] = known[person_id]
            elif person_id not in people:
                _add_new(people, person_id, name, parts.get("face", ""), parts.get("colour", ""))
                people[person_id] = replace(people[person_id], removed=entry.get("removed") is True)
    names = {person.name for person in people.values()}
    lost = (it for it in known.values() if it.id not in people)
    # A name from the tally must not become a second person beside one who was made with that name.
    return people | {
        it.id: it for it in lost if it.id != id_for_name(it.name) or it.name not in names
    }, MENDED


def _legible_entries(text: str) -> Iterator[dict[str, object]]:
    """First the whole entries, however they are spread over lines, and then what each line still holds."""
    from game.store.salvage import legible_values, whole_objects

    # The list is broken on purpose, so that its entries are found one by one even where it is whole.
    yield from filter(_is_whole, whole_objects(text.replace("[", "[?", 1)))
    for line in text.splitlines():
        entry = legible_values(line, Person.__struct_fields__)
        if len(entry.keys() & Person.__struct_fields__) > 1:
            yield entry


def _is_whole(entry: dict[str, object]) -> bool:
    return all(isinstance(entry.get(key), str) for key in ("id", "name", "face", "colour"))


def _id_of_namesake(name: str, people: ById) -> str:
    return name and next((it.id for it in people.values() if it.name == name), id_for_name(name))
