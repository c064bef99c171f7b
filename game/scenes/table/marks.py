"""What is drawn on the board to offer a choice. Each mark is light with a dark rim, to show on any ground."""

from collections.abc import Iterable

import pygame
from pygame import Surface, Vector2

from game.ui import art, theme
from game.ui.cache import sprite
from game.ui.dice import die_face
from game.ui.shapes import disc
from game.ui.theme import PlayerColour

_DUSK = (208, 198, 192)
_SMALLEST_UNIT = 24
"""On a huge board marks grow larger than its squares rather than vanish."""


class Marks:
    def __init__(self, surface: Surface, unit: float, colour: PlayerColour) -> None:
        self._surface = surface
        self._unit = max(unit, _SMALLEST_UNIT)
        self._colour = colour

    def halo(self, at: Vector2, piece_size: float, *, picked: bool) -> None:
        """Under a piece that can move."""
        size = self._unit * piece_size * (1.3 if picked else 1.16)
        art.put(self._surface, disc(size * 1.25, "#FFF3B090"), at)
        art.put(
            self._surface,
            disc(
                size,
                theme.WHITE,
                self._colour.dark if picked else theme.INK,
                size * (0.08 if picked else 0.04),
            ),
            at,
        )

    def pointer(self, at: Vector2) -> None:
        """Above a piece that can be picked."""
        art.put(self._surface, _arrow(round(self._unit * 0.6), 90), self._above(at))

    def _above(self, at: Vector2) -> Vector2:
        return Vector2(at.x, max(at.y - self._unit * 0.98, self._unit * 0.25))

    def step(self, at: Vector2) -> None:
        size = self._unit * 0.24
        art.put(self._surface, disc(size, theme.WHITE, theme.INK, size * 0.2), at)

    def spotlight(self, lit: Iterable[Vector2]) -> None:
        """Dim the whole table but for these places."""
        surface, mask = self._surface, disc(self._unit * 1.3, theme.WHITE)
        kept = []
        for at in lit:
            place = mask.get_rect(center=at)
            patch = Surface(place.size, pygame.SRCALPHA)
            patch.blit(surface, (0, 0), place)
            patch.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
            kept.append((patch, place))
        surface.fill(_DUSK, special_flags=pygame.BLEND_RGB_MULT)
        surface.blits(kept)

    def target(self, at: Vector2) -> None:
        """A ring that leaves the square in it to be seen."""
        size = self._unit * 1.16
        art.put(self._surface, disc(size, None, theme.INK, size * 0.15), at)
        art.put(self._surface, disc(size * 0.945, None, theme.GOLD, size * 0.095), at)

    def cost(self, at: Vector2, faces: tuple[int, ...], *, aside: bool) -> None:
        """One die, or two with a minus between them."""
        unit, surface = self._unit * (0.75 if aside else 1), self._surface
        at = at + Vector2(0, 0.42 * self._unit * aside)
        if len(faces) == 1:
            art.put(surface, die_face(faces[0], unit * 0.5), at)
            return
        for face, side in zip(faces, (-1, 1), strict=True):
            art.put(surface, die_face(face, unit * 0.4), at + Vector2(side * unit * 0.29, 0))
        art.put(surface, disc(unit * 0.26, theme.INK), at)
        art.put(surface, art.picture("icons/minus", unit * 0.2, theme.WHITE), at)

    def push(self, origin: Vector2, target: Vector2) -> None:
        angle = round((target - origin).as_polar()[1])
        art.put(self._surface, _arrow(round(self._unit * 0.55), angle), origin.lerp(target, 0.68))

    def tether(self, origin: Vector2, finger: Vector2) -> None:
        """From a piece to the finger that drags it."""
        dots = int(origin.distance_to(finger) / (self._unit * 0.4))
        for index in range(1, dots):
            self.step(origin.lerp(finger, index / dots))
        size = self._unit * 0.8
        art.put(self._surface, disc(size, self._colour.main, theme.WHITE, size * 0.1), finger)

    def advice(self, at: Vector2) -> None:
        """A hand that points at the best move."""
        size = self._unit * 1.1
        art.put(self._surface, art.picture("common/tap", size, self._colour), at + Vector2(0.2, 0.6) * size)


@sprite
def _arrow(size: int, angle: int) -> Surface:
    """Points to the right at angle 0, and turns clockwise."""
    svg = f"""<svg viewBox="0 0 100 100" width="100" height="100"><path transform="rotate({angle} 50 50)"
        d="M14 37H46V15L89 50L46 85V63H14Z" fill="{theme.GOLD}" stroke="{theme.INK}" stroke-width="8"
        stroke-linejoin="round"/></svg>"""
    return art.render(svg, (size, size)).convert_alpha()
