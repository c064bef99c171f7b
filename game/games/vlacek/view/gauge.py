"""The line on a player's card. The way there and back is laid out straight, so the longest bar leads."""

from dataclasses import dataclass

from pygame import Rect, Surface

from game.ui.drawing import art, shapes, theme
from game.ui.drawing.theme import PlayerColour

# These are shares of the strip's height.
_BAR, _ENGINE, _TURNTABLE, _FLAG = 0.3, 0.8, 0.44, 0.6


@dataclass(frozen=True)
class Journey:
    share: float
    """How much of the whole way lies behind the train. The turntable is halfway."""

    def draw(self, strip: Surface, colour: PlayerColour) -> None:
        width, height = strip.size
        engine = art.picture("vlacek/piece", height * _ENGINE, colour)
        flag = art.picture("vlacek/flag", height * _FLAG, theme.SOFT_INK)
        turntable = art.picture("vlacek/turn", height * _TURNTABLE)
        bar = Rect(0, 0, width - flag.width * 0.75, height * _BAR).move_to(
            centery=height - turntable.height // 2
        )
        # The colour ends under the engine's nose.
        first = engine.width * 0.9
        nose = first + (bar.width - first) * self.share
        shapes.plate(strip, bar, theme.CARD, bar.height)
        shapes.plate(strip, bar.move_to(width=round(nose)), colour.main, bar.height)
        art.put(strip, turntable, ((first + bar.width) / 2, bar.centery))
        strip.blit(flag, flag.get_rect(right=width, bottom=bar.top))
        strip.blit(engine, (round(nose - first), -round(height * 0.1)))
