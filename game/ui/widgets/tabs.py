"""A row of tabs, each a picture above a word."""

from dataclasses import dataclass

from pygame import Surface

from game.ui.drawing import theme
from game.ui.drawing.layout import Screen, cut_bottom, padded
from game.ui.drawing.shapes import plate
from game.ui.drawing.theme import PlayerColour
from game.ui.widgets import Control, ControlState, Label, Picture


@dataclass
class Tab(Control):
    picture: str
    label: str
    selected: bool
    tint: PlayerColour | None = None

    @property
    def words(self) -> str:
        return self.label

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        px = screen.px
        is_lit = self.selected or state.hovered or state.pressed
        plate(surface, self.rect, theme.WHITE if is_lit else theme.CARD, px(12))
        if self.selected:
            plate(surface, self.rect, theme.ACCENT, px(12), px(3))
        room = padded(self.rect, px(5))
        ink = theme.ACCENT_DARK if self.selected else theme.INK
        words = cut_bottom(room, screen.type_size(17))
        Label(words, self.label, 13, ink, bold=True).draw(surface, screen, state)
        Picture(room, self.picture, self.tint).draw(surface, screen, state)
