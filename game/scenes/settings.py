"""The settings, which take effect at once, in mid-game too."""

from collections.abc import Sequence
from typing import TypeVar

from pygame import Rect

from game.i18n import LANGUAGES, N_, _
from game.scenes.app import App
from game.scenes.page import Dialog
from game.store.settings import SPEEDS
from game.ui.layout import TOUCH, cut_left, grid
from game.ui.widgets import Button, Slider, Widget

T = TypeVar("T")

_SPEED_NAMES = dict(
    zip(
        SPEEDS,
        (N_("Speed: calm"), N_("Speed: normal"), N_("Speed: quick"), N_("Speed: instant")),
        strict=True,
    )
)
_SWITCHES = (
    ("auto_move", "icons/auto", N_("An only move plays itself")),
    ("explain", "icons/learn", N_("Explain what is new")),
    ("reduced_motion", "icons/motion", N_("Less motion")),
    ("large_text", "icons/text_size", N_("Large text")),
)
_SCREEN_SWITCHES = (
    ("round_table", "icons/round_table", N_("We sit round the screen")),
    ("tablet", "icons/tablet", N_("Tablet mode")),
    ("fullscreen", "icons/fullscreen", N_("Full screen")),
)


def following(current: T, choices: Sequence[T]) -> T:
    """The next of the choices, and after the last the first again."""
    return choices[(choices.index(current) + 1) % len(choices)]


def language_button(app: App, rect: Rect, *, named: bool = False) -> Button:
    def switch() -> None:
        app.change(language=following(app.language, app.languages))

    return Button(rect, "language", switch, f"common/flag_{app.language}", LANGUAGES[app.language] * named)


class SettingsPage(Dialog):
    def build(self) -> list[Widget]:
        app, settings, px = self.app, self.app.settings, self.screen.px
        widgets, room = self.sheet(_("Settings"))
        switches = _SWITCHES if app.kiosk else _SWITCHES + _SCREEN_SWITCHES
        across = 1 if self.screen.portrait else 2
        cells = iter(grid(room, across, -(-(len(switches) + 3) // across), px(10)))
        language, speed, volume = next(cells), next(cells), next(cells)
        mute = cut_left(volume, px(TOUCH + 16), px(4))
        widgets += [
            language_button(app, language, named=True),
            Button(speed, "speed", self._next_speed, "icons/speed", _(_SPEED_NAMES[settings.speed])),
            Button(
                mute,
                "mute",
                lambda: app.change(muted=not settings.muted),
                "icons/mute" if settings.muted else "icons/sound",
            ),
            Slider(
                volume,
                "volume",
                lambda: self.play("turn"),
                settings.volume,
                100,
                self._set_volume,
                10,
                sound=None,
            ),
        ]
        return widgets + [self._switch(cell, *switch) for cell, switch in zip(cells, switches, strict=False)]

    def _switch(self, rect: Rect, name: str, icon: str, label: str) -> Button:
        on: bool = self.app.round_table if name == "round_table" else getattr(self.app.settings, name)
        # Switching the explanations on again starts them afresh, for a new player.
        also = {"explained": ()} if name == "explain" else {}
        return Button(
            rect, name, lambda: self.app.change(**{name: not on}, **also), icon, _(label), switch=on
        )

    def _next_speed(self) -> None:
        self.app.change(speed=following(self.app.settings.speed, SPEEDS))

    def _set_volume(self, volume: int) -> None:
        self.app.change(volume=volume, muted=False)
