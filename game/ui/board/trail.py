"""The line that a piece leaves behind, so that people can see what has happened since their last turn."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

import pygame
from pygame import Color, Surface, Vector2

from game.ui.board.camera import Camera
from game.ui.board.offer import Spot
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.shapes import disc
from game.ui.drawing.theme import PlayerColour

# In board units.
_WIDTH, _LATEST_WIDTH, _CASING = 0.06, 0.095, 0.022
_LANE = 0.1
"""Each seat's trails keep a little to one side, so that two along the same squares both show."""
_SHORT_OF_THE_END = 0.62
_MARGIN = 0.26
_SMALLEST_UNIT = 36
"""In pixels. On a huge board trails keep a width that can be seen."""


@dataclass(frozen=True)
class Trail:
    seat: int
    """Whose colour it has: the piece's owner, or whoever moved a figure that belongs to nobody."""
    spots: tuple[Spot, ...]
    """From where the piece stood to where it stopped."""
    picture: str | None = None
    """Marks the start of a move that was no ordinary one, such as a push."""
    figure: str | None = None
    """Names a figure whose moves within one turn make one trail."""


def joined(trails: Iterable[Trail]) -> tuple[Trail, ...]:
    """The trails of one turn. Where a figure moved on, the first one grows."""
    whole: list[Trail] = []
    for trail in trails:
        for index, before in enumerate(whole):
            if _leads_on(before, trail):
                whole[index] = replace(before, spots=before.spots + trail.spots[1:])
                break
        else:
            whole.append(trail)
    return tuple(whole)


def _leads_on(before: Trail, trail: Trail) -> bool:
    """A way back stays a trail of its own, or nothing would mark where the figure turned."""
    if not trail.figure or before.figure != trail.figure or before.spots[-1] != trail.spots[0]:
        return False
    corner = Vector2(trail.spots[0])
    came, goes = corner - before.spots[-2], trail.spots[1] - corner
    return came.dot(goes) > -came.length() * goes.length() / 2


def trail_picture(
    camera: Camera, trail: Trail, colour: PlayerColour, *, latest: bool
) -> tuple[Surface, Vector2]:
    """An arrow from a ring, and where on the screen its corner goes. That of the latest turn is bolder."""
    points, unit = _points(camera, trail), max(camera.unit, _SMALLEST_UNIT)
    corner = Vector2(
        int(min(it.x for it in points) - unit * _MARGIN), int(min(it.y for it in points) - unit * _MARGIN)
    )
    return _arrow(
        tuple((it.x - corner.x, it.y - corner.y) for it in points), unit, trail.picture, colour, latest
    ), corner


@sprite
def _arrow(
    spots: tuple[Spot, ...], unit: float, picture: str | None, colour: PlayerColour, latest: bool
) -> Surface:
    points = [Vector2(it) for it in spots]
    surface = Surface(
        Vector2(max(it.x for it in points), max(it.y for it in points)) + Vector2(unit * _MARGIN),
        pygame.SRCALPHA,
    )
    if len(points) < 2:
        return surface
    surface.fill(colour.dark + "00")
    width, casing = unit * (_LATEST_WIDTH if latest else _WIDTH), max(1.0, unit * _CASING)
    for paint, thickness in ((colour.dark, width + 2 * casing), (colour.main, width)):
        _draw_line(surface, points, Color(paint), max(1, round(thickness)))
    heading = round((points[-1] - points[-2]).as_polar()[1] / 5) * 5
    art.put(surface, _head(round(width * 3 + unit * 0.12), heading, colour), points[-1])
    if picture:
        art.put(surface, art.picture(picture, unit * 0.46, colour), points[0])
    else:
        art.put(surface, disc(width * 2.6 + 2 * casing, colour.dark), points[0])
        art.put(surface, disc(width * 2.6, theme.WHITE, colour.main, width * 0.8), points[0])
    return art.for_fast_blits(surface)


def _points(camera: Camera, trail: Trail) -> list[Vector2]:
    """On the screen: in the seat's lane, and ending before the piece so that the arrow's head shows."""
    lane = Vector2(1, 1) * _LANE * (trail.seat - 1.5) * 0.7
    spots = [Vector2(it) + lane for it, _alike in groupby(trail.spots)]
    left = min(_SHORT_OF_THE_END, sum(a.distance_to(b) for a, b in pairwise(spots)) / 2)
    while len(spots) > 1 and left > 0:
        last = spots.pop()
        length = last.distance_to(spots[-1])
        if length > left:
            spots.append(last.move_towards(spots[-1], left))
        left -= length
    return [camera.point(it) for it in spots]


def _draw_line(surface: Surface, points: list[Vector2], paint: Color, width: int) -> None:
    for start, end in pairwise(points):
        pygame.draw.aaline(surface, paint, start, end, width)
    for corner in points[1:-1]:
        pygame.draw.aacircle(surface, paint, corner, (width - 1) / 2)


@sprite
def _head(size: int, heading: int, colour: PlayerColour) -> Surface:
    svg = f"""<svg viewBox="0 0 100 100" width="100" height="100"><path transform="rotate({heading} 50 50)"
        d="M27 17L91 50L27 83Z" fill="{colour.main}" stroke="{colour.dark}" stroke-width="9"
        stroke-linejoin="round"/></svg>"""
    return art.render(svg, (size, size)).convert_alpha()
