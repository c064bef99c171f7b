"""What the program allows. It is decided once at start-up, and no page asks whether it runs in a kiosk."""

from dataclasses import dataclass, field

from game.games.catalogue import GAMES
from game.i18n import LANGUAGES, Language
from game.storage.kiosk import Kiosk
from game.storage.settings import SettingValues


@dataclass(frozen=True, kw_only=True)
class Permissions:
    """The defaults are those of a family's own computer."""

    games: tuple[str, ...] = tuple(GAMES)
    languages: tuple[Language, ...] = tuple(LANGUAGES)
    loudest: float = 1.0
    """The volume, from 0 to 1, that the slider's far end stands for."""
    may_quit: bool = True
    only_monitor: int | None = None
    """The monitor, counted from 0, that the window must cover at all times."""
    may_open_files: bool = True
    keeps_data: bool = True
    """Whether games and settings are stored."""
    initial_settings: SettingValues = field(default_factory=lambda: SettingValues())

    @property
    def may_change_screen(self) -> bool:
        """Whether players can leave full screen, or switch to the desktop."""
        return self.only_monitor is None


def kiosk_permissions(kiosk: Kiosk) -> Permissions:
    return Permissions(
        games=kiosk.games,
        languages=kiosk.languages,
        loudest=kiosk.volume_cap / 100,
        may_quit=False,
        only_monitor=kiosk.monitor - 1,
        may_open_files=False,
        keeps_data=False,
        initial_settings=SettingValues(tablet=True, round_table=kiosk.round_table),
    )
