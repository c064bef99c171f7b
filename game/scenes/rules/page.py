"""The illustrated rules: the card for something that was touched, or all of them to leaf through."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Vector2

from game.i18n import _
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog
from game.speech.sentences import sentences
from game.ui.board.caption import RuleCard
from game.ui.drawing import theme
from game.ui.drawing.layout import Screen, cut_bottom, cut_left, cut_right, cut_top, padded
from game.ui.widgets import Button, Label, Panel, Picture, Widget


def _rule_card(rule_card: RuleCard, room: Rect, screen: Screen) -> list[Widget]:
    if screen.portrait:
        picture = cut_top(room, min(room.width * 3 // 4, room.height * 3 // 5), screen.px(8))
    else:
        picture = cut_left(room, min(room.height * 4 // 3, room.width * 11 // 20), screen.px(14))
    room.inflate_ip(-screen.px(8), min(0, screen.px(250) - room.height))
    title = cut_top(room, room.height * 3 // 10)
    return [
        Picture(picture, rule_card.picture),
        Label(title, _(rule_card.title), 26, bold=True),
        Label(room, _(rule_card.text), 20),
    ]


def _spoken(rule_card: RuleCard) -> str:
    return sentences(_(rule_card.title), _(rule_card.text))


class RuleCardPage(Dialog):
    def __init__(self, app: App, rule_card: RuleCard, quarters: int = 0) -> None:
        super().__init__(app, quarters)
        self.rule_card = rule_card
        self.play("lesson")

    @property
    def speech(self) -> str:
        return _spoken(self.rule_card)

    def build(self) -> list[Widget]:
        px = self.screen.px
        paper = self.screen.centred(*((420, 560) if self.screen.portrait else (620, 340)))
        room = padded(paper, px(14))
        ok = Button(
            cut_bottom(room, px(56), px(10)), "ok", self.back, "icons/check", _("OK"), style="primary"
        )
        return [Panel(paper), ok, *_rule_card(self.rule_card, room, self.screen)]

    def on_miss(self, at: Vector2) -> None:
        self.back()


class RulesPage(Dialog):
    def __init__(self, app: App, rule_cards: Sequence[RuleCard], quarters: int = 0) -> None:
        super().__init__(app, quarters)
        self.rule_cards = rule_cards
        self.index = 0
        self.focus = "next"

    @property
    def speech(self) -> str:
        return _spoken(self.rule_cards[self.index])

    def build(self) -> list[Widget]:
        px, index, count = self.screen.px, self.index, len(self.rule_cards)
        widgets, room = self.sheet(_("Rules"))
        foot = cut_bottom(room, px(56), px(10))
        left, right = cut_left(foot, px(130)), cut_right(foot, px(130))
        if index + 1 < count:
            onward = Button(
                right, "next", partial(self._turn_to, index + 1), "icons/forward", style="primary"
            )
        else:
            onward = Button(right, "next", self.back, "icons/check", style="primary")
        return [
            *widgets,
            *_rule_card(self.rule_cards[index], room, self.screen),
            Button(
                left,
                "previous",
                partial(self._turn_to, index - 1),
                "icons/back",
                enabled=index > 0,
                spoken=_("One page back"),
            ),
            Label(foot, f"{index + 1} / {count}", 17, theme.SOFT_INK),
            onward,
        ]

    def _turn_to(self, index: int) -> None:
        self.index = index
