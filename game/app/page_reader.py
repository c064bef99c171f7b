"""Reads pages out: what a page has to say, and whichever control is pointed at or has the focus."""

from collections.abc import Hashable
from itertools import dropwhile, zip_longest

from game.scenes.shared.app import App
from game.speech.sentences import sentences
from game.ui.input.intents import Command, Confirm, Cycle, Intent, Steer, Touch
from game.ui.widgets import Control, Label
from game.ui.widgets.scene import Scene
from game.ui.widgets.spoken_controls import words_for

DWELL_SECONDS = 0.6
"""A finger or pointer that stays on something for this long has it read out."""


class PageReader:
    def __init__(self, app: App) -> None:
        self._app = app
        self._page: Scene | None = None
        self._speech = ""
        self._focused: tuple[Hashable, str] | None = None
        self._labels: list[str] = []
        self._has_steered = self._has_tapped = self._has_confirmed = False
        self._pointed_at: str | None = None
        self._pointed_since: float | None = None

    def notice(self, intent: Intent) -> None:
        is_tap = isinstance(intent, Touch) and intent.phase == "down"
        if isinstance(intent, Command):
            self._app.voice.hush()
        elif is_tap or intent == Confirm(down=True):
            self._app.voice.give_way()
        self._has_tapped |= isinstance(intent, Touch) and intent.phase == "up"
        self._has_confirmed |= isinstance(intent, Confirm)
        self._has_steered |= isinstance(intent, Steer | Cycle)

    def tick(self) -> None:
        voice, page = self._app.voice, self._app.pages.top
        if is_new := page is not self._page:
            self._turn_to(page)
        if page.speech != self._speech:
            self._speech = page.speech
            if self._speech:
                voice.say(self._speech)
        may_have_changed = is_new or self._has_tapped or self._has_confirmed
        if voice.serves_screen_reader and page.reads_controls and may_have_changed:
            self._read_labels(page)
        if voice.serves_screen_reader or (page.reads_controls and self._has_steered):
            self._read_focus(page)
        if page.reads_controls:
            self._read_pointed_at(page)
        self._has_steered = self._has_tapped = self._has_confirmed = False
        voice.tick()

    def _turn_to(self, page: Scene) -> None:
        self._page, self._speech, self._focused, self._labels = page, "", None, []
        # What happens to lie under a pointer that has not moved is not being pointed at.
        self._pointed_at, self._pointed_since = _pointed_at(page), None

    def _read_labels(self, page: Scene) -> None:
        """From the first one that has changed, as after a press on a tab, unless the page has said them."""
        before, self._labels = self._labels, _free_labels(page)
        changed = dropwhile(lambda it: it[0] == it[1], zip_longest(self._labels, before))
        if words := sentences(*(text for text, _old in changed if text and text not in self._speech)):
            self._app.voice.say_next(words)

    def _read_focus(self, page: Scene) -> None:
        voice, control = self._app.voice, page.focused
        page.shows_focus |= voice.serves_screen_reader
        focused = (control.key, words_for(control, page.widgets)) if control else None
        if focused and focused != self._focused:
            (voice.say if self._has_steered else voice.say_next)(focused[1])
        self._focused = focused

    def _read_pointed_at(self, page: Scene) -> None:
        words, now = _pointed_at(page), self._app.clock()
        if self._has_tapped:  # Its name would cut off whatever the tap has set going.
            self._pointed_at, self._pointed_since = words, None
        elif words != self._pointed_at:
            self._pointed_at, self._pointed_since = words, now
        elif words and self._pointed_since is not None and now - self._pointed_since >= DWELL_SECONDS:
            self._pointed_since = None
            self._app.voice.say(words)


def _pointed_at(page: Scene) -> str | None:
    widget = page.pointed_at if page.reads_controls else None
    if isinstance(widget, Control):
        return words_for(widget, page.widgets)
    return widget.text if isinstance(widget, Label) else None


def _free_labels(page: Scene) -> list[str]:
    """The texts that are part of no control, which the focus would never reach."""
    labels = (it for it in page.widgets if isinstance(it, Label))
    return [it.text for it in labels if not any(control.rect.contains(it.rect) for control in page.controls)]
