"""The settings and the last players. docs/formats.md describes the file."""

import json
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, TypedDict, Unpack

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.catalogue import GAMES
from game.files.folders import settings_folder
from game.game_session import Player
from game.i18n import N_, Language
from game.store.disk import Writer, keep_aside, locked, read_if_there, write_whole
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
    voice: bool = True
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
    boards: dict[str, str] = {}
    """The file of the board that each game was last played on."""
    players: tuple[Player, ...] = ()
    counted: tuple[str, ...] = ()
    """The identities of the latest games whose wins are in the tally."""
    tally: dict[str, Annotated[int, Meta(ge=0)]] = {}
    """Wins by name from before there were results. The album adds them in, and nothing changes them."""


class SettingValues(TypedDict, total=False):
    """Some of the `Settings`, so that mypy checks the name and value of each change."""

    language: Language
    speed: Speed
    volume: int
    muted: bool
    voice: bool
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


class SettingsStore:
    """The stored settings. With a writer they are read from their file and every change is kept."""

    def __init__(self, writer: Writer | None) -> None:
        self.now = Settings()
        self.notices: list[str] = []
        self._writer = writer
        self._path = settings_folder() / "settings.json"
        self._unwritten: list[Edit] = []
        self._stored = Settings()
        """What the file held when it was last read or written."""
        if writer:
            self._load()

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

    def _load(self) -> None:
        with suppress(OSError):
            self._stored, _unknown, notice = _decode(read_if_there(self._path, SIZE_LIMIT), self._stored)
            self.now = self._stored
            if notice:
                self.notices.append(notice)
            if notice == MENDED:
                self._edit(lambda settings: settings)

    def _write(self) -> None:
        """Edit what the file holds now, so that the changes of another running copy are kept."""
        edits = list(self._unwritten)
        with locked(self._path):
            content = read_if_there(self._path, SIZE_LIMIT)
            settings, unknown, notice = _decode(content, self._stored)
            if notice != NEWER:
                if content is not None and notice == MENDED:
                    keep_aside(self._path, content)
                for edit in edits:
                    settings = edit(settings)
                write_whole(self._path, _encode(settings, unknown), _check)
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


def _encode(settings: Settings, unknown: dict[str, object]) -> bytes:
    """JSON with one setting a line, so that damage to one line costs only that setting."""
    values = {"format": FORMAT, **msgspec.to_builtins(settings), **unknown}
    lines = (f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in values.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="replace")


def _decode(content: bytes | None, known: Settings) -> tuple[Settings, dict[str, object], str | None]:
    """The settings that can be read, any that a later version has added, and what to say about the rest.

    What a damaged file has lost is taken from `known`.
    """
    if content is None:
        return Settings(), {}, None
    values = _json_object(content)
    damaged = values is None
    if values is None:
        values = _salvage(content)
    version = values.pop("format", None)
    if isinstance(version, int) and version > FORMAT:
        return Settings(), {}, NEWER
    unknown = {key: values.pop(key) for key in list(values) if key not in Settings.__struct_fields__}
    if isinstance(tally := values.get("tally"), list):  # Its opening brace is garbled.
        values["tally"], damaged = next((it for it in tally if isinstance(it, dict)), {}), True
    if strays := _stray_wins(unknown, has_tally="tally" in values, damaged=damaged):
        values, damaged = _joined([("tally", strays), *values.items()]), True
    parts = {key: _valid_entries(key, value) for key, value in values.items()}
    good = {key: value for key, value in parts.items() if _is_valid(key, value)}
    if not (damaged or version != FORMAT or good != values):
        return msgspec.convert(good, Settings, strict=False), unknown, None
    good = _joined([*msgspec.to_builtins(known).items(), *good.items()])
    return msgspec.convert(good, Settings, strict=False), unknown, MENDED


def _salvage(content: bytes) -> dict[str, object]:
    from game.store.salvage import as_text, legible_values

    text = as_text(content)
    return _json_object(text) or legible_values(text, ("format", *Settings.__struct_fields__))


def _stray_wins(unknown: dict[str, object], *, has_tally: bool, damaged: bool) -> dict[str, object]:
    """Take the wins out of the unknown keys. They land there if the tally's key or a bracket is garbled."""
    for key, value in unknown.items():
        if not has_tally and isinstance(value, dict) and value and _is_valid("tally", value):
            del unknown[key]
            return dict(value)
    numbers = [key for key, value in unknown.items() if damaged and type(value) is int]
    # A key in lower case may be a setting of a later version.
    return {name: unknown.pop(name) for name in numbers if not (has_tally and name.islower())}


def _valid_entries(key: str, value: object) -> object:
    """One bad entry of the tally or the players should not cost the others."""
    if isinstance(value, dict):
        return {name: entry for name, entry in value.items() if _is_valid(key, {name: entry})}
    if isinstance(value, list) and not _is_valid(key, value):
        return [entry for entry in value if _is_valid(key, [entry])]
    return value


def _json_object(content: bytes | str) -> dict[str, object] | None:
    """Bytes may be UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        value = json.loads(content, object_pairs_hook=_joined)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _joined(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Where a key stands twice, the later value counts, but two objects such as tallies are joined.

    Accents are joined to their letters, as they are in a typed name.
    """
    values: dict[str, object] = {}
    for written, value in pairs:
        key = unicodedata.normalize("NFC", written)
        value = unicodedata.normalize("NFC", value) if isinstance(value, str) else value
        before = values.get(key)
        values[key] = before | value if isinstance(before, dict) and isinstance(value, dict) else value
    return values


def _is_valid(key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, Settings, strict=False)
    except (msgspec.ValidationError, ValueError):
        return False
    return True
