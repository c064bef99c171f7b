"""Paints the lakes, the rails, the station and the squares."""

from collections.abc import Iterable

import pygame
from pygame import Surface, Vector2

from game.ui import art
from game.ui.camera import Camera
from game.ui.cast import Cast
from game.vlacek.board import ARROW, STATION
from game.vlacek.view.layout import SHORE, Layout, Route

TURNTABLE = 1.5
_GAUGE = 0.13
_SLEEPER_SPACING = 0.2


def turned_picture(name: str, size: float, direction: Vector2) -> Surface:
    """A picture that points right, turned to point in `direction`."""
    return pygame.transform.rotozoom(art.picture(name, size), direction.angle_to((1, 0)), 1)


class _Sheet:
    """Lines in board units, gathered into one SVG picture that is no larger than they need."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._paths: list[str] = []
        self._covered: list[pygame.Rect] = []

    def stroke(
        self, lines: Iterable[Iterable[Vector2]], colour: str, width: float, *, cap: str = "round"
    ) -> None:
        width *= self._camera.unit
        for line in lines:
            points = [self._camera.point(point) for point in line]
            self._covered += [pygame.Rect(point, (1, 1)).inflate(width + 4, width + 4) for point in points]
            data = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
            style = f'stroke="{colour}" stroke-width="{width:.2f}" stroke-linecap="{cap}"'
            self._paths.append(f'<polyline points="{data}" {style}/>')

    def print_on(self, surface: Surface) -> None:
        x, y, width, height = self._covered[0].unionall(self._covered)
        head = f'<svg width="{width}" height="{height}" viewBox="{x} {y} {width} {height}">'
        svg = f'{head}<g fill="none" stroke-linejoin="round">{"".join(self._paths)}</g></svg>'
        surface.blit(art.render(svg, (width, height)), (x, y))


def paint_tracks(surface: Surface, camera: Camera, layout: Layout, cast: Cast) -> None:
    board = layout.board

    def put(name: str, size: float, spot: Vector2) -> None:
        art.put(surface, art.picture(f"vlacek/{name}", size * camera.unit), camera.point(spot))

    for lake, shark in zip(layout.lakes, layout.sharks, strict=True):
        _paint_lake(surface, camera, lake, shark)
    kinds = [(track.kind, line) for track, line in zip(board.side_tracks, layout.side_lines, strict=True)]
    paths = [line.points for kind, line in kinds if kind == "bike"]
    piers = [line for kind, line in kinds if kind == "doksy"]
    axis = layout.outward[STATION]
    sidings = [Route([siding[0] - axis * 0.5, *siding]) for siding in layout.sidings]

    beds = _Sheet(camera)
    beds.stroke(paths, "#B9622E", 0.44)
    beds.stroke(paths, "#EE9A58", 0.36)
    beds.stroke((line.points for line in (layout.main_line, *sidings)), "#B9A57C", 0.54)
    beds.print_on(surface)
    yard = art.picture("vlacek/yard", 3.7 * camera.unit)
    yard = pygame.transform.rotate(yard, round(camera.direction(axis).angle_to((0, 1))))
    art.put(surface, yard, camera.point(layout.yard - axis * 0.12))
    pads = {
        square: f"pad_{track.kind}"
        for track, it in zip(board.side_tracks, board.side_routes, strict=True)
        for square in it
    }
    for square in range(ARROW + 1, len(layout.spots)):
        put(pads.get(square, "pad"), 0.9, layout.spots[square])
    _paint_rails(surface, camera, [layout.main_line, *sidings, *piers])

    for seat in cast.names:
        colour = cast.colours[seat]
        centre = camera.point(layout.bays[seat])
        art.put(surface, art.picture("vlacek/bay", 0.62 * camera.unit, colour), centre)
        art.put(surface, art.picture(colour.emblem, 0.32 * camera.unit, colour.text), centre)
    put("station", 3.3 if camera.direction(axis).y else 1.9, layout.hall + axis * 0.12)
    for square, effect in board.specials.items():
        put(effect, 0.98, layout.spots[square])
    for name, size, square in (("arrow", 0.98, ARROW), ("deck", TURNTABLE, board.terminus)):
        if square == board.terminus:
            put("pit", TURNTABLE, layout.spots[square])
        image = turned_picture(f"vlacek/{name}", size * camera.unit, camera.direction(layout.outward[square]))
        art.put(surface, image, camera.point(layout.spots[square]))


def _paint_lake(surface: Surface, camera: Camera, lake: list[Vector2], shark: Vector2) -> None:
    outline = [*lake, lake[0]]
    inner = [spot.lerp(shark, 0.45) for spot in outline]
    sheet = _Sheet(camera)
    for colour, reach in (("#F4E2A8", SHORE + 0.14), ("#BDEBF5", SHORE), ("#5DBDEB", SHORE - 0.07)):
        sheet.stroke([outline], colour, 2 * reach)
    sheet.stroke([inner], "#4AAEE3", 1.5 * SHORE)
    # A wide loop leaves a hole in the middle, which lies wholly under the outline's water.
    pygame.draw.polygon(surface, "#4AAEE3", [camera.point(spot) for spot in outline])
    sheet.print_on(surface)
    art.put(surface, art.picture("vlacek/shark", 1.45 * camera.unit), camera.point(shark))


def _paint_rails(surface: Surface, camera: Camera, lines: list[Route]) -> None:
    sleepers, rails = [], []
    for line in lines:
        count = round(line.length / _SLEEPER_SPACING)
        marks = (line.length * (index + 0.5) / count for index in range(count))
        ties = [(line.point(mark), line.direction(mark).rotate(90)) for mark in marks]
        sleepers += [(centre - across * 0.21, centre + across * 0.21) for centre, across in ties]
        rails += [[centre + across * side for centre, across in ties] for side in (-_GAUGE, _GAUGE)]
    sheet = _Sheet(camera)
    sheet.stroke(sleepers, "#A06A3C", 0.075, cap="butt")
    sheet.stroke(rails, "#55546B", 0.06)
    sheet.stroke(rails, "#D9DFEA", 0.022)
    sheet.print_on(surface)
