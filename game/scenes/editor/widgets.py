"""The editor's own widgets: the board as a control, and the marks on what is wrong."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Surface, Vector2

from game.ui import text
from game.ui.drawing import art, theme
from game.ui.drawing.layout import Screen
from game.ui.drawing.shapes import disc
from game.ui.widgets import Control, ControlState, Widget

_BADGE = 20


@dataclass
class Paper(Control):
    def draw_focus(self, surface: Surface, screen: Screen) -> None:
        """Its cursor shows that it has the focus."""


@dataclass
class Rings(Widget):
    """Round the squares that a mistake blames. The first has an exclamation mark."""

    points: Sequence[Vector2]
    diameter: float

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        for point in self.points:
            art.put(surface, disc(self.diameter + screen.px(4), None, theme.WHITE, screen.px(7)), point)
            art.put(surface, disc(self.diameter, None, theme.DANGER, screen.px(3)), point)
        for point in self.points[:1]:
            _draw_badge(surface, screen, point + Vector2(0.4, -0.4) * self.diameter)


@dataclass
class Badge(Widget):
    """On the corner of the tool that is needed next."""

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        _draw_badge(surface, screen, self.rect.topright + Vector2(-1, 1) * screen.px(_BADGE * 0.35))


def _draw_badge(surface: Surface, screen: Screen, centre: Vector2) -> None:
    art.put(surface, disc(screen.px(_BADGE), theme.DANGER, theme.WHITE, screen.px(2)), centre)
    art.put(surface, text.line("!", screen.px(_BADGE * 0.7), theme.WHITE, bold=True), centre)
