"""Paints the lakes, the rails, the station and the squares."""

import math
from collections.abc import Iterable, Iterator, Sequence

import pygame
from pygame import Color, Rect, Surface, Vector2

from game.games.vlacek.board import ARROW, STATION
from game.games.vlacek.view.layout import SHORE, Lake, Polyline, VlacekLayout
from game.ui.board.camera import Camera
from game.ui.board.editor_canvas import paint_at_once
from game.ui.board.roster import Roster
from game.ui.drawing import art, shapes
from game.ui.drawing.theme import Colour

_PAD_SIZE, PICTURE_SIZE = 0.74, 0.94
_STATION_SIZE, _TOWER_SIZE = 3.3, 2.5
_BED_WIDTH, _HALF_GAUGE = 0.5, 0.12
_SLEEPER_SPACING = 0.2
_SLEEPERS_AT_ONCE, _RAIL_POINTS_AT_ONCE = 6, 24
"""An SVG picture takes time by its area, so many small ones are quicker than one of the whole line."""
_DISCS_PER_UNIT = 9
"""A band that is one unit wide needs this many for its edge to look straight."""
_BED, _SLEEPER, _RAIL, _CYCLE_PATH = "#E0D0AC", "#C9B691", "#A89C8C", "#EAD0B2"
_SAND, _WATER, _PAD = "#EFE8CC", "#C0DFEA", "#FFFAEC"
_BAY_TINT = 0.45
"""How much of its player's colour the emblem in a bay has."""


def turned_picture(name: str, size: float, direction: Vector2) -> Surface:
    """A picture that points right, turned to point in `direction`."""
    return pygame.transform.rotozoom(art.picture(name, size), direction.angle_to((1, 0)), 1)


class TrackPainter:
    def __init__(self, surface: Surface, camera: Camera, layout: VlacekLayout) -> None:
        self._surface, self._camera, self._layout = surface, camera, layout
        self._axis = layout.outward[STATION]

    def paint(self, roster: Roster) -> None:
        paint_at_once(self.painting(roster))

    def painting(self, roster: Roster) -> Iterator[None]:
        """The same in small steps."""
        layout, board = self._layout, self._layout.board
        side_lines = list(zip(board.side_tracks, layout.side_lines, strict=True))
        rails = [layout.main_line, *(line for track, line in side_lines if track.kind == "doksy")]
        rails += [Polyline(layout.sidings[seat]) for seat in roster.names]
        for lake in layout.lakes:
            yield from self._lake(lake)
        for track, line in side_lines:
            if track.kind == "bike":
                yield from self._band(line.points, _CYCLE_PATH, 0.34)
        for line in rails:
            yield from self._band(line.points, _BED, _BED_WIDTH)
        yield from self._rails(rails)
        self._station(roster)
        yield
        self._squares()

    def _put(self, name: str, size: float, spot: Vector2, tint: Colour | None = None) -> None:
        art.put(self._surface, art.picture(name, size * self._camera.unit, tint), self._camera.point(spot))

    def _band(self, points: Sequence[Vector2], colour: Colour, width: float) -> Iterator[None]:
        """A wide line, as a row of smooth discs: far quicker than a large SVG picture."""
        disc = shapes.disc(width * self._camera.unit, colour)
        line = Polyline(points)
        count = 1 + int(line.length / math.sqrt(width) * _DISCS_PER_UNIT)
        for index in range(count + 1):
            art.put(self._surface, disc, self._camera.point(line.point(line.length * index / count)))
            yield

    def _lake(self, lake: Lake) -> Iterator[None]:
        outline = [*lake.outline, lake.outline[0]]
        for colour, reach in ((_SAND, SHORE + 0.12), (_WATER, SHORE)):
            yield from self._band(outline, colour, 2 * reach)
        pygame.draw.polygon(self._surface, _WATER, [self._camera.point(spot) for spot in outline])

    def _rails(self, lines: list[Polyline]) -> Iterator[None]:
        sleepers, rails = [], []
        for line in lines:
            count = 2 * round(line.length / _SLEEPER_SPACING)
            marks = (line.length * (index + 0.5) / count for index in range(count))
            ties = [(line.point(mark), line.direction(mark).rotate(90)) for mark in marks]
            rails += [
                [centre + across * side for centre, across in ties] for side in (-_HALF_GAUGE, _HALF_GAUGE)
            ]
            sleepers += [(centre - across * 0.2, centre + across * 0.2) for centre, across in ties[::2]]
            yield
        for first in range(0, len(sleepers), _SLEEPERS_AT_ONCE):
            self._stroke(sleepers[first : first + _SLEEPERS_AT_ONCE], _SLEEPER, 0.07)
            yield
        # The pieces of a rail overlap, so that no joint shows.
        for rail in rails:
            for first in range(0, len(rail) - 1, _RAIL_POINTS_AT_ONCE):
                self._stroke([rail[first : first + _RAIL_POINTS_AT_ONCE + 2]], _RAIL, 0.04)
                yield

    def _stroke(self, lines: Iterable[Iterable[Vector2]], colour: Colour, width: float) -> None:
        """Thin lines, as one SVG picture that is no larger than they need."""
        on_screen = [[self._camera.point(point) for point in line] for line in lines]
        pen = width * self._camera.unit
        first, *others = (Rect(it, (1, 1)).inflate(pen + 4, pen + 4) for line in on_screen for it in line)
        x, y, across, down = first.unionall(others)
        data = "".join("M" + " ".join(f"{it.x - x:.1f},{it.y - y:.1f}" for it in line) for line in on_screen)
        path = f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{pen:.2f}"/>'
        svg = f'<svg width="{across}" height="{down}">{path}</svg>'
        self._surface.blit(art.render(svg, (across, down)).convert_alpha(), (x, y))

    def _station(self, roster: Roster) -> None:
        for seat in roster.names:
            colour, bay = roster.colours[seat], self._layout.bays[seat]
            self._put("vlacek/pad", PICTURE_SIZE, bay)
            self._put(colour.emblem, 0.46, bay, Color(_PAD).lerp(colour.main, _BAY_TINT).hex[:7])
        # The building stays upright, so beside the yard there is room only for a narrow one.
        wide = self._camera.direction(self._axis).y != 0
        name, size = ("vlacek/station", _STATION_SIZE) if wide else ("vlacek/station_tower", _TOWER_SIZE)
        self._put(name, size, self._layout.hall)

    def _squares(self) -> None:
        layout, board, camera = self._layout, self._layout.board, self._camera
        for square in range(ARROW + 1, board.terminus):
            effect = board.specials.get(square)
            self._put(
                f"vlacek/{effect or 'pad'}", PICTURE_SIZE if effect else _PAD_SIZE, layout.spots[square]
            )
        for track, squares in zip(board.side_tracks, board.side_routes, strict=True):
            for square in squares[1:-1]:
                self._put(f"vlacek/pad_{track.kind}", _PAD_SIZE, layout.spots[square])
        for name, size, square in (
            ("vlacek/arrow", PICTURE_SIZE, ARROW),
            ("vlacek/deck", layout.turntable_size, board.terminus),
        ):
            image = turned_picture(name, size * camera.unit, camera.direction(layout.outward[square]))
            art.put(self._surface, image, camera.point(layout.spots[square]))
