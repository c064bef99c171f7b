"""Reads `kiosk.yaml`. `assets/kiosk.yaml` is the commented original."""

import re
import unicodedata
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from game.board_files.read_write import read_board, shipped_paths, short_board_path
from game.games.catalogue import GAMES
from game.i18n import LANGUAGES, _
from game.storage.kiosk import DAY, SEALED_PIN, Hours, Kiosk, ListedBoard
from game.storage.own_boards import own_paths
from game.system.folders import boards_folder, settings_folder
from game.yaml_files.document import Entry, read_document, skip_if_unreadable
from game.yaml_files.mistakes import BadFile, excerpt
from game.yaml_files.words import same_word, suggest_word

FORMAT = 1
_LAYOUTS = ("upright", "round-table")
_SHOWS = ("moving", "still")
_TIME = r"([0-9]{1,2})(?:[:.]([0-5][0-9]))?"
_HOURS = re.compile(rf"{_TIME} *[-–—] *{_TIME}")

Word = TypeVar("Word", bound=str)


def kiosk_path() -> Path:
    """`kiosk.yaml`, unless there is only a `kiosk.yml`."""
    usual, short = settings_folder() / "kiosk.yaml", settings_folder() / "kiosk.yml"
    return short if short.exists() and not usual.exists() else usual


def read_kiosk(path: Path | None = None, *, skips_lost_boards: bool = False) -> Kiosk:
    """The defaults if there is no file. Raises BadFile."""
    path, understand = path or kiosk_path(), partial(_understand, skips_lost_boards=skips_lost_boards)
    return read_document(path, understand, may_be_empty=True) if path.exists() else Kiosk()


def offered_boards(kiosk: Kiosk, game: str) -> list[Path]:
    """The default comes first. If none is listed, they are those that ship, with the short one first."""
    short = short_board_path(GAMES[game])
    listed = [it.path for it in kiosk.boards if it.game == game]
    return listed or sorted(shipped_paths(GAMES[game]), key=lambda it: it != short)


def board_files() -> dict[str, Path]:
    """By their names in `boards`. An own file that has a shipped one's name gets `own/` in front."""
    files: dict[str, Path] = {}
    for path in (*(it for game in GAMES.values() for it in shipped_paths(game)), *own_paths()):
        name = unicodedata.normalize("NFC", path.name)
        files[f"own/{name}" if name in files else name] = path
    return files


def _understand(root: Entry, *, skips_lost_boards: bool) -> Kiosk:
    readers: dict[str, Callable[[Kiosk, Entry], Kiosk]] = {
        "games": lambda it, entry: replace(it, games=_some_of(entry, GAMES)),
        "boards": lambda it, entry: replace(it, boards=_boards(entry, skips_lost=skips_lost_boards)),
        "hours": lambda it, entry: replace(it, hours=_hours(entry)),
        "show": lambda it, entry: replace(it, has_moving_show=entry.keyword(_SHOWS) == "moving"),
        "cup": lambda it, entry: replace(it, offers_cup=entry.flag()),
        "typed_names": lambda it, entry: replace(it, offers_typed_names=entry.flag()),
        "real_dice": lambda it, entry: replace(it, offers_real_dice=entry.flag()),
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
    if kiosk.boards and "games" not in fields:
        return replace(kiosk, games=tuple(dict.fromkeys(it.game for it in kiosk.boards)))
    return kiosk


def _boards(entry: Entry, *, skips_lost: bool) -> tuple[ListedBoard, ...]:
    files, boards = board_files(), []
    for item in entry.items():
        with skip_if_unreadable():
            if name := _file_named(item.text(), files):
                boards.append(_board(item, name, files[name]))
            elif not skips_lost:
                cause = _("There is no board “{file}” in the program or in {folder}.")
                cause = cause.format(file=excerpt(item.text()), folder=boards_folder())
                item.report(cause, suggest_word(item.text(), files))
    return tuple(dict.fromkeys(boards))


def _file_named(text: str, names: Collection[str]) -> str | None:
    text = unicodedata.normalize("NFC", text)
    spellings = (text.casefold(), f"{text}.yaml".casefold())
    return text if text in names else next((it for it in names if it.casefold() in spellings), None)


def _board(entry: Entry, name: str, path: Path) -> ListedBoard:
    try:
        return ListedBoard(read_board(path, GAMES)[0].name, path)
    except BadFile:
        entry.refuse(
            _("The board “{file}” has mistakes.").format(file=name), _("“kitchen-table check” lists them.")
        )


def _hours(entry: Entry) -> Hours | None:
    if same_word(entry.text(), ["always"]):
        return None
    opens = closes = 0
    if found := _HOURS.fullmatch(entry.text()):
        opens, closes = (60 * int(found[at]) + int(found[at + 1] or 0) for at in (1, 3))
    if opens == closes or opens >= DAY or closes > DAY:
        entry.refuse(
            _("“{text}” does not fit here.").format(text=excerpt(entry.text())),
            _("Write two different times as in 08:00-18:00, or the word “always”."),
        )
    return Hours(opens, closes)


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
