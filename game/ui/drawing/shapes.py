"""Smooth-edged plates and discs, which pygame's own drawing cannot give."""

import pygame
from pygame import Rect, Surface

from game.ui.drawing import art
from game.ui.drawing.cache import sprite
from game.ui.drawing.theme import SHADOW, Colour


def disc(diameter: float, fill: Colour | None, rim: Colour | None = None, rim_width: float = 0) -> Surface:
    return _disc(max(2, round(diameter)), fill, rim, round(rim_width, 1))


@sprite
def _disc(diameter: int, fill: Colour | None, rim: Colour | None, rim_width: float) -> Surface:
    radius = diameter / 2
    circle = f'<circle cx="{radius}" cy="{radius}" r="{radius - rim_width / 2}" stroke-width="{rim_width}"'
    paints = f"{_paint('fill', fill)} {_paint('stroke', rim)}"
    svg = f'<svg width="{diameter}" height="{diameter}">{circle} {paints}/></svg>'
    return art.render(svg, (diameter, diameter)).convert_alpha()


def _paint(attribute: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{attribute}="none"'
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{pygame.Color(colour).a / 255:.3f}"'


def plate(surface: Surface, rect: Rect, colour: Colour, radius: float, outline: int = 0) -> None:
    """A rectangle with round corners: filled, or only an `outline` that many pixels wide."""
    r = max(1, min(round(radius), rect.width // 2, rect.height // 2))
    corners = disc(2 * r, None, colour, outline) if outline else disc(2 * r, colour)
    for x, from_x in ((rect.left, 0), (rect.right - r, r)):
        for y, from_y in ((rect.top, 0), (rect.bottom - r, r)):
            surface.blit(corners, (x, y), (from_x, from_y, r, r))
    across, down = rect.inflate(-2 * r, 0), rect.inflate(0, -2 * r)
    side = outline or r
    bars = [(down.left, down.top, side, down.height), (down.right - side, down.top, side, down.height)]
    if outline:
        bars += [(across.left, y, across.width, outline) for y in (across.top, across.bottom - outline)]
    else:
        bars.append((across.left, across.top, across.width, across.height))
    for bar in bars:
        wash(surface, Rect(bar), colour)


def shadow(surface: Surface, rect: Rect, radius: int, beneath: Rect) -> None:
    """The shadow of a plate that will be drawn over it. What that would hide is left out."""
    window, hidden = surface.get_clip(), beneath.inflate(0, -2 * radius).clip(rect)
    for part in (
        Rect(rect.left, rect.top, rect.width, hidden.top - rect.top),
        Rect(rect.left, hidden.bottom, rect.width, rect.bottom - hidden.bottom),
        Rect(rect.left, hidden.top, hidden.left - rect.left, hidden.height),
        Rect(hidden.right, hidden.top, rect.right - hidden.right, hidden.height),
    ):
        surface.set_clip(part.clip(window))
        plate(surface, rect, SHADOW, radius)
    surface.set_clip(window)


def wash(surface: Surface, rect: Rect, colour: Colour) -> None:
    """Fill a rectangle, letting what is below show through as far as the colour is translucent."""
    paint = pygame.Color(colour)
    rect = rect.clip(surface.get_clip())
    if paint.a == 255:
        surface.fill(paint, rect)
    else:
        film = Surface(rect.size, pygame.SRCALPHA)
        film.fill(paint)
        surface.blit(film, rect)
