"""A JSON file with a list of entries, each on a line of its own. Results and cups are kept in such files."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct

from game.files.folders import data_folder
from game.store.disk import Writer, keep_aside, locked, read_if_there, write_whole

SIZE_LIMIT = 128 * 2**20
UNREADABLE = (msgspec.DecodeError, ValueError, RecursionError, LookupError, TypeError)


class ListEntry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An unknown field counts as damage, because that is what a garbled key looks like."""

    identity: str


E = TypeVar("E", bound=ListEntry)


@dataclass(frozen=True)
class _Reading(Generic[E]):
    content: bytes | None
    entries: dict[str, E]
    is_damaged: bool = False
    is_newer: bool = False


class ListFile(Generic[E]):
    """With a writer, the entries are read from their file and every change is kept."""

    NAME: ClassVar[str]
    """Of the file, and of the list in it."""
    FORMAT: ClassVar[int]
    MENDED: ClassVar[str]
    NEWER: ClassVar[str]
    entry_type: type[E]

    def __init__(self, writer: Writer | None, notices: list[str]) -> None:
        self.entries: dict[str, E] = {}
        """By identity, the oldest first."""
        self.is_complete = True
        """False while the file holds entries that cannot be seen: it is newer, or cannot be opened."""
        self._writer = writer
        self._notices = notices
        self._path = data_folder() / f"{self.NAME}.json"
        self._stored = _Reading[E](None, {})
        self._unwritten: list[tuple[str, E | None]] = []
        self._told: set[str] = set()
        self.reload()

    def add(self, entry: E) -> None:
        """Nothing changes if there is an entry with this identity already."""
        self._change(entry.identity, entry)

    def remove(self, identity: str) -> None:
        self._change(identity, None)

    def reload(self) -> None:
        """Take in what another running copy has changed."""
        if not self._writer:
            return
        changes = list(self._unwritten)  # A change that is written meanwhile does no harm a second time.
        try:
            self._stored = reading = self._read()
        except OSError:
            self.is_complete = False
            return
        self.entries, self.is_complete = _changed(reading.entries, changes), not reading.is_newer
        if reading.is_newer:
            self._tell(self.NEWER)
        elif reading.is_damaged:
            self._tell(self.MENDED)
            for entry in self.rebuild():
                self.add(entry)
            self._writer.submit(self, self._write)

    def mend(self, values: dict[str, object]) -> E | None:
        """An entry from what is legible on a damaged line, if that is enough."""
        return None

    def rebuild(self) -> Iterable[E]:
        """Entries that can be worked out from elsewhere when the file is damaged."""
        return ()

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)

    def _change(self, identity: str, entry: E | None) -> None:
        self.entries = _changed(self.entries, [(identity, entry)])
        if self._writer:
            self._unwritten.append((identity, entry))
            self._writer.submit(self, self._write)

    def _write(self) -> None:
        """Change what the file holds now, so that the entries of another running copy are kept."""
        changes = list(self._unwritten)
        with locked(self._path):
            reading = self._read()
            if reading.is_newer:
                return  # The changes stay waiting, so that they are still seen until the program ends.
            if reading.is_damaged:
                keep_aside(self._path, reading.content or b"")
            entries = _changed(reading.entries, changes)
            content = self._encode(entries.values())
            write_whole(self._path, content, lambda written: self._check(written.read_bytes()))
            self._stored = _Reading(content, entries)
        del self._unwritten[: len(changes)]

    def _encode(self, entries: Iterable[E]) -> bytes:
        head = f'{{"format": {self.FORMAT}, "{self.NAME}": [\n'.encode()
        return head + b",\n".join(map(msgspec.json.encode, entries)) + b"\n]}\n"

    def _check(self, content: bytes) -> None:
        if self._decode(content) is None:
            raise ValueError(f"the {self.NAME} that were written cannot be read back")

    def _decode(self, content: bytes) -> dict[str, E] | None:
        """None for a newer format. Raises one of UNREADABLE."""
        parts = msgspec.json.decode(content, type=dict[str, Raw])
        if msgspec.json.decode(parts["format"], type=float) > self.FORMAT:
            return None
        generic: Any = list
        return _by_identity(msgspec.json.decode(parts[self.NAME], type=generic[self.entry_type]))

    def _read(self) -> _Reading[E]:
        known = self._stored
        content = read_if_there(self._path, SIZE_LIMIT)
        if content is None:
            return _Reading(None, known.entries)
        if content == known.content:
            return known
        for attempt in (bytes, _as_written):
            with suppress(*UNREADABLE):
                entries = self._decode(attempt(content))
                if entries is None:
                    return _Reading(content, {}, is_newer=True)
                return _Reading(content, entries)
        found = _by_identity([*known.entries.values(), *self._legible(content)])
        return _Reading(content, found, is_damaged=True)

    def _legible(self, content: bytes) -> list[E]:
        """Line by line and, where an editor has spread entries over lines, by their braces."""
        from game.store.salvage import as_text, legible_values, whole_objects

        text, entries = as_text(content), list[E]()
        for line in text.splitlines():
            if entry := _or_none(msgspec.json.decode, line.strip(" \t,"), self.entry_type) or self.mend(
                legible_values(line, self.entry_type.__struct_fields__)
            ):
                entries.append(entry)
        # The list is broken on purpose, so that its entries are found one by one even where it is whole.
        spread = (
            _or_none(msgspec.convert, it, self.entry_type) for it in whole_objects(text.replace("[", "[?", 1))
        )
        whole = _by_identity(filter(None, spread))
        return [*(whole.get(it.identity, it) for it in entries), *whole.values()]


def _as_written(content: bytes) -> bytes:
    """The file without what an editor did to it, such as another encoding or a comment."""
    from game.store.salvage import as_text, whole_objects

    return msgspec.json.encode(next(whole_objects(as_text(content)), None))


def _or_none(convert: Callable[..., E], source: object, entry_type: type[E]) -> E | None:
    try:
        return convert(source, type=entry_type)
    except UNREADABLE:
        return None


def _by_identity(entries: Iterable[E]) -> dict[str, E]:
    """Of two entries with the same identity, the first counts."""
    found: dict[str, E] = {}
    for entry in entries:
        found.setdefault(entry.identity, entry)
    return found


def _changed(entries: dict[str, E], changes: Iterable[tuple[str, E | None]]) -> dict[str, E]:
    entries = dict(entries)
    for identity, entry in changes:
        if entry:
            entries.setdefault(identity, entry)
        else:
            entries.pop(identity, None)
    return entries
