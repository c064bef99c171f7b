"""What is drawn on the board to offer a choice. Each mark is light with a dark rim, to show on any ground."""

from pygame import Surface, Vector2

from game.ui import art, theme
from game.ui.cache import sprite
from game.ui.dice import die_face
from game.ui.shapes import disc
from game.ui.theme import PlayerColour

_SMALLEST_UNIT = 24
"""On a huge board marks grow larger than its squares rather than vanish."""


class Marks:
    def __init__(self, surface: Surface, unit: float, colour: PlayerColour) -> None:
        self._surface = surface
        self._unit = max(unit, _SMALLEST_UNIT)
        self._colour = colour

    def halo(self, at: Vector2, *, picked: bool) -> None:
        """Under a piece that can move."""
        size = self._unit * (1.2 if picked else 1.06)
        art.put(self._surface, disc(size * 1.22, "#FFF3B070"), at)
        art.put(self._surface, disc(size, theme.WHITE if picked else theme.GOLD, theme.INK, size * 0.045), at)

    def pointer(self, at: Vector2) -> None:
        """Above a piece that can be picked."""
        art.put(self._surface, _arrow(round(self._unit * 0.46), 90), at - (0, self._unit * 0.86))

    def step(self, at: Vector2) -> None:
        size = self._unit * 0.24
        art.put(self._surface, disc(size, theme.WHITE, theme.INK, size * 0.2), at)

    def target(self, at: Vector2, cost: tuple[int, ...], *, is_taken: bool) -> None:
        size, surface = self._unit * 0.92, self._surface
        art.put(surface, disc(size, None if is_taken else "#FFFFFF70", theme.INK, size * 0.19), at)
        art.put(surface, disc(size * 0.93, None, theme.WHITE, size * 0.12), at)
        art.put(surface, disc(size * 0.87, None, self._colour.main, size * 0.07), at)
        if len(cost) == 1:
            art.put(surface, die_face(cost[0], size * 0.52), at)
        elif cost:
            for face, side in zip(cost, (-1, 1), strict=True):
                art.put(surface, die_face(face, size * 0.42), at + Vector2(side * size * 0.29, 0))
            art.put(surface, art.picture("icons/minus", size * 0.2, theme.INK), at)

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
