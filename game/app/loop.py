"""The main loop: input, time and drawing for the top page, and recovery when a page fails."""

import math
import time
from collections.abc import Callable
from typing import Protocol

import pygame

from game.i18n import N_
from game.scenes.shared.app import App
from game.ui.drawing.collage import Collage
from game.ui.input.debounce import TapDebouncer
from game.ui.input.devices import Input
from game.ui.input.intents import Command, Dropped, Intent
from game.ui.input.resting_hands import Contacts
from game.ui.platform.memory import release_memory
from game.ui.platform.repainter import Repainter
from game.ui.platform.video import NoDisplay

FRAME_SECONDS = 1 / 60
IDLE_SECONDS = 1 / 30
_POLLS_BETWEEN_IDLE_FRAMES = 12
_LONGEST_STEP = 0.1
"""After a stall an animation goes on where it was, rather than skipping ahead."""
THINKING_SECONDS = 300
"""A game that has stood still for longer has been left, and the screen may sleep."""
PAD_SECONDS = 60
"""Linux and macOS do not count a gamepad as activity, so each use of one keeps the screen awake this long."""
_FAILURES_IN_A_ROW = 3

APOLOGY = N_("Sorry, something went wrong. Your game is safe.")


class KeepsFailing(Exception):
    """Not even the menu can be shown."""


class Watcher(Protocol):
    """Sees every intent and every frame, whichever page is on top."""

    def notice(self, intent: Intent) -> None: ...

    def tick(self) -> None: ...


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self.watchers: list[Watcher] = []
        self._input = Input(app.display)
        self._debouncer = TapDebouncer(app.clock)
        self._contacts = Contacts()
        self._repainter = Repainter()
        self._last_frame = app.clock()
        self._last_played = self._last_pad_use = -math.inf
        self._failures_in_a_row = 0
        self._was_saving = True
        self._has_drawn = self._has_garbage = False
        app.pages.on_change = self._note_page_change
        app.pages.on_leave = self._note_garbage

    def run(self, until: Callable[[], bool]) -> None:
        pages = self.app.pages
        while self.app.running and not until():
            began = time.perf_counter()
            self.frame()
            is_shown = not self.app.display.is_hidden
            if not pages.stack or (is_shown and pages.top.skips_frame_wait):
                continue
            if is_shown and pages.top.needs_frames:
                time.sleep(max(0, FRAME_SECONDS - (time.perf_counter() - began)))
            else:
                _sleep_until_input()

    def frame(self) -> None:
        """Take the input, let time pass, and draw if anything changed.

        After an error the menu comes up. Raises KeepsFailing if that fails too, and NoDisplay.
        """
        try:
            self._frame()
            self._failures_in_a_row = 0
        except NoDisplay:
            raise
        except Exception as error:
            self.app.log_failure()
            self._failures_in_a_row += 1
            if self._failures_in_a_row >= _FAILURES_IN_A_ROW:
                raise KeepsFailing from error
            self.app.pages.stack = []
            self.app.notices.waiting[:] = [(APOLOGY, "")]

    def _frame(self) -> None:
        app, pages = self.app, self.app.pages
        if not pages.stack:
            pages.go_home()
        events = pygame.event.get()
        for event in events:
            app.display.notice(event)
            self._repainter.forget()  # Several kinds make SDL replace the window's pixels.
        app.fit_screen()
        for event in events:
            self._take(event)
        now = app.clock()
        seconds, self._last_frame = min(now - self._last_frame, _LONGEST_STEP), now
        for watcher in self.watchers:
            watcher.tick()
        if app.display.is_hidden:
            app.speaker.hush()
            app.voice.hush()
        else:
            self._advance(seconds)
        app.display.stay_awake(self._is_in_use(now))

    def _advance(self, seconds: float) -> None:
        app, pages = self.app, self.app.pages
        if pages.top.needs_frames:
            self._last_played = app.clock()
        pages.top.tick(seconds)
        if self._was_saving == app.writer.failing:
            self._was_saving = not app.writer.failing
            pages.top.refresh()
        self._input.expect_text(pages.top.takes_text)
        if pages.top.dirty:
            self._draw()
        if pages.top.presses:
            app.speaker.wake()  # A sound will follow when the press ends.

    def _is_in_use(self, now: float) -> bool:
        app = self.app
        if not app.permissions.may_change_screen:
            return not app.pages.top.lets_screen_sleep
        is_played = app.pages.top.is_in_play and now - self._last_played < THINKING_SECONDS
        return not app.display.is_hidden and (is_played or now - self._last_pad_use < PAD_SECONDS)

    def _draw(self) -> None:
        app = self.app
        app.fit_screen()
        page, window = app.pages.top, app.display.surface
        if page.only_blits:
            page.draw(frame := Collage(window.size))
            self._repainter.show(frame, window)
        else:
            page.draw(window)
            self._repainter.forget()
        app.display.window.flip()
        if self._has_garbage:
            self._has_garbage = False
            release_memory()
        if not self._has_drawn:
            self._has_drawn = True
            self._input.listen_for_pads()
            app.speaker.start()
            app.voice.service.start()
            from game.ui.text import font_files  # It imports `subprocess`, which is slow.

            font_files.start_listing()

    def _note_page_change(self) -> None:
        self._debouncer.page_changed()
        self.app.voice.hush()  # Its words were about the page that has gone.

    def _note_garbage(self) -> None:
        self._has_garbage = True

    def _take(self, event: pygame.Event) -> None:
        page = self.app.pages.top
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            if self.app.permissions.may_quit:
                self.app.ask_to_quit()
                if self.app.running and self.app.display.is_hidden:
                    self.app.display.window.restore()  # There is a question to answer.
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWSHOWN):
            page.dirty = True
        elif event.type == pygame.WINDOWFOCUSLOST:
            page.presses.clear()  # Their release would never be reported.
            self._contacts = Contacts()
        elif (intent := self._input.intent(event, typing=page.takes_text)) and not self.app.display.is_hidden:
            self._obey(intent)

    def _obey(self, intent: Intent) -> None:
        app = self.app
        self._last_played = app.clock()
        if self._input.pad_was_last:
            self._last_pad_use = app.clock()
        self._contacts.follow(intent, app.screen, app.clock())
        app.pages.top.notice_crowd(self._contacts.crowded)
        for watcher in self.watchers:
            watcher.notice(intent)
        if isinstance(intent, Dropped):
            if app.permissions.may_open_files:
                app.on_drop(intent.path)
        elif intent == Command("mute"):
            app.preferences.switch_sound()
        elif intent == Command("fullscreen"):
            if app.permissions.may_change_screen:
                app.display.set_fullscreen(app.display.looks_fullscreen)  # SDL may believe otherwise.
                app.preferences.set_fullscreen(not app.display.is_fullscreen)
        elif not self._debouncer.is_repeat(intent, app.screen):
            app.pages.top.handle(intent)
            app.pages.top.notice_crowd(self._contacts.crowded)


def _sleep_until_input() -> None:
    """Returns after a short while even without input, for pages that watch the time or a file."""
    for _ in range(_POLLS_BETWEEN_IDLE_FRAMES):
        time.sleep(IDLE_SECONDS)
        if pygame.event.peek():
            return
