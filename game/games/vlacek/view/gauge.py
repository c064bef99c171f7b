"""The little line on a player's card: out to the turntable along the top, and home along the bottom."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.ui.drawing import art, shapes, theme
from game.ui.drawing.theme import PlayerColour

# These are shares of the strip's height.
_OUT, _BACK = 0.3, 0.72
_LINE, _ENGINE, _TURNTABLE = 0.2, 0.96, 0.74


@dataclass(frozen=True)
class ThereAndBack:
    homeward: bool
    share: float
    """How much of the way out, or of the way home, lies behind the train."""

    def draw(self, strip: Surface, colour: PlayerColour) -> None:
        width, height = strip.size
        station, turntable = height * 0.5, width - height * _TURNTABLE / 2
        first, last = station + height * 0.42, turntable - height * 0.5
        engine_x = first + (last - first) * (1 - self.share if self.homeward else self.share)

        def line(left: float, right: float, lane: float, paint: theme.Colour) -> None:
            bar = Rect(left, 0, right - left, max(2, round(height * _LINE)))
            shapes.plate(strip, bar.move_to(centery=round(height * lane)), paint, bar.height)

        for lane in (_OUT, _BACK):
            line(station, turntable, lane, theme.LINE)
        line(station, turntable if self.homeward else engine_x, _OUT, colour.main)
        if self.homeward:
            line(engine_x, turntable, _BACK, colour.main)
        art.put(strip, art.picture("vlacek/station_tower", height), (height * 0.32, height / 2))
        art.put(strip, art.picture("vlacek/turn", height * _TURNTABLE), (turntable, height / 2))
        engine = art.picture("vlacek/piece", height * _ENGINE, colour)
        engine_y = height - engine.height * 0.46 if self.homeward else engine.height * 0.34
        art.put(strip, pygame.transform.flip(engine, self.homeward, False), (engine_x, engine_y))
