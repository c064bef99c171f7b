"""The settings, which take effect at once, in mid-game too."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.i18n import N_, _
from game.play.pace import SPEEDS
from game.scenes.settings.voice_page import VoicePage
from game.scenes.shared import routes
from game.scenes.shared.language_button import following, language_button
from game.scenes.shared.page import Dialog
from game.scenes.shared.preferences import ScreenUse
from game.scenes.shared.table.buttons import mute_icon
from game.ui.drawing.layout import TOUCH, columns, cut_bottom, cut_left, grid
from game.ui.widgets import Button, Slider, Widget

_SPEED_NAMES = dict(
    zip(
        SPEEDS,
        (N_("Speed: calm"), N_("Speed: normal"), N_("Speed: quick"), N_("Speed: instant")),
        strict=True,
    )
)

_SCREEN_USES: dict[ScreenUse, tuple[str, str]] = {
    "window": ("icons/window", N_("In a window")),
    "fullscreen": ("icons/fullscreen", N_("Full screen")),
    "round_table": ("icons/round_table", N_("We sit round the screen")),
}
_FOR_THE_OWNER: tuple[tuple[str, routes.Route, str, str], ...] = (
    ("save_everything", routes.SaveEverything(), "icons/send", N_("Save everything")),
    ("bring_in", routes.BringIn(), "icons/bring_in", N_("Bring in")),
    ("kiosk", routes.StartKiosk(), "icons/lock", N_("Start as a kiosk")),
)


class _Switch(NamedTuple):
    key: str
    icon: str
    label: str
    is_on: bool
    set: Callable[[bool], None]


class SettingsPage(Dialog):
    def build(self) -> list[Widget]:
        app, settings, px = self.app, self.app.settings, self.screen.px
        widgets, room = self.sheet(_("Settings"))
        switches, has_sound, files = (
            self._switches(),
            app.permissions.loudest > 0,
            app.permissions.may_open_files,
        )
        uses = self._screen_uses(cut_bottom(room, px(66), px(8))) if app.permissions.may_change_screen else []
        across = 1 if self.screen.portrait else 2
        count = max(len(switches) + 2 + 2 * has_sound + 2 * files, 8)
        cells = iter(grid(room, across, -(-count // across), px(8)))
        widgets += [
            language_button(app, next(cells), named=True),
            Button(next(cells), "speed", self._next_speed, "icons/speed", _(_SPEED_NAMES[settings.speed])),
        ]
        if has_sound:
            widgets += self._sound(next(cells), next(cells))
        widgets += [
            Button(cell, it.key, partial(it.set, not it.is_on), it.icon, it.label, switch=it.is_on)
            for it, cell in zip(switches, cells, strict=False)
        ]
        if files:
            places = (*columns(next(cells), 2, px(8)), next(cells))
            for place, (key, route, icon, words) in zip(places, _FOR_THE_OWNER, strict=True):
                widgets.append(Button(place, key, partial(app.pages.open, route), icon, _(words)))
        return widgets + uses

    def _screen_uses(self, row: Rect) -> list[Widget]:
        preferences, widgets = self.app.preferences, list[Widget]()
        cells = columns(row, len(_SCREEN_USES), self.screen.px(4))
        for (use, (icon, name)), cell in zip(_SCREEN_USES.items(), cells, strict=True):
            button = Button(cell, use, partial(preferences.use_screen, use), icon, _(name))
            if use == preferences.screen_use:
                button.style, button.spoken = "primary", _("{switch}: on").format(switch=_(name))
            widgets.append(button)
        return widgets

    def _sound(self, volume: Rect, voice: Rect) -> list[Widget]:
        app, settings = self.app, self.app.settings
        mute = cut_left(volume, self.screen.px(TOUCH + 16), self.screen.px(4))
        return [
            Button(
                mute,
                "mute",
                app.preferences.switch_sound,
                mute_icon(app.preferences),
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
                spoken=_("Volume: {number}").format(number=settings.volume),
            ),
            Button(voice, "voice", self._show_voice, "icons/voice", _("Voice")),
        ]

    def _show_voice(self) -> None:
        self.app.pages.open(VoicePage(self.app, self.quarters))

    def _switches(self) -> list[_Switch]:
        now, change = self.app.settings, self.app.preferences.change
        return [
            _Switch(
                "auto_move",
                "icons/auto",
                _("An only move plays itself"),
                now.auto_move,
                lambda on: change(auto_move=on),
            ),
            # Switching the explanations on again starts them afresh, for a new player.
            _Switch(
                "explain",
                "icons/learn",
                _("Explain what is new"),
                now.explain,
                lambda on: change(explain=on, explained=()),
            ),
            _Switch(
                "reduced_motion",
                "icons/motion",
                _("Less motion"),
                now.reduced_motion,
                lambda on: change(reduced_motion=on),
            ),
            _Switch(
                "large_text",
                "icons/text_size",
                _("Large text"),
                now.large_text,
                lambda on: change(large_text=on),
            ),
        ]

    def _next_speed(self) -> None:
        self.app.preferences.change(speed=following(self.app.settings.speed, SPEEDS))

    def _set_volume(self, volume: int) -> None:
        self.app.preferences.change(volume=volume, muted=False)
