"""The settings, the last players and the family's tally. docs/formats.md describes the file."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, TypedDict, Unpack

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.files.folders import settings_folder
from game.game_session import Player
from game.i18n import N_, Language
from game.store.disk import Writer, keep_aside, write_whole
from game.ui.window_place import WindowPlace

FORMAT = 1
SIZE_LIMIT = 2**20

Speed = Literal["calm", "normal", "quick", "instant"]
SPEEDS: tuple[Speed, ...] = ("calm", "normal", "quick", "instant")
PACE: dict[Speed, float] = {"calm": 1.5, "normal": 1.0, "quick": 0.5, "instant": 0.0}
"""How long things take at each speed, as a multiple of the normal time."""

MENDED = N_("The settings were damaged. What could be read was kept.")
NEWER = N_("The settings are from a newer Kitchen Table. They were left as they are.")


class Settings(Struct, frozen=True):
    language: Literal["", Language] = ""
    """Empty for the system's."""
    speed: Speed = "normal"
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    reduced_motion: bool = False
    auto_move: bool = True
    large_text: bool = False
    fullscreen: bool = False
    window: WindowPlace = WindowPlace()
    tablet: bool = False
    round_table: bool | None = None
    """Until somebody chooses, cards face each edge in tablet mode, and are upright otherwise."""
    explain: bool = True
    explained: tuple[str, ...] = ()
    take_back: bool = True
    real_dice: bool = False
    house_rules: dict[str, dict[str, bool]] = {}
    players: tuple[Player, ...] = ()
    tally: dict[str, Annotated[int, Meta(ge=0)]] = {}


class SettingValues(TypedDict, total=False):
    """Some of the `Settings`, so that mypy checks the name and value of each change."""

    language: Language
    speed: Speed
    volume: int
    muted: bool
    reduced_motion: bool
    auto_move: bool
    large_text: bool
    fullscreen: bool
    window: WindowPlace
    tablet: bool
    round_table: bool | None
    explain: bool
    explained: tuple[str, ...]
    take_back: bool
    real_dice: bool
    house_rules: dict[str, dict[str, bool]]
    players: tuple[Player, ...]


Edit = Callable[[Settings], Settings]


class SettingsStore:
    """The stored settings. With a writer they are read from their file and every change is kept."""

    def __init__(self, writer: Writer | None) -> None:
        self.now = Settings()
        self.notices: list[str] = []
        self._writer = writer
        self._path = settings_folder() / "settings.json"
        self._unwritten: list[Edit] = []
        if writer:
            self._load()

    def override(self, **values: Unpack[SettingValues]) -> None:
        """Change settings for this run only."""
        self.now = replace(self.now, **values)

    def change(self, **values: Unpack[SettingValues]) -> None:
        self._edit(lambda settings: replace(settings, **values))

    def count_wins(self, names: Iterable[str]) -> None:
        winners = set(names)
        self._edit(
            lambda it: replace(it, tally=it.tally | {name: it.tally.get(name, 0) + 1 for name in winners})
        )

    def _edit(self, edit: Edit) -> None:
        self.now = edit(self.now)
        if self._writer:
            self._unwritten.append(edit)
            self._writer.submit(self, self._write)

    def _load(self) -> None:
        with suppress(OSError):
            self.now, _unknown, notice = _decode(_read(self._path))
            if notice:
                self.notices.append(notice)
            if notice == MENDED:
                self._edit(lambda settings: settings)

    def _write(self) -> None:
        """Edit what the file holds now, so that the changes of another running copy are kept."""
        edits, content = list(self._unwritten), _read(self._path)
        settings, unknown, notice = _decode(content)
        if notice != NEWER:
            if content is not None and notice == MENDED:
                keep_aside(self._path, content)
            for edit in edits:
                settings = edit(settings)
            write_whole(self._path, _encode(settings, unknown))
        del self._unwritten[: len(edits)]


def _read(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(SIZE_LIMIT)
    except (FileNotFoundError, NotADirectoryError):
        return None


def _encode(settings: Settings, unknown: dict[str, object]) -> bytes:
    """JSON with one setting a line, so that damage to one line costs only that setting."""
    values = {"format": FORMAT, **msgspec.to_builtins(settings), **unknown}
    lines = (f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in values.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="replace")


def _decode(content: bytes | None) -> tuple[Settings, dict[str, object], str | None]:
    """The settings that can be read, any that a later version has added, and what to say about the rest."""
    if content is None:
        return Settings(), {}, None
    values = _json_object(content)
    damaged = values is None
    if values is None:
        lines = (_json_object(b"{" + line.strip().rstrip(b",") + b"}") for line in content.splitlines())
        values = {key: value for line in lines if line for key, value in line.items()}
    version = values.pop("format", None)
    if isinstance(version, int) and version > FORMAT:
        return Settings(), {}, NEWER
    unknown = {key: values.pop(key) for key in list(values) if key not in Settings.__struct_fields__}
    parts = {key: _valid_entries(key, value) for key, value in values.items()}
    good = {key: value for key, value in parts.items() if _is_valid(key, value)}
    damaged = damaged or version != FORMAT or good != values
    return msgspec.convert(good, Settings), unknown, MENDED if damaged else None


def _valid_entries(key: str, value: object) -> object:
    """One bad line of the tally should not cost the others."""
    if not isinstance(value, dict):
        return value
    return {name: entry for name, entry in value.items() if _is_valid(key, {name: entry})}


def _json_object(content: bytes) -> dict[str, object] | None:
    try:
        value = json.loads(content)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _is_valid(key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, Settings)
    except (msgspec.ValidationError, ValueError):
        return False
    return True
