"""The pub's table, and what was left lying on it."""

from pygame import Rect, Surface, Vector2

from game.ui import art
from game.ui.wood import paint_wood

# For the strips on either side of the course: a picture, its place along and across the strip, and its size.
# The players' cards have a strip's ends and the tools its middle, so the props lie between those.
_PROPS = (
    (("chart", 0.26, -0.04, 1.0), ("compass", 0.72, 0.08, 0.56)),
    (("rope", 0.27, 0.08, 0.86), ("cocoa", 0.73, -0.04, 0.78)),
)
_NARROWEST = 0.12
"""A strip that is narrower than this share of its length stays bare."""


def paint_table(surface: Surface, course: Rect) -> None:
    paint_wood(surface, tone="pub")
    width, height = surface.size
    across, along = (Vector2(1, 0), Vector2(0, 1)) if width >= height else (Vector2(0, 1), Vector2(1, 0))
    length = min(width, height)
    strips = ((0, across.dot(course.topleft)), (across.dot(course.bottomright), max(width, height)))
    for (start, end), props in zip(strips, _PROPS, strict=True):
        if end - start < _NARROWEST * length:
            continue
        scale = min(0.85 * (end - start), 0.26 * length)
        for name, forward, sideways, size in props:
            spot = along * forward * length + across * ((start + end) / 2 + sideways * scale)
            art.put(surface, art.picture(f"popeye/props/{name}", size * scale), spot)
