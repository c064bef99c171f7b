"""Sizes and places. Scenes are designed for 800×480 or 480×800, and grow with the window."""

from dataclasses import dataclass
from functools import cached_property

from pygame import Rect, Surface, Vector2, transform
from pygame.typing import Point

_LONG_SIDE, _SHORT_SIDE = 800, 480
_LARGE_TEXT = 1.25
TOUCH = 48
"""The least side of anything to tap, in design units: 9.1 mm on a 7-inch 800×480 screen."""


@dataclass(frozen=True)
class Screen:
    size: tuple[int, int]
    large_text: bool = False

    @cached_property
    def scale(self) -> float:
        return min(max(self.size) / _LONG_SIDE, min(self.size) / _SHORT_SIDE)

    @property
    def rect(self) -> Rect:
        return Rect((0, 0), self.size)

    @property
    def portrait(self) -> bool:
        return self.size[1] > self.size[0]

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def type_size(self, units: float) -> int:
        return self.px(units * (_LARGE_TEXT if self.large_text else 1))

    def centred(self, width: float, height: float) -> Rect:
        """A rectangle of that many design units in the middle, with a margin if the window is too small."""
        margin = 2 * self.px(8)
        rect = Rect(
            0, 0, min(self.px(width), self.size[0] - margin), min(self.px(height), self.size[1] - margin)
        )
        rect.center = self.rect.center
        return rect


@dataclass(frozen=True)
class Facing:
    """A part of the screen with its own coordinates, turned to face somebody, for drawing and taps."""

    rect: Rect
    quarters: int = 0
    """Quarter turns clockwise: 0 faces the bottom edge, 1 the left, 2 the top, 3 the right."""

    @property
    def own_rect(self) -> Rect:
        return Rect((0, 0), self.rect.size[::-1] if self.quarters % 2 else self.rect.size)

    def point(self, own: Point) -> Vector2:
        return self.rect.center + (Vector2(own) - self.own_rect.center).rotate(90 * self.quarters)

    def own_point(self, point: Point) -> Vector2:
        return self.own_rect.center + (Vector2(point) - self.rect.center).rotate(-90 * self.quarters)

    def turn(self, image: Surface) -> Surface:
        return transform.rotate(image, -90 * self.quarters) if self.quarters else image

    def place(self, own: Rect) -> Rect:
        a, b = self.point(own.topleft), self.point(own.bottomright)
        size = own.size[::-1] if self.quarters % 2 else own.size
        return Rect((round(min(a.x, b.x)), round(min(a.y, b.y))), size)


def cut_top(rect: Rect, height: int, gap: int = 0) -> Rect:
    """Take a strip off `rect`, which shrinks by it and the gap."""
    strip = Rect(rect.topleft, (rect.width, height))
    rect.update(rect.left, strip.bottom + gap, rect.width, max(1, rect.height - height - gap))
    return strip


def cut_bottom(rect: Rect, height: int, gap: int = 0) -> Rect:
    strip = Rect(rect.left, rect.bottom - height, rect.width, height)
    rect.height = max(1, rect.height - height - gap)
    return strip


def cut_left(rect: Rect, width: int, gap: int = 0) -> Rect:
    strip = Rect(rect.topleft, (width, rect.height))
    rect.update(strip.right + gap, rect.top, max(1, rect.width - width - gap), rect.height)
    return strip


def cut_right(rect: Rect, width: int, gap: int = 0) -> Rect:
    strip = Rect(rect.right - width, rect.top, width, rect.height)
    rect.width = max(1, rect.width - width - gap)
    return strip


def grid(rect: Rect, across: int, down: int, gap: int) -> list[Rect]:
    """Equal cells, row by row."""
    step_x, step_y = (rect.width + gap) / across, (rect.height + gap) / down
    size = max(1, int(step_x) - gap), max(1, int(step_y) - gap)
    return [
        Rect((rect.x + x * step_x, rect.y + y * step_y), size) for y in range(down) for x in range(across)
    ]


def columns(rect: Rect, count: int, gap: int) -> list[Rect]:
    return grid(rect, count, 1, gap)


def rows(rect: Rect, count: int, gap: int) -> list[Rect]:
    return grid(rect, 1, count, gap)


def padded(rect: Rect, margin: int) -> Rect:
    inner = Rect(0, 0, max(1, rect.width - 2 * margin), max(1, rect.height - 2 * margin))
    inner.center = rect.center
    return inner
