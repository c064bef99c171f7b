"""The voice's settings: whether it reads aloud, how fast, and which of the system's voices it is."""

import sys
from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.i18n import N_, _
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog
from game.speech.sentences import sentences
from game.ui.drawing.layout import cut_top, grid
from game.ui.widgets import Button, Label, Widget

_HOW_TO_GET_A_VOICE = {
    "win32": N_("Add one in Windows under Settings, Time & language, Speech, and start the game again."),
    "darwin": N_("Add one under System Settings, Accessibility, Spoken Content, and start the game again."),
    "linux": N_("Connect a speaker, install speech-dispatcher and espeak-ng, and start the game again."),
}
_ROW, _GAP = 62, 10


class VoicePage(Dialog):
    def __init__(self, app: App, quarters: int) -> None:
        super().__init__(app, quarters)
        self._names = self._voices()

    def _voices(self) -> Sequence[str] | None:
        """None while there is nothing to show. A kiosk's voices are no business of its visitors."""
        app = self.app
        is_in_use = app.settings.voice or app.voice.stands_in
        return app.voice.names if is_in_use and app.permissions.may_open_files else None

    def update(self, seconds: float) -> None:
        if self._names != self._voices():  # They become known a few seconds after the voice is switched on.
            self.refresh()

    @property
    def speech(self) -> str:
        how = _(_HOW_TO_GET_A_VOICE.get(sys.platform, _HOW_TO_GET_A_VOICE["linux"]))
        return sentences(_("This computer has no voice for this language."), how) if self._names == [] else ""

    def build(self) -> list[Widget]:
        px, settings, change = self.screen.px, self.app.settings, self.app.preferences.change
        self._names = self._voices()
        is_full = self.app.permissions.may_open_files
        size = (784, 464) if is_full else (300, 440) if self.screen.portrait else (440, 300)
        widgets, room = self.sheet(_("Voice"), *size)
        across, down = (3, 1) if is_full and not self.screen.portrait else (1, 3)
        switches = cut_top(room, px(down * (_ROW + _GAP) - _GAP), px(2 * _GAP))
        aloud, slow, announce = grid(switches, across, down, px(_GAP))
        widgets += [
            Button(
                aloud,
                "read_aloud",
                lambda: change(voice=not settings.voice),
                "icons/voice",
                _("Read aloud"),
                switch=settings.voice,
            ),
            Button(
                slow, "slow", self._switch_pace, "icons/snail", _("Speak slowly"), switch=settings.slow_voice
            ),
            Button(
                announce,
                "announce",
                self._switch_announcements,
                "icons/eye",
                _("For blind players"),
                switch=self.app.voice.serves_screen_reader,
            ),
        ]
        return [*widgets, *self._voice_choices(room)]

    def _voice_choices(self, room: Rect) -> list[Widget]:
        if self._names is None:
            return []
        if not self._names:
            return [Label(room, self.speech, 19)]
        chosen = self.app.settings.voices.get(self.app.preferences.language)
        in_use = chosen if chosen in self._names else self._names[0]
        across = 2 if self.screen.portrait else 3
        cells = grid(room, across, 6 // across, self.screen.px(_GAP))
        return [
            Button(
                cell,
                ("voice", name),
                partial(self._choose, name),
                "icons/check" if name == in_use else "icons/play",
                _("Voice {number}").format(number=number),
                style="primary" if name == in_use else "plain",
                sound=None,
            )
            for number, (name, cell) in enumerate(zip(self._names, cells, strict=False), 1)
        ]

    def _choose(self, name: str) -> None:
        preferences = self.app.preferences
        preferences.change(voices=self.app.settings.voices | {preferences.language: name})
        self._say_a_sample()

    def _switch_pace(self) -> None:
        self.app.preferences.change(slow_voice=not self.app.settings.slow_voice)
        self._say_a_sample()

    def _say_a_sample(self) -> None:
        self.app.voice.say(_("Hello! Shall we play? You may throw first."))

    def _switch_announcements(self) -> None:
        """A choice is kept only while it differs from what the system reports."""
        voice = self.app.voice
        wanted = not voice.serves_screen_reader
        self.app.preferences.change(announce=None if wanted == voice.service.has_screen_reader else wanted)
