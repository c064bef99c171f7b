"""A throw: large dice tumble from the thrower's edge across the table, and then slide on to the card."""

from dataclasses import dataclass, field
from random import Random

from pygame import Rect, Surface, Vector2

from game.engine.actions import FACES
from game.ui.drawing.dice import draw_die, draw_shrunk_die
from game.ui.drawing.easing import smooth
from game.ui.drawing.layout import Screen, padded
from game.ui.drawing.surfaces import opaque

# In design units.
_SIZE = 80
_SHORTEST_FLICK = 24
_SHORTEST_THROW = 190
_FLICK_CARRIES = 2.5
"""The dice go this many times as far as the finger did."""
_APART = 1.15
"""Between the centres of two dice, in sizes."""


@dataclass
class DiceThrow:
    faces: tuple[int, ...]
    salt: int
    """Makes each throw tumble differently."""
    flick: Vector2 = field(default_factory=Vector2)
    """How the finger moved, in pixels."""
    tumbled: float = 0.0
    gathered: float = 0.0
    """How far the dice have slid to the card."""

    def tumble(self, progress: float) -> None:
        self.tumbled = progress

    def gather(self, progress: float) -> None:
        self.gathered = progress

    def landing(self, origin: Vector2, table: Rect, screen: Screen) -> Vector2:
        """Where the dice come to lie: along the flick, or else near the middle of the table."""
        if self.flick.length() >= screen.px(_SHORTEST_FLICK):
            length = max(self.flick.length() * _FLICK_CARRIES, screen.px(_SHORTEST_THROW))
            goal = origin + self.flick.normalize() * length
        else:
            random = Random(self.salt)
            goal = origin + (table.center - origin).rotate(random.uniform(-14, 14)) * random.uniform(
                0.85, 1.15
            )
        room = padded(table, screen.px(_SIZE * (0.2 + 0.5 * len(self.faces))))
        return Vector2(min(max(goal.x, room.left), room.right), min(max(goal.y, room.top), room.bottom))

    def draw(self, surface: Surface, screen: Screen, table: Rect, trays: list[tuple[Vector2, float]]) -> None:
        """`trays` are the centre and size that each die has on the thrower's card."""
        origin, large = trays[0][0], screen.px(_SIZE)
        landing = self.landing(origin, table, screen)
        sideways = Vector2(large * _APART, 0).rotate((landing - origin).as_polar()[1] + 75)
        gathered = smooth(self.gathered)
        for index, (face, (tray, small)) in enumerate(zip(self.faces, trays, strict=True)):
            lies_at = landing + sideways * (index - (len(self.faces) - 1) / 2)
            if gathered:
                draw_shrunk_die(
                    surface, lies_at.lerp(tray, gathered), large + (small - large) * gathered, face, large
                )
            else:
                draw_die(surface, lies_at, large, face, self.tumbled, 2 * self.salt + index, tray)


def prepare_dice(screen: Screen) -> None:
    for face in FACES:
        draw_die(opaque((1, 1)), (0, 0), screen.px(_SIZE), face)
