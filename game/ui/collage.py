"""Pictures that keep their places for many frames, so that working those out once is enough."""

from pygame import Rect, Surface
from pygame.typing import Point, RectLike


class Collage(Surface):
    """Stands in for the window, and notes what is blitted on it. Any other kind of drawing is lost."""

    def __init__(self) -> None:
        super().__init__((0, 0))
        self._parts: list[tuple[Surface, Point | RectLike, RectLike | None, int]] = []

    def blit(
        self,
        source: Surface,
        dest: Point | RectLike = (0, 0),
        area: RectLike | None = None,
        special_flags: int = 0,
    ) -> Rect:
        self._parts.append((source, dest, area, special_flags))
        return Rect()

    def draw(self, surface: Surface) -> None:
        for part in self._parts:
            surface.blit(*part)
