"""From board units to pixels. Picture, hit areas and animation all go through the same camera."""

from pygame import FRect, Rect, Vector2
from pygame.typing import Point

_TALL = 18
"""In board units. Up to this height a board's squares are large enough either way up."""
_WORTH_TURNING = 1.12


class Camera:
    """Shows `bounds` as large as fits in the middle of `area`, if need be turned a quarter clockwise."""

    def __init__(self, bounds: FRect, area: Rect, *, turned: bool = False) -> None:
        self.bounds, self.turned = bounds, turned
        self._bounds_centre = Vector2(bounds.center)
        self._area_centre = Vector2(area.center)
        width, height = (bounds.height, bounds.width) if turned else bounds.size
        self.unit = max(1.0, min(area.width / width, area.height / height))
        """Pixels to one board unit, which is the distance between neighbouring squares."""
        self.rect = Rect(0, 0, width * self.unit, height * self.unit)
        self.rect.center = area.center

    def direction(self, vector: Point) -> Vector2:
        """Which way a direction on the board points on the screen."""
        return Vector2(-vector[1], vector[0]) if self.turned else Vector2(vector)

    def point(self, point: Point) -> Vector2:
        return self._area_centre + self.direction(Vector2(point) - self._bounds_centre) * self.unit

    def square(self, centre: Point, side: float = 1) -> Rect:
        """The pixels of a square that is given in board units."""
        return Rect(0, 0, side * self.unit, side * self.unit).move_to(center=self.point(centre))

    def board_point(self, pixel: Point) -> Vector2:
        offset = (Vector2(pixel) - self._area_centre) / self.unit
        return self._bounds_centre + (Vector2(offset.y, -offset.x) if self.turned else offset)


def is_better_turned(bounds: FRect, area: Rect, *, portrait: bool) -> bool:
    """A board turns with the screen, so it is played as it was drawn. A tall one lies as it fits best."""
    usual, other = (Camera(bounds, area, turned=it).unit for it in (portrait, not portrait))
    return portrait != (bounds.height > _TALL and other > _WORTH_TURNING * usual)
