"""What the coach tells one person: their best move, their costliest one, and the dice's share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from game.computer.coach import Choice, Review
from game.i18n import _
from game.scenes.result.race_tab import percent
from game.scenes.shared.podium.entrants import Entrant
from game.ui.drawing import theme
from game.ui.drawing.layout import (
    TOUCH,
    Screen,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    padded,
    rows,
)
from game.ui.drawing.shapes import plate
from game.ui.widgets import Button, ControlState, Label, Panel, Picture, Widget

_ROUNDED_TO = 0.05
"""The dice's share is no more exact than this."""


@dataclass
class ShareBar(Widget):
    share: float
    colour: theme.Colour

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        plate(surface, self.rect, self.colour, self.rect.height)
        filled = Rect(
            self.rect.topleft, (max(self.rect.height, self.share * self.rect.width), self.rect.height)
        )
        plate(surface, filled, theme.SOFT_INK, self.rect.height)


def coach_cards(
    room: Rect, screen: Screen, review: Review, player: Entrant, show: Callable[[Choice], None]
) -> list[Widget]:
    px, best, costliest = screen.px, review.best, review.costliest
    cells = iter((rows if screen.portrait else columns)(room, 1 + 2 * bool(best or costliest), px(8)))

    def card(picture: str, title: str, words: str) -> tuple[list[Widget], Rect]:
        """Its widgets, and the room that is left at its foot."""
        cell = next(cells)
        inner = padded(cell, px(10))
        if screen.portrait and inner.width > inner.height:
            place = cut_left(inner, min(inner.height, inner.width // 4), px(8))
        else:
            place = cut_top(inner, inner.height * 3 // 10, px(2))
        foot = cut_bottom(inner, px(TOUCH), px(2))
        heading = Label(cut_top(inner, inner.height * 3 // 10), title, 19, bold=True)
        return [
            Panel(cell, theme.WHITE),
            Picture(place, picture, player.colour),
            heading,
            Label(inner, words, 16),
        ], foot

    def look(foot: Rect, key: str, choice: Choice) -> Button:
        return Button(foot, key, partial(show, choice), "icons/eye", _("Show me"))

    if not (best or costliest):
        words = _("None of your choices made a difference that I can be sure of.")
        return card("common/unthrown", _("It looks like all luck"), words)[0]
    if best:
        words = _("It gave you a chance of {chance}. The other moves gave {others} on average.")
        chance = best.chances[best.played]
        widgets, foot = card(
            "common/good_move",
            _("Your best move"),
            words.format(chance=percent(chance), others=percent(chance - best.merit)),
        )
        widgets.append(look(foot, "best", best))
    else:
        widgets = card("common/owl", _("Your best move"), _("None of them stood out this time."))[0]
    if costliest:
        words = _("Your move gave you {chance}. Another would have given {better}.")
        chances = costliest.chances
        more, foot = card(
            "common/bulb",
            _("One for next time"),
            words.format(chance=percent(chances[costliest.played]), better=percent(chances[costliest.best])),
        )
        widgets += [*more, look(foot, "costliest", costliest)]
    else:
        widgets += card(
            "common/bouquet", _("Well played!"), _("I found no move that was clearly better than yours.")
        )[0]
    luck = min(1 - _ROUNDED_TO, round(review.luck / _ROUNDED_TO) * _ROUNDED_TO)
    words = _("The dice decided about {dice}, and everybody's choices {choices}.")
    more, foot = card(
        "common/unthrown", _("Dice and choices"), words.format(dice=percent(luck), choices=percent(1 - luck))
    )
    ends = [
        Picture(cut_left(foot, px(36), px(4)), "common/unthrown"),
        Picture(cut_right(foot, px(36), px(4)), "common/tap", player.colour),
    ]
    return [*widgets, *more, *ends, ShareBar(foot.inflate(0, px(18) - foot.height), luck, player.colour.main)]
