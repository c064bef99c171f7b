"""Reads `kiosk.yaml`. `assets/kiosk.yaml` is the commented original."""

from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from game.games.catalogue import GAMES
from game.i18n import LANGUAGES, _
from game.storage.kiosk import SEALED_PIN, Kiosk
from game.system.folders import settings_folder
from game.yaml_files.document import Entry, read_document, skip_if_unreadable

FORMAT = 1
_LAYOUTS = ("upright", "round-table")

Word = TypeVar("Word", bound=str)


def kiosk_path() -> Path:
    """`kiosk.yaml`, unless there is only a `kiosk.yml`."""
    usual, short = settings_folder() / "kiosk.yaml", settings_folder() / "kiosk.yml"
    return short if short.exists() and not usual.exists() else usual


def read_kiosk(path: Path | None = None) -> Kiosk:
    """The defaults if there is no file. Raises BadFile."""
    path = path or kiosk_path()
    return read_document(path, _understand, may_be_empty=True) if path.exists() else Kiosk()


def _understand(root: Entry) -> Kiosk:
    readers: dict[str, Callable[[Kiosk, Entry], Kiosk]] = {
        "games": lambda it, entry: replace(it, games=_some_of(entry, GAMES)),
        "languages": lambda it, entry: replace(it, languages=_some_of(entry, LANGUAGES)),
        "layout": lambda it, entry: replace(it, round_table=entry.keyword(_LAYOUTS) == "round-table"),
        "idle_seconds": lambda it, entry: replace(it, idle_seconds=entry.number(1, 86_400)),
        "volume_cap": lambda it, entry: replace(it, volume_cap=entry.number(0, 100)),
        "monitor": lambda it, entry: replace(it, monitor=entry.number(1, 16)),
        "pin": lambda it, entry: replace(it, sealed_pin=_sealed_pin(entry)),
    }
    fields = root.fields((), ("format", *readers))
    if "format" in fields and fields["format"].number(1, 999) > FORMAT:
        fields["format"].refuse(_("This file needs a newer Kitchen Table."), _("Update the program."))
    kiosk = Kiosk()
    for key, read in readers.items():
        with skip_if_unreadable():
            if key in fields:
                kiosk = read(kiosk, fields[key])
    return kiosk


def _some_of(entry: Entry, known: Collection[Word]) -> tuple[Word, ...]:
    words = [item.keyword(known, word.strip()) for item in entry.items() for word in item.text().split(",")]
    if not words:
        entry.refuse(_("This list is empty."), _("Use one of these: {words}.").format(words=", ".join(known)))
    return tuple(it for word in dict.fromkeys(words) for it in known if it == word)


def _sealed_pin(entry: Entry) -> str:
    if not SEALED_PIN.fullmatch(entry.text().lower()):
        entry.refuse(
            _("The PIN cannot be written here as it is."), _("Run “kitchen-table kiosk-setup” to set it.")
        )
    return entry.text().lower()
