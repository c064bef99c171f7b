"""The pub's table, and what was left lying on it."""

from pygame import Rect, Surface, Vector2

from game.ui import art
from game.ui.wood import paint_wood

# For the strips before and after the course: a picture, its place along and across, and its size.
# The players' cards have the corners, so the props keep to the middle.
_PROPS = (
    (("chart", 0.02, -0.12, 1.05), ("compass", 0.17, 0.16, 0.44)),
    (("rope", -0.15, 0.24, 0.8), ("cocoa", 0.17, -0.1, 0.62)),
)
_NARROWEST = 0.14
"""Of the course's width: a strip that is narrower stays bare."""


def paint_table(surface: Surface, course: Rect) -> None:
    paint_wood(surface, tone="pub")
    window = surface.get_rect()
    beside, above = window.width - course.width, window.height - course.height
    room = max(beside, above) / 2
    if room < _NARROWEST * min(course.size):
        return
    scale = min(room * 0.86, min(window.size) * 0.3)
    across, along = (Vector2(1, 0), Vector2(0, 1)) if beside > above else (Vector2(0, 1), Vector2(1, 0))
    reach = across.dot(course.size) / 2 + room / 2
    for side, props in zip((-1, 1), _PROPS, strict=True):
        middle = course.center + across * side * reach
        for name, forward, sideways, size in props:
            spot = middle + (along * forward + across * sideways) * scale
            art.put(surface, art.picture(f"popeye/props/{name}", size * scale), spot)
