"""Leafing through a list that is longer than its page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.i18n import _
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, Screen, cut_left, cut_right
from game.ui.widgets import Button, Label, Slider, Widget

T = TypeVar("T")

_MOST_TO_LEAF_THROUGH = 5


class Pager:
    def __init__(self, turned: Callable[[], None]) -> None:
        self._turned = turned
        self.page = 0
        self.pages = 1

    def shown(self, items: Sequence[T], per_page: int) -> Sequence[T]:
        self.pages = max(1, -(-len(items) // per_page))
        self.page = min(self.page, self.pages - 1)
        return items[self.page * per_page : (self.page + 1) * per_page]

    @property
    def is_long(self) -> bool:
        return self.pages > _MOST_TO_LEAF_THROUGH

    def slider(self, rect: Rect) -> Widget:
        """For crossing a long list at one stroke."""
        return Slider(
            rect,
            "pages",
            lambda: None,
            self.page,
            self.pages - 1,
            self._turn_to,
            sound=None,
            spoken=_("Pages"),
        )

    def widgets(self, rect: Rect, screen: Screen) -> list[Widget]:
        """For the items last shown. The last page leads round to the first."""
        if self.pages == 1:
            return []
        room, side = Rect(rect), screen.px(TOUCH)
        turn_back = partial(self._turn_to, self.page - 1)
        return [
            Button(cut_left(room, side), "earlier", turn_back, "icons/back", spoken=_("One page back")),
            Button(cut_right(room, side), "later", partial(self._turn_to, self.page + 1), "icons/forward"),
            Label(room, f"{self.page + 1} / {self.pages}", 15, theme.SOFT_INK),
        ]

    def _turn_to(self, page: int) -> None:
        self.page = page % self.pages
        self._turned()
