"""Pictures and their places, noted down so that they can be drawn again or compared."""

from pygame import Rect, Surface
from pygame.typing import Point, RectLike

Part = tuple[Surface, int, int]
"""A picture, and where its top left corner goes."""


class Collage(Surface):
    """Stands in for the window, and notes the pictures that are blitted on it. Any other drawing is lost."""

    def __init__(self, size: tuple[int, int] = (0, 0)) -> None:
        super().__init__((0, 0))
        self._size = size
        self.parts: list[Part] = []

    @property
    def size(self) -> tuple[int, int]:
        return self._size

    @property
    def width(self) -> int:
        return self._size[0]

    @property
    def height(self) -> int:
        return self._size[1]

    def blit(
        self,
        source: Surface,
        dest: Point | RectLike = (0, 0),
        area: RectLike | None = None,
        special_flags: int = 0,
    ) -> Rect:
        assert area is None and not special_flags
        place = source.get_rect(topleft=dest.topleft if isinstance(dest, Rect) else dest)
        self.parts.append((source, place.x, place.y))
        return place

    def draw(self, surface: Surface) -> None:
        if isinstance(surface, Collage):
            surface.parts += self.parts
        else:
            for picture, x, y in self.parts:
                surface.blit(picture, (x, y))
