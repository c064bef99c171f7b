"""A cup's ceremony: the places are called one by one under the night sky, and fireworks end it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from random import Random

import pygame
from pygame import Surface, Vector2

from game.scenes.shared.podium.ceremony import Ceremony
from game.scenes.shared.podium.podium import Podium
from game.ui.board.beat import Beat
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.easing import mix, part, slow_down
from game.ui.drawing.shapes import disc
from game.ui.drawing.surfaces import opaque

_NIGHT, _DUSK, _LIGHT = "#1F2457", "#8A5A9E", "#FFF3CF"
_STARS = 46
_ROCKETS = ((0.14, 0.3), (0.84, 0.26), (0.32, 0.2), (0.68, 0.36), (0.08, 0.44), (0.92, 0.42), (0.5, 0.22))
"""Where each bursts, in shares of the window."""
_BURST = 0.34
"""The share of the fireworks for which one burst lasts."""
_SPARKS = 16


@dataclass
class CupCeremony(Ceremony):
    last_place: int = 1
    called: dict[int, float] = field(default_factory=dict)
    """For each place that has been called, the last first, how far its honours have come."""
    drummed: float = 0
    fireworks: float = 0

    def honours(self) -> Iterator[Beat]:
        for place in range(self.last_place, 1, -1):
            yield Beat(2.6, partial(self.called.__setitem__, place), "starter")
        yield Beat(2.0, partial(setattr, self, "drummed"), "drum_roll")
        yield Beat(0.7, partial(self.called.__setitem__, 1), "spring")
        yield Beat(0.9, partial(setattr, self, "crowned"), "win")
        yield Beat(4.2, self._celebrate)

    def _celebrate(self, progress: float) -> None:
        self.fireworks, self.cheered = progress, part(progress, 0, 0.55)

    @property
    def place_in_light(self) -> int | None:
        """None before the first call, and while the drum rolls."""
        return None if self.drummed and 1 not in self.called else min(self.called, default=None)

    def step_risen(self, place: int) -> float:
        return part(self.called.get(place, 0), 0, 0.25 if place > 1 else 1)

    def medal_given(self, place: int) -> float:
        return part(self.called.get(place, 0), 0.2, 0.4) if place > 1 else self.crowned


class CupPodium(Podium):
    PRIZE, PRIZE_SIZE, PRIZE_RISE, FIGURE, INK = "common/trophy", 0.95, 0.36, 94, _LIGHT

    def _wall(self, glow: Vector2) -> Surface:
        (width, height), chance = self._screen.size, Random(1)
        sky = opaque((1, 2))
        sky.fill(_NIGHT)
        sky.set_at((0, 1), _DUSK)
        sky = pygame.transform.smoothscale(sky, (width, height))
        for _star in range(_STARS):
            star = disc(self._screen.px(chance.uniform(2, 5)), f"{_LIGHT}90")
            art.put(sky, star, (chance.random() * width, chance.random() * height * 0.7))
        return sky

    def _draw_sky(self, surface: Surface, now: Ceremony) -> None:
        assert isinstance(now, CupCeremony)
        beam = _beam(self._stands[0].step.width, self._floor)
        lit = [it.step.centerx for it in self._stands if it.entrant.place == now.place_in_light]
        if now.drummed and not lit:  # Two lights search the stage.
            swing = 0.3 * math.sin(now.drummed * math.tau * 1.25)
            lit = [round(surface.width * (0.5 + side * swing)) for side in (-1, 1)]
        for x in lit:
            surface.blit(beam, beam.get_rect(midtop=(x, 0)))
        papers = [theme.GOLD, *(it.entrant.colour.light for it in self._stands)]
        for number, place in enumerate(_ROCKETS):
            start = (1 - _BURST) * number / (len(_ROCKETS) - 1)
            if 0 < (age := part(now.fireworks, start, start + _BURST)) < 1 and now.fireworks < 1:
                centre = Vector2(place).elementwise() * Vector2(surface.size)
                self._draw_burst(surface, centre, age, papers[number % len(papers)])

    def _draw_burst(self, surface: Surface, centre: Vector2, age: float, colour: str) -> None:
        """The sparks shrink away, so nothing flashes."""
        px = self._screen.px
        centre = centre + Vector2(0, px(26) * age**2)
        for ring, (reach, size) in enumerate(((84, 10), (62, 8), (36, 6))):
            spark = disc(mix(px(size), 0, part(age, 0.5, 1)), _LIGHT if ring == 1 else colour)
            for index in range(_SPARKS):
                way = Vector2(px(reach) * slow_down(age), 0).rotate(360 * (index + ring / 2) / _SPARKS)
                art.put(surface, spark, centre + way)


@sprite
def _beam(step_width: int, height: int) -> Surface:
    width = step_width * 5 // 4
    cone = f"M{width * 0.42} 0H{width * 0.58}L{width} {height}H0Z"
    svg = f'<svg width="{width}" height="{height}"><path d="{cone}" fill="{_LIGHT}" opacity="0.3"/></svg>'
    return art.render(svg, (width, height))
