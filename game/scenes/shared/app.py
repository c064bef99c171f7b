"""What all pages share: the window, the speaker, the settings, the saved games and the page stack."""

from collections.abc import Callable
from pathlib import Path

from game.games.catalogue import GAMES
from game.play.session import GameSession
from game.scenes.shared import routes
from game.scenes.shared.navigator import Navigator
from game.scenes.shared.permissions import Permissions
from game.scenes.shared.preferences import Preferences
from game.speech.service import SpeechService
from game.speech.voice import Voice
from game.storage.disk import Writer
from game.storage.home import Home
from game.storage.kiosk import Kiosk
from game.storage.notices import Notices
from game.storage.people import PeopleStore
from game.storage.settings import Settings, SettingValues
from game.ui.drawing import cache
from game.ui.drawing.layout import Screen
from game.ui.platform.display import Display
from game.ui.platform.sound import SoundOutput, Speaker
from game.ui.widgets.scene import Scene

_SECONDS_FOR_THE_DISK = 3.0


class App:
    def __init__(
        self,
        permissions: Permissions,
        overrides: SettingValues,
        size: tuple[int, int] | None,
        scene_for: Callable[["App", routes.Route], Scene],
        clock: Callable[[], float],
        speech: SpeechService,
        sound: SoundOutput,
    ) -> None:
        self.permissions = permissions
        self.clock = clock
        self.running = True
        self.next_kiosk: Kiosk | None = None
        """What the program goes on as when this window has closed."""
        self.on_result: Callable[[GameSession], None] = lambda session: None
        self.on_drop: Callable[[Path], None] = lambda path: None
        self.on_shut_down: Callable[[], None] = lambda: None
        self.failures = 0
        self._quit_question: Scene | None = None
        self.writer = Writer()
        self.notices = Notices()
        self.home = Home(self.writer, self.notices, keeps_data=permissions.keeps_data)
        titles = {game.title: game.spoken_title for game in GAMES.values() if game.spoken_title}
        self.voice = Voice(speech, clock, titles)
        self.speaker = Speaker(sound, lambda: self.voice.is_speaking)
        self.voice.on_speak = self.speaker.duck
        self.pages = Navigator(lambda route: scene_for(self, route))
        self.preferences = Preferences(permissions, overrides, self.writer, self.notices)
        self.display = Display(
            size,
            self.settings.window,
            fullscreen=self.preferences.fullscreen,
            locked_to=permissions.only_monitor,
        )
        self.screen = Screen(self.display.surface.size)
        self.preferences.on_reset = self._forget_the_visit
        self.preferences.on_change = self._follow_settings
        self._follow_settings()

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def people(self) -> PeopleStore:
        return self.home.people

    def fit_screen(self) -> None:
        """Lay the pages out again if the window or the text size has changed."""
        screen = Screen(self.display.surface.size, self.settings.large_text)
        cache.fit_budget_to(screen.size)
        if screen != self.screen:
            self.screen = screen
            for page in self.pages.stack:
                page.presses.clear()
                page.resize(screen)

    def ask_to_quit(self) -> None:
        """Quit, unless that would lose something. Then the player is asked first."""
        if self._quit_question in self.pages.stack:
            return
        if self.writer.flush(_SECONDS_FOR_THE_DISK):
            self.quit()
        else:
            self.pages.open(routes.QuitUnsaved())
            self._quit_question = self.pages.top

    def quit(self) -> None:
        self.running = False

    def go_on_as(self, kiosk: Kiosk) -> None:
        """What is allowed never changes in a running `App`, so a new one takes its place."""
        self.next_kiosk, self.running = kiosk, False

    def shut_down(self) -> None:
        try:
            self.on_shut_down()
            self.speaker.close()
            self.voice.service.close()
        finally:  # Whatever fails, the last moves must reach the disk.
            self.home.close()
            self.display.close()

    def log_failure(self) -> None:
        from game.storage.error_log import log_exception  # Logging is slow to import, and seldom needed.

        self.failures += 1
        log_exception()

    def _forget_the_visit(self) -> None:
        self.home = Home(self.writer, self.notices, keeps_data=False)

    def _follow_settings(self) -> None:
        self.speaker.volume = self.preferences.volume
        self.voice.configure(
            self.preferences.language,
            self.preferences.volume,
            reads_aloud=self.settings.voice,
            announces=self.settings.announce,
            name=self.settings.voices.get(self.preferences.language, ""),
            is_slow=self.settings.slow_voice,
        )
        self.display.set_fullscreen(self.preferences.fullscreen)
        self.fit_screen()
        for page in self.pages.stack:
            page.refresh()
