"""Opaque pictures, in one pixel format on every system."""

from pygame import Surface
from pygame.typing import ColorLike, Point

_RGB_WITHOUT_ALPHA = (0xFF0000, 0x00FF00, 0x0000FF, 0)


def opaque(size: Point) -> Surface:
    """A black picture with no alpha channel.

    Never take the window's format instead, as `Surface.convert` does: on macOS it has alpha. A picture in
    that format can end up with alpha 0, and pygame then copies sprites onto it instead of blending them.
    """
    return Surface(size, 0, 32, _RGB_WITHOUT_ALPHA)


def flattened(picture: Surface, ground: ColorLike = "black") -> Surface:
    """An opaque copy, in which `ground` shows where the picture was transparent."""
    flat = opaque(picture.size)
    flat.fill(ground)
    flat.blit(picture)
    return flat
