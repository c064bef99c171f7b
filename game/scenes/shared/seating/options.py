"""The house rules and the ways of playing, each with a picture and a sentence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.definition import HouseRule
from game.i18n import _
from game.scenes.shared.app import App
from game.scenes.shared.page import Page
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, cut_bottom, cut_left, cut_right, cut_top, grid, padded
from game.ui.widgets import Button, Label, Picture, Widget
from game.ui.widgets.pager import Pager

_MOST_ON_A_PAGE = 6


@dataclass(frozen=True)
class _Switch:
    key: str
    picture: str
    label: str
    sentence: str
    is_on: bool
    flip: Callable[[], None]


class OptionsPage(Page):
    def __init__(self, app: App, rules: Sequence[HouseRule], chosen: dict[str, bool]) -> None:
        """It changes `chosen` in place."""
        super().__init__(app)
        self._rules = rules
        self._chosen = chosen
        self._pager = Pager(self.refresh)

    @property
    def speech(self) -> str:
        return _("How we play")

    def build(self) -> list[Widget]:
        px, switches = self.screen.px, self._switches()
        widgets, room = self.sheet(self.speech)
        foot = cut_bottom(room, px(TOUCH), px(8)) if len(switches) > _MOST_ON_A_PAGE else room
        count = min(max(len(switches), 4), _MOST_ON_A_PAGE)
        cells = grid(room, *((1, count) if self.screen.portrait else (2, -(-count // 2))), px(8))
        for switch, cell in zip(self._pager.shown(switches, count), cells, strict=False):
            widgets += self._card(switch, cell)
        return [*widgets, *self._pager.widgets(foot, self.screen)]

    def _switches(self) -> list[_Switch]:
        change, settings = self.app.preferences.change, self.app.settings
        house_rules = [
            _Switch(
                rule.name,
                rule.picture,
                _(rule.label),
                rule.sentence and _(rule.sentence),
                self._chosen[rule.name],
                partial(self._flip, rule.name),
            )
            for rule in self._rules
        ]
        switches = [
            *house_rules,
            _Switch(
                "take_back",
                "common/take_back",
                _("Moves can be taken back"),
                _("Whoever tapped the wrong thing may choose again. The dice stay the same."),
                settings.take_back,
                partial(change, take_back=not settings.take_back),
            ),
            _Switch(
                "real_dice",
                "common/real_dice",
                _("We throw our own dice"),
                _("Throw real dice on the table, and tap in what came up."),
                settings.real_dice,
                partial(change, real_dice=not settings.real_dice),
            ),
        ]
        return [it for it in switches if it.key != "real_dice" or self.app.permissions.offers_real_dice]

    def _card(self, switch: _Switch, cell: Rect) -> list[Widget]:
        px = self.screen.px
        room = padded(cell, px(8))
        cut_right(room, px(46))
        cut_bottom(room, px(3))
        picture = cut_left(room, min(room.height, px(92)), px(10))
        room.inflate_ip(0, min(0, px(100 if self.screen.portrait else 124) - room.height))
        label = cut_top(room, room.height * 2 // 5) if switch.sentence else room
        spoken = f"{switch.label}. {switch.sentence}".strip()
        widgets = [
            Button(cell, switch.key, switch.flip, switch=switch.is_on, spoken=spoken),
            Picture(picture, switch.picture),
            Label(label, switch.label, 16, bold=True, centred=False),
        ]
        if switch.sentence:
            widgets.append(Label(room, switch.sentence, 14, theme.SOFT_INK, centred=False))
        return widgets

    def _flip(self, rule: str) -> None:
        self._chosen[rule] = not self._chosen[rule]
