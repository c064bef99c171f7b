"""The coasters are shuffled face down, then flipped, turned and laid one after another."""

import math
from collections.abc import Iterator

import pygame
from pygame import Surface, Vector2

from game.games.popeye.board import Rows
from game.games.popeye.view import coasters
from game.games.popeye.view.layout import PopeyeLayout
from game.i18n import _
from game.ui.board.beat import Beat
from game.ui.board.camera import Camera
from game.ui.board.caption import Caption
from game.ui.board.motions import between
from game.ui.drawing import art
from game.ui.drawing.easing import arc, mix, part, smooth

_SHUFFLE_SECONDS, _DEAL_SECONDS = 0.75, 1.5
_PILE_SCALE = 0.55
"""The scale of a coaster that is not yet laid."""
_MOST_SHOWN = 9
"""The pile shows at most this many coasters, and dealing it makes at most this many clicks."""
_PILE_OFFSET = (0.01, 0.035)
"""How far each coaster in the pile lies from the one above it."""
_SWIRL_RADII = (0.75, 0.35, 0.55)
"""How far shuffled coasters swing out, in coaster widths."""

# A coaster's flight takes a share of the deal, which is smaller when there are many coasters.
_LONGEST_FLIGHT, _SHORTEST_FLIGHT, _COASTERS_IN_THE_AIR = 0.4, 0.04, 2.6
# These say when a coaster has done each thing, as shares of its flight.
_FLIPPED, _TURNED, _ARRIVED = 0.3, 0.7, 0.8


class LayingAnimation:
    def __init__(self, layout: PopeyeLayout, laid: list[Rows]) -> None:
        self._layout, self._coasters = layout, laid
        self._shuffled = self._dealt = 0.0
        self._pile = layout.bounds.center
        self._order = layout.laying_order
        self._flight = min(_LONGEST_FLIGHT, _COASTERS_IN_THE_AIR / len(laid) + _SHORTEST_FLIGHT)

    def _share(self, rank: int) -> float:
        """How far the coaster that is dealt as number `rank` has come."""
        start = rank / (len(self._order) - 1) * (1 - self._flight)
        return 1 if self._dealt == 1 else part(self._dealt, start, start + self._flight)

    @property
    def landed(self) -> list[int]:
        return [place for rank, place in enumerate(self._order) if self._share(rank) == 1]

    def beats(self) -> Iterator[Beat]:
        def shuffle(t: float) -> None:
            self._shuffled = t

        caption = Caption("popeye/shuffle", _("The coasters make a new course."))
        yield Beat(_SHUFFLE_SECONDS, shuffle, "shuffle", caption)
        clicks = min(_MOST_SHOWN, len(self._order))
        for click in range(clicks):

            def deal(t: float, click: int = click) -> None:
                self._dealt = (click + t) / clicks

            yield Beat(_DEAL_SECONDS / clicks, deal, "coaster" if click > 1 else None)

    def back(self, unit: float) -> Surface:
        return coasters.back(self._layout.size, _PILE_SCALE * unit)

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Draw the pile and the coasters in the air. Those that have landed are in the still picture."""
        shares = [self._share(rank) for rank in range(len(self._order))]
        back = self.back(camera.unit)
        for index in range(min(_MOST_SHOWN, shares.count(0))):
            swirl = Vector2(arc(self._shuffled) * self._layout.size * _SWIRL_RADII[index % 3], 0)
            angle = 360 * (index / _MOST_SHOWN + smooth(self._shuffled) * (1 if index % 2 else -1))
            offset = swirl.rotate(angle) - Vector2(_PILE_OFFSET) * index
            art.put(surface, back, camera.point(self._pile + offset))
        for place, share in zip(self._order, shares, strict=True):
            if 0 < share < 1:
                spot = between(self._pile, self._layout.middle(place), smooth(part(share, 0, _ARRIVED)))
                art.put(surface, self._in_flight(place, share, back, camera.unit), camera.point(spot))

    def _in_flight(self, place: int, share: float, back: Surface, unit: float) -> Surface:
        """A coaster turns while it is small and grows afterwards, because turning a large picture is slow."""
        coaster, flip = self._coasters[place], math.cos(math.pi * part(share, 0, _FLIPPED))
        image = back if flip > 0 else coasters.face(coaster, unit)
        side = mix(back.width, image.width, smooth(part(share, _TURNED, 1)))
        image = pygame.transform.scale(image, (max(1, side * abs(flip)), side))
        quarters = (1, -2, -1, 2)[place % 4]
        angle = 90 * quarters * (1 - smooth(part(share, _FLIPPED, _TURNED)))
        return pygame.transform.rotate(image, angle) if angle else image
