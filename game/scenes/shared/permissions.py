"""What the program allows. It is decided once at start-up, and no page asks whether it runs in a kiosk."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct, field

from game.games.catalogue import GAMES
from game.i18n import LANGUAGES, Language
from game.storage.settings import SettingValues


class Permissions(Struct, frozen=True, kw_only=True):
    """The defaults are those of a family's own computer."""

    games: tuple[str, ...] = tuple(GAMES)
    boards: Mapping[str, Sequence[Path]] = field(default_factory=dict)
    """By game, the only ones on offer, with the default first. A game that is missing has all."""
    languages: tuple[Language, ...] = tuple(LANGUAGES)
    loudest: float = 1.0
    """The volume, from 0 to 1, that the slider's far end stands for. At 0, no page offers sound."""
    may_quit: bool = True
    only_monitor: int | None = None
    """The monitor, counted from 0, that the window must cover at all times."""
    may_open_files: bool = True
    keeps_data: bool = True
    """Whether games and settings are stored."""
    has_visitors: bool = False
    """Whether strangers follow each other, who get a quick start and a way to forget the last one."""
    offers_cup: bool = True
    offers_typed_names: bool = True
    offers_real_dice: bool = True
    initial_settings: SettingValues = field(default_factory=lambda: SettingValues())

    @property
    def may_change_screen(self) -> bool:
        """Whether players can leave full screen, or switch to the desktop."""
        return self.only_monitor is None
