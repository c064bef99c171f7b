"""The settings in force. The command line overrides the stored ones, and the permissions limit both."""

from collections.abc import Callable
from typing import Literal, Unpack

from game import i18n
from game.scenes.shared.permissions import Permissions
from game.storage.disk import Writer
from game.storage.notices import Notices
from game.storage.settings import Settings, SettingsStore, SettingValues

ScreenUse = Literal["window", "fullscreen", "round_table"]


class Preferences:
    def __init__(
        self, permissions: Permissions, overrides: SettingValues, writer: Writer, notices: Notices
    ) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._permissions = permissions
        self._overrides = overrides
        self._writer, self._notices = writer, notices
        self._tablet_in_window = False
        self.on_reset: Callable[[], None] = lambda: None
        self.reset()

    @property
    def settings(self) -> Settings:
        return self.store.now

    @property
    def round_table(self) -> bool:
        return self.settings.tablet if self.settings.round_table is None else self.settings.round_table

    @property
    def fullscreen(self) -> bool:
        return self.settings.fullscreen or (self.settings.tablet and not self._tablet_in_window)

    @property
    def screen_use(self) -> ScreenUse:
        return "round_table" if self.round_table else "fullscreen" if self.fullscreen else "window"

    def use_screen(self, use: ScreenUse) -> None:
        self.change(fullscreen=use == "fullscreen", tablet=use == "round_table", round_table=None)

    def set_fullscreen(self, wanted: bool) -> None:
        """Round the table the program starts in full screen anyway, so a window is for this run only."""
        if self.settings.tablet:
            self._tablet_in_window = not wanted
        if wanted == self.fullscreen:
            self._apply()
        else:
            self.change(fullscreen=wanted)

    @property
    def volume(self) -> float:
        """From 0 to 1."""
        return 0 if self.settings.muted else self._permissions.loudest * self.settings.volume / 100

    def switch_sound(self) -> None:
        """Mute it, or end the silence, whichever setting has caused that."""
        if self.settings.volume:
            self.change(muted=not self.settings.muted)
        else:
            self.change(muted=False, volume=Settings().volume)

    def change(self, **values: Unpack[SettingValues]) -> None:
        """Store new values and put them into effect."""
        self.store.change(**values)
        self._tablet_in_window &= "tablet" not in values
        self._apply()

    def reset(self) -> None:
        """Go back to the settings of start-up, as a kiosk does for its next visitor."""
        self.store = SettingsStore(self._writer if self._permissions.keeps_data else None, self._notices)
        self.store.override(**self._permissions.initial_settings)
        self.store.override(**self._overrides)
        self.on_reset()
        self._apply()

    def _apply(self) -> None:
        wish, languages = self.settings.language or i18n.system_language(), self._permissions.languages
        self.language: i18n.Language = wish if wish in languages else languages[0]
        i18n.set_language(self.language)
        self.on_change()
