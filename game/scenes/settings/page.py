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
        switches = self._switches()
        screen_row = cut_bottom(room, px(70), px(10)) if app.permissions.may_change_screen else None
        across = 1 if self.screen.portrait else 2
        cells = iter(
            grid(room, across, -(-(len(switches) + 4 + app.permissions.may_open_files) // across), px(10))
        )
        language, speed, volume = next(cells), next(cells), next(cells)
        mute = cut_left(volume, px(TOUCH + 16), px(4))
        widgets += [
            language_button(app, language, named=True),
            Button(speed, "speed", self._next_speed, "icons/speed", _(_SPEED_NAMES[settings.speed])),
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
                spoken=f"{_('Volume')}: {settings.volume}",
            ),
            Button(next(cells), "voice", lambda: app.pages.open(VoicePage(app)), "icons/voice", _("Voice")),
        ]
        widgets += [
            Button(cell, it.key, partial(it.set, not it.is_on), it.icon, it.label, switch=it.is_on)
            for it, cell in zip(switches, cells, strict=False)
        ]
        if app.permissions.may_open_files:
            save, bring = columns(next(cells), 2, px(10))
            widgets += [
                Button(
                    save,
                    "save_everything",
                    partial(app.pages.open, routes.SaveEverything()),
                    "icons/send",
                    _("Save everything"),
                ),
                Button(
                    bring,
                    "bring_in",
                    partial(app.pages.open, routes.BringIn()),
                    "icons/bring_in",
                    _("Bring in"),
                ),
            ]
        return widgets + (self._screen_uses(screen_row) if screen_row else [])

    def _screen_uses(self, row: Rect) -> list[Widget]:
        preferences, widgets = self.app.preferences, list[Widget]()
        cells = columns(row, len(_SCREEN_USES), self.screen.px(4))
        for (use, (icon, name)), cell in zip(_SCREEN_USES.items(), cells, strict=True):
            is_chosen = use == preferences.screen_use
            button = Button(cell, use, partial(preferences.use_screen, use), icon, _(name))
            if is_chosen:
                button.style, button.spoken = "primary", _("{switch}: on").format(switch=_(name))
            widgets.append(button)
        return widgets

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
