"""The line on a player's card. The way there and back is laid out straight, so the longest bar leads."""

from dataclasses import dataclass

from pygame import Rect, Surface

from game.ui.drawing import art, shapes, theme
from game.ui.drawing.theme import PlayerColour

# These are shares of the strip's height.
_BAR, _ENGINE, _TURNTABLE, _FLAG = 0.34, 1, 0.6, 0.8


@dataclass(frozen=True)
class Journey:
    share: float
    """How much of the whole way lies behind the train. The turntable is halfway."""

    def draw(self, strip: Surface, colour: PlayerColour) -> None:
        width, height = strip.size
        first, last = height * _ENGINE / 2, width - height * (_FLAG + _ENGINE / 3)
        engine_x = first + (last - first) * self.share
        bar = Rect(0, 0, width - height * _FLAG * 0.8, height * _BAR).move_to(centery=round(height * 0.7))
        shapes.plate(strip, bar, theme.LINE, bar.height)
        shapes.plate(strip, bar.move_to(width=round(engine_x)), colour.main, bar.height)
        art.put(strip, art.picture("vlacek/turn", height * _TURNTABLE), ((first + last) / 2, bar.centery))
        flag = art.picture("vlacek/flag", height * _FLAG, theme.SOFT_INK)
        art.put(strip, flag, (width - flag.width / 2, bar.bottom - flag.height / 2))
        art.put(strip, art.picture("vlacek/piece", height * _ENGINE, colour), (engine_x, height / 2))
