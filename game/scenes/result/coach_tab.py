"""What the coach tells one person: always something good, perhaps a tip, and how much was luck."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect, Surface

from game.computer.coach import Review
from game.i18n import _
from game.play.session import GameSession
from game.scenes.result.choice_page import ChoicePage
from game.scenes.shared.app import App
from game.scenes.shared.podium.entrants import Entrant, praise_for
from game.ui.board.caption import Caption
from game.ui.drawing import theme
from game.ui.drawing.layout import Screen, columns, cut_bottom, cut_left, cut_right, cut_top, padded, rows
from game.ui.drawing.shapes import plate
from game.ui.widgets import Button, ControlState, Image, Label, Panel, Picture, Widget

_MOSTLY_LUCK = 0.75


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


class CoachTab:
    def __init__(self, app: App, session: GameSession, player: Entrant, review: Review) -> None:
        self._app, self._session, self._player, self._review = app, session, player, review
        self._close_up = lru_cache(2)(self._paint_close_up)

    def widgets(self, room: Rect, screen: Screen) -> list[Widget]:
        px, review = screen.px, self._review
        luck = self._luck(cut_bottom(room, px(72 if screen.portrait else 36), px(8)), screen)
        first, *second = (rows if screen.portrait else columns)(room, 1 + bool(review.costliest), px(10))
        good = self._move(first, screen, "best") if review.best else self._praise(first, screen)
        tip = self._move(second[0], screen, "costliest") if review.costliest else []
        return [*good, *tip, *luck]

    def _page(self, key: str) -> ChoicePage:
        choice = self._review.best if key == "best" else self._review.costliest
        assert choice
        return ChoicePage(self._app, self._session, choice, with_better=key != "best")

    def _paint_close_up(self, key: str, size: tuple[int, int], window: Screen) -> tuple[Surface, Caption]:
        page = self._page(key)
        return page.close_up(size), page.caption

    def _move(self, cell: Rect, screen: Screen, key: str) -> list[Widget]:
        px, room = screen.px, padded(cell, screen.px(8))
        title = _("Your best move") if key == "best" else _("One for next time")
        words = cut_bottom(room, px(62), px(4))
        board, why = self._close_up(key, room.size, self._app.screen)
        words.inflate_ip(min(0, px(420) - words.width), 0)
        return [
            Button(cell, key, lambda: self._app.pages.open(self._page(key)), spoken=title),
            Image(room, board),
            Picture(cut_left(words, px(50), px(8)), why.picture, self._player.colour),
            Picture(cut_right(words, px(26), px(4)), "icons/eye", theme.ACCENT),
            Label(cut_top(words, px(24)), title, 19, bold=True, centred=False),
            Label(words, why.text, 14, centred=False),
        ]

    def _praise(self, cell: Rect, screen: Screen) -> list[Widget]:
        """Where no move stood out, something else that they really did."""
        px, praise = screen.px, praise_for(self._session, self._player.seat)
        room = padded(cell, px(14))
        words = f"{praise.count}× {praise.text}" if praise.count else praise.text
        label = Label(cut_bottom(room, px(52), px(4)), words, 22, bold=True)
        return [Panel(cell, theme.WHITE), Picture(room, praise.picture, self._player.colour), label]

    def _luck(self, row: Rect, screen: Screen) -> list[Widget]:
        px, luck, colour = screen.px, self._review.luck, self._player.colour
        if luck == 1:
            words = _("This time it was up to the dice.")
        else:
            words = (
                _("The dice decided most of it.") if luck > _MOSTLY_LUCK else _("Choosing mattered a lot.")
            )
        label = cut_top(row, row.height // 2) if screen.portrait else cut_left(row, row.width // 2, px(10))
        return [
            Label(label, words, 16, theme.SOFT_INK),
            Picture(cut_left(row, px(32), px(6)), "common/unthrown"),
            Picture(cut_right(row, px(32), px(6)), "common/tap", colour),
            ShareBar(
                row.inflate(0, px(14) - row.height), luck if luck == 1 else min(luck, 0.95), colour.main
            ),
        ]
