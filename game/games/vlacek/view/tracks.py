"""Paints the lakes, the rails, the station and the squares."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.games.vlacek.board import ARROW, STATION
from game.games.vlacek.view.layout import SHORE, Lake, Polyline, VlacekLayout
from game.ui.board.camera import Camera
from game.ui.board.editor_canvas import paint_at_once
from game.ui.board.roster import Roster
from game.ui.drawing import art, shapes
from game.ui.drawing.theme import Colour, PlayerColour

_PAD_SIZE = 0.9
_YARD_SIZE, _BAY_SIZE, _STATION_SIZE, _TOWER_SIZE = 3.7, 0.62, 3.3, 2.5
_HALF_GAUGE = 0.12
_SLEEPER_SPACING = 0.17
_SLEEPERS_AT_ONCE, _RAIL_POINTS_AT_ONCE = 6, 24
"""An SVG picture takes time by its area, so many small ones are quicker than one of the whole line."""
_DISCS_PER_UNIT = 9
"""A band that is one unit wide needs this many for its edge to look straight."""
_WATER = "#55B7E8"


def turned_picture(name: str, size: float, direction: Vector2) -> Surface:
    """A picture that points right, turned to point in `direction`."""
    return pygame.transform.rotozoom(art.picture(name, size), direction.angle_to((1, 0)), 1)


class _SvgLines:
    """Lines in board units, gathered into one SVG picture that is no larger than they need."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._paths: list[str] = []
        self._covered: list[Rect] = []

    def stroke(self, lines: Iterable[Iterable[Vector2]], *coats: tuple[Colour, float]) -> None:
        """Paint the lines with each coat, which is a colour and a width, the widest first."""
        data = ""
        margin = coats[0][1] * self._camera.unit + 4
        for line in lines:
            points = [self._camera.point(point) for point in line]
            self._covered += [Rect(point, (1, 1)).inflate(margin, margin) for point in points]
            data += "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        for colour, width in coats:
            style = f'stroke="{colour}" stroke-width="{width * self._camera.unit:.2f}"'
            self._paths.append(f'<path d="{data}" {style}/>')

    def draw(self, surface: Surface) -> None:
        x, y, width, height = self._covered[0].unionall(self._covered)
        head = f'<svg width="{width}" height="{height}" viewBox="{x} {y} {width} {height}">'
        svg = f'{head}<g fill="none" stroke-linejoin="round">{"".join(self._paths)}</g></svg>'
        surface.blit(art.render(svg, (width, height)).convert_alpha(), (x, y))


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
        lines = [layout.main_line, *(Polyline([it[0] - self._axis * 0.5, *it]) for it in layout.sidings)]
        for lake in layout.lakes:
            yield from self._lake(lake)
        yield from self._beds(lines, [line for track, line in side_lines if track.kind == "bike"])
        self._yard()
        self._plain_squares()
        yield from self._rails(lines + [line for track, line in side_lines if track.kind == "doksy"])
        self._station(roster)
        yield
        self._special_squares()

    def _put(self, name: str, size: float, spot: Vector2, tint: PlayerColour | Colour | None = None) -> None:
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
        for colour, reach in (("#F4E2A8", SHORE + 0.14), ("#BDEBF5", SHORE), (_WATER, SHORE - 0.08)):
            yield from self._band(outline, colour, 2 * reach)
        pygame.draw.polygon(self._surface, _WATER, [self._camera.point(spot) for spot in outline])
        for before, spot in pairwise(lake.outline[::2]):
            self._put("vlacek/ripple", 0.4, spot.lerp(before, 0.5).move_towards(lake.shark, -0.5))

    def _beds(self, lines: list[Polyline], cycle_paths: list[Polyline]) -> Iterator[None]:
        for path in cycle_paths:
            yield from self._band(path.points, "#B9622E", 0.46)
            yield from self._band(path.points, "#EE9A58", 0.38)
        for line in lines:
            yield from self._band(line.points, "#BBA47A", 0.54)

    def _yard(self) -> None:
        yard = art.picture("vlacek/yard", _YARD_SIZE * self._camera.unit)
        yard = pygame.transform.rotate(yard, round(self._camera.direction(self._axis).angle_to((0, 1))))
        art.put(self._surface, yard, self._camera.point(self._layout.yard - self._axis * 0.12))

    def _plain_squares(self) -> None:
        board, spots = self._layout.board, self._layout.spots
        for square in range(ARROW + 1, board.terminus):
            self._put("vlacek/pad", _PAD_SIZE, spots[square])
        for track, squares in zip(board.side_tracks, board.side_routes, strict=True):
            for square in squares[1:-1]:
                self._put(f"vlacek/pad_{track.kind}", _PAD_SIZE, spots[square])

    def _rails(self, lines: list[Polyline]) -> Iterator[None]:
        cells = set(self._layout.board.cells[ARROW:])
        bold, faint, rails = [], [], []
        for line in lines:
            count = 2 * round(line.length / _SLEEPER_SPACING)
            marks = (line.length * (index + 0.5) / count for index in range(count))
            ties = [(line.point(mark), line.direction(mark).rotate(90)) for mark in marks]
            rails += [
                [centre + across * side for centre, across in ties] for side in (-_HALF_GAUGE, _HALF_GAUGE)
            ]
            # Sleepers are paler on a square and keep off its rim, so that squares are easy to count.
            for centre, across in ties[::2]:
                cell = (round(centre.x), round(centre.y))
                beyond_rim = centre.distance_to(cell) - _PAD_SIZE * 0.44 if cell in cells else 1
                sleeper = (centre - across * 0.2, centre + across * 0.2)
                if beyond_rim > 0.04:
                    bold.append(sleeper)
                elif beyond_rim < -0.1:
                    faint.append(sleeper)
            yield
        for sleepers, colour in ((bold, "#8A5A30"), (faint, "#EBD3A4")):
            for first in range(0, len(sleepers), _SLEEPERS_AT_ONCE):
                self._stroke(sleepers[first : first + _SLEEPERS_AT_ONCE], (colour, 0.07))
                yield
        # The pieces of a rail overlap, so that no joint shows.
        for rail in rails:
            for first in range(0, len(rail) - 1, _RAIL_POINTS_AT_ONCE):
                piece = rail[first : first + _RAIL_POINTS_AT_ONCE + 2]
                self._stroke([piece], ("#6F6D86", 0.048), ("#D9DFEA", 0.014))
                yield

    def _stroke(self, lines: Iterable[Iterable[Vector2]], *coats: tuple[Colour, float]) -> None:
        drawing = _SvgLines(self._camera)
        drawing.stroke(lines, *coats)
        drawing.draw(self._surface)

    def _station(self, roster: Roster) -> None:
        for seat in roster.names:
            colour, bay = roster.colours[seat], self._layout.bays[seat]
            self._put("vlacek/bay", _BAY_SIZE, bay, colour)
            self._put(colour.emblem, 0.32, bay, colour.text)
        # The building stays upright, so beside the yard there is room only for a narrow one.
        wide = self._camera.direction(self._axis).y != 0
        name, size = ("vlacek/station", _STATION_SIZE) if wide else ("vlacek/station_tower", _TOWER_SIZE)
        self._put(name, size, self._layout.hall)

    def _special_squares(self) -> None:
        layout, camera, terminus = self._layout, self._camera, self._layout.board.terminus
        for square, effect in layout.board.specials.items():
            self._put(f"vlacek/{effect}", 1, layout.spots[square])
        self._put("vlacek/pit", layout.turntable_size, layout.spots[terminus])
        for name, size, square in (
            ("vlacek/arrow", 1, ARROW),
            ("vlacek/deck", layout.turntable_size, terminus),
        ):
            image = turned_picture(name, size * camera.unit, camera.direction(layout.outward[square]))
            art.put(self._surface, image, camera.point(layout.spots[square]))
