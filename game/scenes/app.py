"""The running program: a stack of pages, what they share, and the loop."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import pygame

from game import i18n
from game.game_session import GameSession
from game.i18n import N_
from game.store.disk import Writer
from game.store.kiosk import Kiosk
from game.store.saved_games import SavedGames
from game.store.settings import Settings, SettingsStore
from game.ui import cache
from game.ui.debounce import TapDebouncer
from game.ui.display import Display
from game.ui.input import Input
from game.ui.intents import Command, Dropped, Intent
from game.ui.layout import Screen
from game.ui.memory import release_memory
from game.ui.sound import Speaker

if TYPE_CHECKING:
    from game.scenes.page import Page

FRAME_SECONDS = 1 / 60
IDLE_SECONDS = 1 / 30
_LOOKS_IN_A_DOZE = 12
_LONGEST_STEP = 0.1
"""After a stall an animation goes on where it was, rather than skipping ahead."""
_SPEAKER_RESTS_AFTER = 5
_FAILURES_IN_A_ROW = 3

APOLOGY = N_("Sorry, something went wrong. Your game is safe.")


class KeepsFailing(Exception):
    """Not even the menu can be shown."""


@dataclass(frozen=True)
class Launch:
    """What the command line asks for."""

    size: tuple[int, int] | None = None
    overrides: dict[str, object] = field(default_factory=dict)
    """Settings for this run only."""
    kiosk: Kiosk | None = None


class Attendant(Protocol):
    """Looks after the program where nobody else does."""

    def notice(self, intent: Intent) -> None: ...

    def tick(self) -> None: ...


class App:
    def __init__(
        self, launch: Launch, home: Callable[["App"], "Page"], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.clock = clock
        self.running = True
        self.on_result: Callable[[GameSession], None] = lambda session: None
        self.on_drop: Callable[[Path], None] = lambda path: None
        self.failures = 0
        self.kiosk = launch.kiosk
        self.attendant: Attendant | None = None
        self.writer = Writer()
        self.saved_games = None if self.kiosk else SavedGames(self.writer)
        self.speaker = Speaker()
        self.stack: list[Page] = []
        self._debouncer = TapDebouncer(clock)
        self._launch = launch
        self._home = home
        self.load_settings()
        self.display = Display(launch.size, fullscreen=self._wants_fullscreen, kiosk=bool(self.kiosk))
        self._input = Input(self.display)
        self.screen = Screen(self.display.surface.size)
        self._last_frame = self._last_drawn = clock()
        self._failures_in_a_row = 0
        self._was_saving = True
        self._has_drawn = self._has_garbage = False
        self.apply_settings()

    # Settings

    @property
    def settings(self) -> Settings:
        return self.preferences.now

    @property
    def round_table(self) -> bool:
        return self.settings.tablet if self.settings.round_table is None else self.settings.round_table

    @property
    def languages(self) -> tuple[str, ...]:
        return self.kiosk.languages if self.kiosk else tuple(i18n.LANGUAGES)

    def load_settings(self) -> None:
        """From their file; in the kiosk, afresh for the next visitor."""
        self.preferences = SettingsStore(None if self.kiosk else self.writer)
        self.notices = self.preferences.notices
        if self.kiosk:
            self.preferences.override(tablet=True, round_table=self.kiosk.round_table)
        self.preferences.override(**self._launch.overrides)
        self._apply_language()

    def change(self, **values: object) -> None:
        self.preferences.change(**values)
        self.apply_settings()

    def apply_settings(self) -> None:
        self._apply_language()
        loudest = self.kiosk.volume_cap / 100 if self.kiosk else 1
        self.speaker.volume = 0 if self.settings.muted else loudest * self.settings.volume / 100
        self.display.set_fullscreen(self._wants_fullscreen)
        self._fit_screen()
        for page in self.stack:
            page.refresh()

    @property
    def _wants_fullscreen(self) -> bool:
        return self.settings.fullscreen or self.settings.tablet

    def _apply_language(self) -> None:
        wish = self.settings.language or i18n.system_language()
        self.language = wish if wish in self.languages else self.languages[0]
        i18n.set_language(self.language)

    def _fit_screen(self) -> None:
        screen = Screen(self.display.surface.size, self.settings.large_text)
        cache.fit_budget_to(screen.size)
        if screen != self.screen:
            self.screen = screen
            for page in self.stack:
                page.presses.clear()
                page.resize(screen)

    # Pages

    @property
    def page(self) -> "Page":
        return self.stack[-1]

    def go(self, page: "Page") -> None:
        """Leave every page for this one."""
        self._has_garbage = bool(self.stack)
        self._show([page])

    def go_home(self) -> None:
        self.go(self._home(self))

    def open(self, page: "Page") -> None:
        """Put a page on top; the one beneath stands still until it is closed."""
        self._show([*self.stack, page])

    def close(self) -> None:
        if len(self.stack) > 1:
            self._show(self.stack[:-1])
        else:
            self.go_home()

    def _show(self, stack: list["Page"]) -> None:
        if self.stack:
            stack[-1].shows_focus = self.page.shows_focus
            self.page.presses.clear()
        self.stack = stack
        self._debouncer.page_changed()
        self.page.refresh()

    def quit(self) -> None:
        self.running = False

    # The loop

    def run(self, until: Callable[[], bool]) -> None:
        while self.running and not until():
            began = time.perf_counter()
            self.frame()
            if not self.stack or self.page.skips_frame_wait:
                continue
            if self.page.needs_frames:
                time.sleep(max(0, FRAME_SECONDS - (time.perf_counter() - began)))
            else:
                _doze()

    def shut_down(self) -> None:
        self.writer.close()
        self.display.close()

    def frame(self) -> None:
        """Take the input, let time pass, and draw if anything changed. No error gets out to the player."""
        try:
            self._frame()
            self._failures_in_a_row = 0
        except Exception as error:
            self.log_failure()
            self._failures_in_a_row += 1
            if self._failures_in_a_row >= _FAILURES_IN_A_ROW:
                raise KeepsFailing from error
            self.stack = []
            self.notices[:] = [APOLOGY]

    def log_failure(self) -> None:
        from game.store.error_log import log_exception  # Logging is slow to import, and seldom needed.

        self.failures += 1
        log_exception()

    def _frame(self) -> None:
        if not self.stack:
            self.go_home()
        events = pygame.event.get()
        self._fit_screen()
        for event in events:
            self._take(event)
        now = self.clock()
        seconds, self._last_frame = min(now - self._last_frame, _LONGEST_STEP), now
        if self.attendant:
            self.attendant.tick()
        self.page.tick(seconds)
        if self._was_saving == self.writer.failing:
            self._was_saving = not self.writer.failing
            self.page.refresh()
        if self.page.dirty:
            self._draw()
        elif self.clock() - self._last_drawn > _SPEAKER_RESTS_AFTER:
            self.speaker.rest()

    def _draw(self) -> None:
        self._fit_screen()
        self.page.draw(self.display.surface)
        self.display.window.flip()
        self._last_drawn = self.clock()
        if self._has_garbage:
            self._has_garbage = False
            release_memory()
        if not self._has_drawn:
            self._has_drawn = True
            self._input.listen_for_pads()

    def _take(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            if not self.kiosk:
                self.quit()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.page.dirty = True
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.page.presses.clear()  # Their release would never be reported.
        elif intent := self._input.intent(event, typing=self.page.takes_text):
            self._obey(intent)

    def _obey(self, intent: Intent) -> None:
        if self.attendant:
            self.attendant.notice(intent)
        if self.kiosk and (intent == Command("fullscreen") or isinstance(intent, Dropped)):
            return
        if isinstance(intent, Dropped):
            self.on_drop(intent.path)
        elif intent == Command("mute"):
            self.change(muted=not self.settings.muted)
        elif intent == Command("fullscreen"):
            self.change(fullscreen=not self.settings.fullscreen)
        elif not self._debouncer.is_repeat(intent, self.screen):
            self.page.handle(intent)


def _doze() -> None:
    """Sleep until there is input, but briefly enough for pages that watch the time or a file."""
    for _ in range(_LOOKS_IN_A_DOZE):
        time.sleep(IDLE_SECONDS)
        if pygame.event.peek():
            return
