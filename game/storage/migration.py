"""Brings the JSON files of the first two releases into the database. docs/formats.md describes them.

Doing it twice changes nothing, and the files are moved aside only once the database has their content. So a
kill at any moment means only that it is done again.
"""

import hashlib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.engine.definition import Game
from game.family.cups import Cup
from game.family.people import Person
from game.family.results import Count, EarlierWins, GameResult
from game.games.catalogue import GAMES
from game.i18n import N_
from game.play.players import ANIMALS, COLOURS, Player, animal_for, id_for_name
from game.storage import settings
from game.storage.cups import plan_for
from game.storage.database import Connection, Database
from game.storage.disk import move_aside, read_if_there, remove_temporary_files, unique_name, write_whole
from game.storage.drafts import Draft, add_draft
from game.storage.json_text import NotUtf8, Values, whole_lines, whole_object
from game.storage.notices import NOT_UTF8, Notices
from game.storage.people import add_person, find_or_add_person
from game.storage.records import Records, add_records
from game.storage.results import add_earlier_wins
from game.system.folders import data_folder

T = TypeVar("T")

DAMAGED = N_("The file “{file}” was damaged. Everything that was whole in it was kept.")
UNKNOWN = N_("The file “{file}” is from a newer Kitchen Table. It was left as it is.")
UNREADABLE = N_("The file “{file}” cannot be read. It was left as it is.")

_SIZE_LIMITS = {"people": 2**22, "results": 2**27, "cups": 2**20, "drafts": 200_000, "undo": 1_000_000}
_EDITORS_FOLDERS = ("undo", "drafts")
_WINS_IN_TALLY = re.compile(rb'(?<=[{,])\s*"(?:[^"\\]|\\.){1,200}":\s*[0-9]+(?=\s*[,}])')


def old_files_folder() -> Path:
    return data_folder() / "old-files"


class Migrated(Struct, frozen=True):
    is_put_off: bool = False
    """The people's file cannot be read yet. Results that came in before it would make them a second time."""
    has_all_cups: bool = False
    """The cups' file came in whole, so a cup that it lacks has been given up."""


def migrate(database: Database, notices: Notices) -> Migrated:
    """A new database also gets the files that were moved aside: it may stand for one that was lost."""
    if database.is_new:
        for folder in sorted(old_files_folder().glob("*/")):
            _OldFiles(folder, folder / settings.settings_path().name, Notices()).add_to(database)
    old = _OldFiles(data_folder(), settings.settings_path(), notices)
    if old.add_to(database):
        database.after_writing(old.move_aside)
    return Migrated(old.is_put_off, old.has_come_in_whole("cups.json"))


class _OldFiles:
    def __init__(self, folder: Path, settings_path: Path, notices: Notices) -> None:
        self._folder, self._notices = folder, notices
        self._aside = old_files_folder() / unique_name()
        self._taken: list[Path] = []
        self._damaged: set[str] = set()
        self._settings_content = b""
        self._has_people = (folder / "people.json").exists()
        self._drafts = [
            draft
            for game in GAMES.values()
            for name in sorted(
                {it.name for kind in _EDITORS_FOLDERS for it in _json_in(folder / kind / game.name)}
            )
            if (draft := self._draft(game, name))
        ]
        self._records = Records()
        self._players: tuple[Player, ...] = ()
        self._tally: dict[str, int] = {}
        people = self._entries(folder, "people", Person)
        self.is_put_off = self._has_people and folder / "people.json" not in self._taken
        if not self.is_put_off:
            results, cups = self._entries(folder, "results", GameResult), self._entries(folder, "cups", Cup)
            with suppress(OSError, NotUtf8):  # The settings report that themselves.
                self._read_settings(content := read_if_there(settings_path, settings.SIZE_LIMIT) or b"")
                cups = tuple(_with_plans(it, settings.settings_in(content)) for it in cups)
            cups = tuple(replace(it, ties_use_up_places=True) for it in cups)
            self._records = Records(people, results=results, cups=cups)

    def has_come_in_whole(self, name: str) -> bool:
        return self._folder / name in self._taken and name not in self._damaged

    def add_to(self, database: Database) -> bool:
        """Return whether there was anything."""
        if is_anything := bool(self._taken or self._settings_content):
            database.change(self._add)
        return is_anything

    def move_aside(self) -> None:
        """The people go last. Without their file, the names in the settings would become people."""
        if self._settings_content:
            write_whole(self._aside / settings.settings_path().name, self._settings_content)
            settings.remove_keys("tally", "counted")
        for path in sorted(self._taken, key=lambda it: it.name == "people.json"):
            move_aside(path, self._aside / path.relative_to(self._folder))
        for folder in (self._folder / it for it in _EDITORS_FOLDERS):
            remove_temporary_files(*folder.glob("*/"))
            with suppress(OSError):  # Anything else that is in it stays.
                for lock in folder.glob(".*.lock"):
                    lock.unlink()
                for emptied in (*folder.glob("*/"), folder):
                    emptied.rmdir()

    def _add(self, connection: Connection) -> None:
        for person in self._records.people if self._has_people else _people_in(self._players, self._tally):
            add_person(connection, person)
        source = hashlib.sha256(json.dumps(self._tally, sort_keys=True).encode()).hexdigest()[:16]
        for name, wins in self._tally.items():
            if not connection.execute(
                "SELECT 1 FROM earlier_wins WHERE source = ?", (key := f"{source}/{name}",)
            ).fetchall():
                person_id = find_or_add_person(connection, _known_only_as(name))
                add_earlier_wins(connection, EarlierWins(key, person_id, wins))
        add_records(connection, self._records)
        for draft in self._drafts:
            # After a kill, a draft's file may be left whose history has been moved aside already.
            known = connection.execute(
                """SELECT 1 FROM drafts JOIN undo_steps ON draft = number AND step = now
                WHERE file = ? AND name = ? AND drawing = ?""",
                (draft.file, draft.steps[0].name, draft.steps[0].drawing),
            ).fetchall()
            if len(draft.steps) > 1 or not known:
                add_draft(connection, draft)

    def _take(self, path: Path, size_limit: int) -> tuple[Values, bytes] | None:
        """Its values, which are empty if it is damaged, and its content. None if it must stay where it is."""
        try:
            if (content := read_if_there(path, size_limit)) is None:
                return None
            values = whole_object(content) or {}
        except NotUtf8:
            self._notices.tell_once(NOT_UTF8, path.name)
            return None
        except OSError:
            self._notices.tell_once(UNREADABLE, path.name)
            return None
        if isinstance(version := values.get("format"), int) and version > 1:
            self._notices.tell_once(UNKNOWN, path.name)
            return None
        self._taken.append(path)
        return values, content

    def _entries(self, folder: Path, name: str, kind: type[T]) -> tuple[T, ...]:
        path = folder / f"{name}.json"
        return self._whole(path, self._take(path, _SIZE_LIMITS[name]), name, partial(_valid, kind=kind))

    def _whole(
        self,
        path: Path,
        taken: tuple[Values, bytes] | None,
        key: str,
        valid: Callable[[Iterable[object]], tuple[T, ...]],
    ) -> tuple[T, ...]:
        """The entries of the list under `key` that are whole."""
        if not taken:
            return ()
        listed = taken[0].get(key)
        entries = valid(listed if isinstance(listed, list) else whole_lines(taken[1]))
        if not isinstance(listed, list) or len(entries) < len(listed):
            self._damaged.add(path.name)
            self._notices.tell_once(DAMAGED, path.name)
        return entries

    def _draft(self, game: Game, name: str) -> Draft | None:
        from game.storage.old_drafts import (  # The menu comes up sooner without the editor.
            draft_from,
            steps_in,
        )

        undo_path, draft_path = (self._folder / it / game.name / name for it in _EDITORS_FOLDERS)
        undo = self._take(undo_path, _SIZE_LIMITS["undo"])
        steps = self._whole(undo_path, undo, "steps", partial(steps_in, game))
        draft = self._take(draft_path, _SIZE_LIMITS["drafts"])
        unfinished = steps_in(game, [draft[0]]) if draft else None
        if unfinished == ():
            self._notices.tell_once(DAMAGED, name)
        return draft_from(game, draft_path.stem, unfinished, steps, undo and undo[0].get("now"))

    def _read_settings(self, content: bytes) -> None:
        whole = whole_object(content)
        values = settings.whole_settings(content) if whole is None else whole
        tally = values.get("tally", _whole_wins(content) if whole is None else None)
        if isinstance(tally, dict) and not settings.is_newer(values):
            self._settings_content = content
            self._players = _valid(it, Player) if isinstance(it := values.get("players"), list) else ()
            for name, wins in _valid(tally.items(), tuple[str, Count]):
                self._tally[unicodedata.normalize("NFC", name)] = wins


def _with_plans(cup: Cup, chosen: settings.Settings) -> Cup:
    """So far it followed the settings. From now on a single game no longer changes it."""
    return replace(cup, plans={name: plan_for(cup, name, chosen) for name in cup.games})


def _json_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return list(folder.glob("[!.]*.json"))
    return []


def _whole_wins(settings_content: bytes) -> Values | None:
    """From a tally whose line is damaged."""
    _before, key, rest = settings_content.partition(b'"tally"')
    tally = re.split(rb"(?<=}),?[\r\n]", rest)[0]
    entries = whole_lines(b"\n".join(_WINS_IN_TALLY.findall(tally)), around=b"{%s}")
    return {name: wins for entry in entries for name, wins in entry.items()} if key else None


def _valid(entries: Iterable[object], kind: type[T]) -> tuple[T, ...]:
    valid = []
    for entry in entries:
        with suppress(ValueError, msgspec.DecodeError, RecursionError):
            valid.append(msgspec.json.decode(json.dumps(entry), type=kind))
    return tuple(valid)


def _known_only_as(name: str) -> Person:
    """The tally has a colour in place of the name for a player who had none."""
    return Person(id_for_name(name), *(("", "", name) if name in COLOURS else (name, "", "")))


def _people_in(players: Iterable[Player], tally: dict[str, int]) -> list[Person]:
    """A person for each name in the last players and the tally. Every computer makes the same of them."""
    seated = [
        Person(it.person_id, it.name, it.face, it.colour)
        for it in players
        if it.person_id and (it.person or it.name or it.colour in tally)
    ]
    names = {it.name or it.colour for it in seated}
    people: dict[str, Person] = {}
    for it in (*seated, *(_known_only_as(name) for name in tally if name not in names)):
        colour = it.colour or _rarest(COLOURS, (other.colour for other in people.values()))
        face = it.face or _rarest((animal_for(colour), *ANIMALS), (other.face for other in people.values()))
        people.setdefault(it.id, Person(it.id, it.name, face, colour))
    return list(people.values())


def _rarest(choices: Iterable[str], taken: Iterable[str]) -> str:
    return min(choices, key=Counter(taken).__getitem__)
