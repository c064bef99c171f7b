"""The stack of pages. Only the top one gets input and time."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.scenes.page import Page


class Navigator:
    def __init__(self, make_home: Callable[[], "Page"]) -> None:
        self.stack: list[Page] = []
        self.on_change: Callable[[], None] = lambda: None
        """Called whenever another page has come to the top."""
        self.on_leave: Callable[[], None] = lambda: None
        """Called when all pages have been dropped for a new one."""
        self._make_home = make_home

    @property
    def top(self) -> "Page":
        return self.stack[-1]

    def go(self, page: "Page") -> None:
        """Leave every page for this one."""
        if self.stack:
            self.on_leave()
        self._show([page])

    def go_home(self) -> None:
        self.go(self._make_home())

    def open(self, page: "Page") -> None:
        """Put a page on top. The one beneath stands still until it is closed."""
        self._show([*self.stack, page])

    def close(self) -> None:
        if len(self.stack) > 1:
            self._show(self.stack[:-1])
        else:
            self.go_home()

    def _show(self, stack: list["Page"]) -> None:
        if self.stack:
            stack[-1].shows_focus = self.top.shows_focus
            self.top.presses.clear()
        self.stack = stack
        self.on_change()
        self.top.refresh()
