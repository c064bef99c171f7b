"""The settings and the last players. docs/formats.md describes the file."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, TypedDict, Unpack

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.games.catalogue import GAMES
from game.i18n import N_, Language
from game.play.pace import Speed
from game.play.players import Player
from game.storage.disk import Writer, keep_aside, locked, read_if_there, write_whole
from game.storage.json_text import NotUtf8, Values, whole_lines, whole_object
from game.storage.notices import NOT_UTF8, Notices
from game.system.folders import settings_folder
from game.ui.platform.window_place import WindowPlace

FORMAT = 1
SIZE_LIMIT = 2**20

MENDED = N_("The settings were damaged. What could be read was kept.")
NEWER = N_("The settings are from a newer Kitchen Table. They were left as they are.")


class Settings(Struct, frozen=True):
    language: Literal["", Language] = ""
    """Empty for the system's."""
    speed: Speed = "normal"
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    voice: bool = True
    voices: dict[str, str] = {}
    """The name of the voice that was chosen for a language."""
    slow_voice: bool = False
    announce: bool | None = None
    """Whether everything is announced for blind players. Until somebody chooses, a screen reader decides."""
    reduced_motion: bool = False
    auto_move: bool = True
    large_text: bool = False
    fullscreen: bool = False
    window: WindowPlace = WindowPlace()
    tablet: bool = False
    round_table: bool | None = None
    """Whether cards face each edge. None follows `tablet`; a kiosk and older settings say otherwise."""
    explain: bool = True
    explained: tuple[str, ...] = ()
    take_back: bool = True
    real_dice: bool = False
    house_rules: dict[str, dict[str, bool]] = {}
    boards: dict[str, str] = {}
    """The file of the board that each game was last played on."""
    players: tuple[Player, ...] = ()


class SettingValues(TypedDict, total=False):
    """Some of the `Settings`, so that mypy checks the name and value of each change."""

    language: Language
    speed: Speed
    volume: int
    muted: bool
    voice: bool
    voices: dict[str, str]
    slow_voice: bool
    announce: bool | None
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
    boards: dict[str, str]
    players: tuple[Player, ...]


Edit = Callable[[Settings], Settings]


def settings_path() -> Path:
    return settings_folder() / "settings.json"


class SettingsStore:
    """The stored settings. With a writer they are read from their file and every change is kept."""

    def __init__(self, writer: Writer | None, notices: Notices) -> None:
        self.now = Settings()
        self._writer = writer
        self._path = settings_path()
        self._unwritten: list[Edit] = []
        self._stored = Settings()
        """What the file held when it was last read or written."""
        if writer:
            self._load(notices)

    def override(self, **values: Unpack[SettingValues]) -> None:
        """Change settings for this run only."""
        self.now = replace(self.now, **values)

    def change(self, **values: Unpack[SettingValues]) -> None:
        """Of house rules, boards and explained rule cards, only what differs from `now` is stored."""
        before = self.now
        self._edit(lambda settings: _with_changes(settings, before, values))

    def _edit(self, edit: Edit) -> None:
        self.now = edit(self.now)
        if self._writer:
            self._unwritten.append(edit)
            self._writer.submit(self, self._write)

    def _load(self, notices: Notices) -> None:
        with suppress(OSError):
            self._stored, _unknown, notice = _decode(read_if_there(self._path, SIZE_LIMIT), self._stored)
            self.now = self._stored
            if notice:
                notices.tell(notice, self._path.name)
            if notice == MENDED:
                self._edit(lambda settings: settings)

    def _write(self) -> None:
        """Edit what the file holds now, so that the changes of another running copy are kept."""
        edits = list(self._unwritten)
        with locked(self._path):
            content = read_if_there(self._path, SIZE_LIMIT)
            settings, unknown, notice = _decode(content, self._stored)
            if notice in (None, MENDED):
                if content is not None and notice == MENDED:
                    keep_aside(self._path, content)
                for edit in edits:
                    settings = edit(settings)
                write_whole(
                    self._path,
                    _encode({"format": FORMAT, **msgspec.to_builtins(settings), **unknown}),
                    _check,
                )
                self._stored = settings
        del self._unwritten[: len(edits)]


def _with_changes(settings: Settings, before: Settings, values: SettingValues) -> Settings:
    """`values` were chosen by somebody who saw `before`. What they left alone stays as in `settings`."""
    values = values.copy()
    if explained := values.get("explained"):
        added = set(explained) - set(before.explained)
        values["explained"] = tuple(sorted({*settings.explained, *added}))
    if "boards" in values:
        others = {name: file for name, file in values["boards"].items() if file != before.boards.get(name)}
        values["boards"] = settings.boards | others
    if "house_rules" in values:
        house_rules = dict(settings.house_rules)
        for name, chosen in values["house_rules"].items():
            seen = (GAMES[name].house_rule_values({}) if name in GAMES else {}) | before.house_rules.get(
                name, {}
            )
            changed = {rule: is_on for rule, is_on in chosen.items() if is_on != seen.get(rule)}
            house_rules[name] = chosen | house_rules.get(name, {}) | changed
        values["house_rules"] = house_rules
    return replace(settings, **values)


def _check(written: Path) -> None:
    if _decode(read_if_there(written, SIZE_LIMIT), Settings())[2]:
        raise ValueError("the settings that were written cannot be read back")


def stored_language() -> Language | None:
    """For a command that has no other use for the settings. It never changes their file."""
    with suppress(OSError, NotUtf8):
        return _decode(read_if_there(settings_path(), SIZE_LIMIT), Settings())[0].language or None
    return None


def settings_in(content: bytes) -> Settings:
    """Those that can be read, and the defaults for the rest."""
    return _decode(content, Settings())[0]


def remove_keys(*keys: str) -> None:
    """Take keys out of the file. Call it from the writer's thread."""
    with locked(path := settings_path()), suppress(NotUtf8):
        if values := whole_object(read_if_there(path, SIZE_LIMIT) or b""):
            write_whole(path, _encode({key: value for key, value in values.items() if key not in keys}))


def whole_settings(damaged: bytes) -> Values:
    """Those whose lines are whole."""
    return {key: value for line in whole_lines(damaged, around=b"{%s}") for key, value in line.items()}


def is_newer(values: Values) -> bool:
    return isinstance(version := values.get("format"), int) and version > FORMAT


def _encode(values: Values) -> bytes:
    """JSON with one setting a line, so that damage to one line costs only that setting."""
    lines = (f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in values.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="replace")


def _decode(content: bytes | None, known: Settings) -> tuple[Settings, Values, str | None]:
    """The settings that can be read, any that a later version has added, and what to say about the rest.

    What a damaged or missing file has lost is taken from `known`.
    """
    if content is None:
        return known, {}, None
    try:
        whole = whole_object(content)
    except NotUtf8:
        return known, {}, NOT_UTF8
    values = whole_settings(content) if whole is None else whole
    if is_newer(values):
        return known, {}, NEWER
    version = values.pop("format", None)
    unknown = {key: values.pop(key) for key in list(values) if key not in Settings.__struct_fields__}
    parts = {key: _valid_entries(key, value) for key, value in values.items()}
    good = {key: value for key, value in parts.items() if _is_valid(key, value)}
    if whole is not None and version == FORMAT and good == values:
        return msgspec.convert(good, Settings, strict=False), unknown, None
    return msgspec.convert(msgspec.to_builtins(known) | good, Settings, strict=False), unknown, MENDED


def _valid_entries(key: str, value: object) -> object:
    """One bad player or board should not cost the others."""
    if isinstance(value, dict):
        return {name: entry for name, entry in value.items() if _is_valid(key, {name: entry})}
    if isinstance(value, list) and not _is_valid(key, value):
        return [entry for entry in value if _is_valid(key, [entry])]
    return value


def _is_valid(key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, Settings, strict=False)
    except (msgspec.ValidationError, ValueError):
        return False
    return True
