"""The strip on a player's card that counts their holed balls."""

from dataclasses import dataclass

from pygame import Rect, Surface

from game.ui.drawing import art, shapes, theme
from game.ui.drawing.theme import PlayerColour

_MOST_PICTURED = 5
_SPACING = 1.3


@dataclass(frozen=True)
class HoledGauge:
    """A hole for each ball, or a bar where they would be too many to make out."""

    holed: int
    total: int

    def draw(self, strip: Surface, colour: PlayerColour) -> None:
        side = strip.height
        if self.total <= _MOST_PICTURED:
            pitch = min(_SPACING * side, strip.width / self.total)
            for index in range(self.total):
                name = "popeye/ball" if index < self.holed else "popeye/to_hole"
                art.put(strip, art.picture(name, min(side, pitch), colour), ((index + 0.5) * pitch, side / 2))
            return
        art.put(strip, art.picture("popeye/flag", side), (strip.width - side / 2, side / 2))
        pitch = (strip.width - side) / self.total
        for index in range(self.total):
            cell = Rect(index * pitch + 1, side / 4, max(1, pitch - 1), side / 2)
            shapes.wash(strip, cell, colour.main if index < self.holed else theme.LINE)
