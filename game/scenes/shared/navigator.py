"""The stack of pages. Only the top one gets input and time."""

from collections.abc import Callable

from game.scenes.shared import routes
from game.ui.widgets.scene import Scene


class Navigator:
    """A page names a page of another folder by its route, and may make one of its own folder itself."""

    def __init__(self, scene_for: Callable[[routes.Route], Scene]) -> None:
        self.stack: list[Scene] = []
        self.on_change: Callable[[], None] = lambda: None
        """Called whenever another page has come to the top."""
        self.on_leave: Callable[[], None] = lambda: None
        """Called when all pages have been dropped for a new one."""
        self.load_table: Callable[[], None] = lambda: None
        """Imports the table ahead of time, which is slow."""
        self._scene_for = scene_for

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    def go(self, target: routes.Route | Scene) -> None:
        """Leave every page for this one."""
        if self.stack:
            self.on_leave()
        self._show([self._scene(target)])

    def go_home(self) -> None:
        self.go(routes.Menu())

    def open(self, target: routes.Route | Scene) -> None:
        """Put a page on top. The one beneath stands still until it is closed."""
        self._show([*self.stack, self._scene(target)])

    def close(self) -> None:
        if len(self.stack) > 1:
            self._show(self.stack[:-1])
        else:
            self.go_home()

    def _scene(self, target: routes.Route | Scene) -> Scene:
        return target if isinstance(target, Scene) else self._scene_for(target)

    def _show(self, stack: list[Scene]) -> None:
        if self.stack:
            stack[-1].shows_focus = self.top.shows_focus
            self.top.presses.clear()
        self.stack = stack
        self.on_change()
        self.top.on_top()
        self.top.refresh()
