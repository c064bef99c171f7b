"""How far a lesson has come."""

from dataclasses import dataclass

from pygame import Surface, Vector2

from game.ui import text
from game.ui.drawing import art, theme
from game.ui.drawing.layout import Screen
from game.ui.drawing.shapes import disc
from game.ui.widgets import ControlState, Widget


@dataclass
class Progress(Widget):
    """A ring of beads, one for each step, round the number of this one."""

    step: int
    """Counted from 1."""
    steps: int

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        side = min(self.rect.size)
        art.put(surface, disc(side, theme.PAPER), self.rect.center)
        for index in range(self.steps):
            at = self.rect.center + Vector2(0, -0.36 * side).rotate(360 * index / self.steps)
            art.put(surface, disc(0.18 * side, theme.ACCENT if index < self.step else theme.LINE), at)
        art.put(surface, text.line(str(self.step), 0.4 * side, bold=True), self.rect.center)
