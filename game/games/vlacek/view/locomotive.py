"""A toy locomotive, seen from above and in front, that can face any way and still stand upright.

It is a few solids in hundredths of a board unit (x ahead, y aside, z up), drawn back to front as SVG.
Whichever way it faces it fills one square and no more, so trains on neighbouring squares cannot overlap.
"""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

from pygame import Surface, Vector2, Vector3

from game.ui.drawing import art
from game.ui.drawing.art import DARK, LIGHT, MAIN
from game.ui.drawing.cache import sprite
from game.ui.drawing.theme import GOLD, INK, PlayerColour

_DIRECTIONS = 24
"""The number of directions for which there is a picture."""
_LEAST_FROM_UPRIGHT = 2
"""In directions. From straight behind or ahead an engine is a lump, so a little of its side always shows."""
_OUTLINE = 3
_DEPTH, _HEIGHT = 0.55, 0.83
"""How much the slanting view shortens lengths along the ground and upwards."""
_WIDENING = 1.14
_EYE = Vector3(0, _HEIGHT, _DEPTH)
_X, _Y, _Z = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)
_IRON, _DARK_IRON, _BRASS, _SKIN, _GLASS = "#565168", "#322E42", "#B9811A", "#FFF1D6", "#DDF4FF"

_Pair = tuple[float, float]


def locomotive(colour: PlayerColour, facing: Vector2, unit: float) -> Surface:
    """The picture of a locomotive that points along `facing`. Draw it centred on its square."""
    up_or_down = round(math.atan2(facing.y, abs(facing.x)) / math.tau * _DIRECTIONS)
    steepest = _DIRECTIONS // 4 - _LEAST_FROM_UPRIGHT
    direction = min(max(up_or_down, -steepest), steepest)
    if facing.x < -0.01:
        direction = _DIRECTIONS // 2 - direction
    return _locomotive(colour, direction % _DIRECTIONS, int(unit))


@sprite
def _locomotive(colour: PlayerColour, direction: int, size: int) -> Surface:
    svg, roof = _drawing(direction)
    image = art.render(art.tinted(svg, colour), (size, size)).convert_alpha()
    art.put(image, art.picture(colour.emblem, size * 0.24, colour.text), roof * size)
    return image


def prepare_locomotives() -> Iterator[object]:
    """Working the solids out takes longer than rendering them, and serves every colour and size."""
    return map(_drawing, range(_DIRECTIONS))


@cache
def _drawing(direction: int) -> tuple[str, Vector2]:
    """The SVG, and where on it the middle of the roof is, in shares of its side."""
    model = _LocomotiveModel(direction * math.tau / _DIRECTIONS)
    solids = model.svg()
    xs, ys = zip(*model.corners, strict=True)
    side = max(max(xs) - min(xs), max(ys) - min(ys)) + _OUTLINE
    corner = Vector2(max(xs) + min(xs) - side, max(ys) + min(ys) - side) / 2
    head = f'<svg width="100" height="100" viewBox="{corner.x:.1f} {corner.y:.1f} {side:.1f} {side:.1f}">'
    svg = f'{head}<g stroke-width="{_OUTLINE}" stroke-linejoin="round">{solids}</g></svg>'
    return svg, (model.project(Vector3(-26, 0, 70)) - corner) / side


def _ring(centre: Vector3, radius: float, a: Vector3, b: Vector3) -> list[Vector3]:
    turns = (index * math.tau / 16 for index in range(16))
    return [centre + (a * math.cos(turn) + b * math.sin(turn)) * radius for turn in turns]


def _hull(points: Iterable[_Pair]) -> list[_Pair]:
    """The outline of a convex solid, by Andrew's monotone chain."""
    ordered, outline = sorted(points), list[_Pair]()
    for sweep in (ordered, ordered[::-1]):
        chain: list[_Pair] = []
        for x, y in sweep:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        outline += chain[:-1]
    return outline


class _LocomotiveModel:
    def __init__(self, angle: float) -> None:
        # The ground is foreshortened, so the model turns further than the picture seems to.
        self.turn = math.atan2(math.sin(angle) / _DEPTH, math.cos(angle))
        self.corners: list[_Pair] = []
        """Of all that has been drawn."""

    def project(self, point: Vector3) -> _Pair:
        x, y, z = Vector3(point.x, point.y * _WIDENING, point.z).rotate_z_rad(self.turn)
        return x, y * _DEPTH - z * _HEIGHT

    def visibility(self, normal: Vector3) -> float:
        """Positive if a surface that faces this way can be seen."""
        return normal.rotate_z_rad(self.turn).dot(_EYE)

    def solid(self, points: Iterable[Vector3], fill: str, rim: str = "none", opacity: float = 1) -> str:
        corners = _hull(map(self.project, points))
        self.corners += corners
        outline = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
        return f'<polygon points="{outline}" fill="{fill}" fill-opacity="{opacity}" stroke="{rim}"/>'

    def box(self, xs: _Pair, ys: _Pair, zs: tuple[float, ...], fill: str, rim: str = "none") -> str:
        return self.solid(map(Vector3, product(xs, ys, zs)), fill, rim)

    def svg(self) -> str:
        near = 1 if self.visibility(_Y) > 0 else -1
        front = [self.plough(), self.boiler(), self.chimney()]
        body = [self.cab(), *front] if self.visibility(_X) > -0.01 else [*front, self.cab()]
        floor = self.box((-46, 42), (-23, 23), (11, 21), DARK, DARK)
        return "".join((self.wheels(-near), floor, *body, self.wheels(near)))

    def wheels(self, side: int) -> str:
        svg = ""
        for x, radius in sorted(((-26, 17), (6, 11), (30, 11)), key=lambda it: it[0] * self.visibility(_X)):
            inner, outer = (Vector3(x, side * y, radius) for y in (23, 29))
            tyre = _ring(inner, radius, _X, _Z) + _ring(outer, radius, _X, _Z)
            svg += self.solid(tyre, _IRON, _DARK_IRON)
            if self.visibility(_Y * side) > 0.1:
                svg += self.solid(_ring(outer, radius * 0.66, _X, _Z), _SKIN)
                svg += self.solid(_ring(outer, radius * 0.3, _X, _Z), DARK)
        return svg

    def plough(self) -> str:
        corners = ((42, 22, 19), (42, 24, 5), (51, 15, 5), (56, 0, 5))
        return self.solid((Vector3(x, y * side, z) for x, y, z in corners for side in (-1, 1)), GOLD, _BRASS)

    def boiler(self) -> str:
        def hoop(x: float, radius: float = 23) -> list[Vector3]:
            return _ring(Vector3(x, 0, 38), radius, _Y, _Z)

        barrel = self.solid(hoop(-8) + hoop(30), MAIN, DARK)
        shine = [it for x in (0, 20) for it in _ring(Vector3(x, 0, 59), 6, _X, _Y)]
        barrel += self.solid(shine, LIGHT, opacity=0.8)
        nose = [it for x, radius in ((30, 22), (38, 20), (45, 15), (50, 7)) for it in hoop(x, radius)]
        head = self.solid(nose, _SKIN, DARK)
        return barrel + head + self.face() if self.visibility(_X) > -0.01 else head + barrel

    def face(self) -> str:
        def on_nose(aside: float, up: float) -> Vector3:
            return _X.rotate_y(-up).rotate_z(aside)

        def at(normal: Vector3) -> _Pair:
            return self.project(Vector3(30, 0, 38) + normal * 19)

        svg = ""
        for aside, up, radius, fill in ((52, 6, 4.4, "#FF9C9C"), (38, 38, 3.4, INK)):
            for normal in (on_nose(aside, up), on_nose(-aside, up)):
                if self.visibility(normal) > 0.2:
                    x, y = at(normal)
                    svg += f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{fill}"/>'
        lips = (on_nose(aside, aside**2 / 55 - 2) for aside in range(-24, 25, 8))
        smile = " ".join("{:.1f},{:.1f}".format(*at(it)) for it in lips if self.visibility(it) > 0.1)
        return f'{svg}<polyline points="{smile}" fill="none" stroke="{INK}" stroke-linecap="round"/>'

    def chimney(self) -> str:
        def hoop(z: float, radius: float) -> list[Vector3]:
            return _ring(Vector3(17, 0, z), radius, _X, _Y)

        return (
            self.solid(hoop(60, 6) + hoop(78, 10), _IRON, _DARK_IRON)
            + self.solid(hoop(77, 11) + hoop(82, 11), GOLD, _BRASS)
            + self.solid(hoop(82, 6.5), _DARK_IRON)
        )

    def cab(self) -> str:
        svg = self.box((-44, -8), (-23, 23), (21, 64), MAIN, DARK)
        walls = (
            (_Y, (-36, -16), (23, 23)),
            (-_Y, (-36, -16), (-23, -23)),
            (-_X, (-44, -44), (-14, 14)),
        )
        for normal, xs, ys in walls:
            if self.visibility(normal) > 0.1:
                svg += self.box(xs, ys, (39, 57), _GLASS, DARK)
        svg += self.box((-49, -3), (-26, 26), (64, 70), DARK, DARK)
        return svg + self.box((-46, -6), (-23, 23), (70,), MAIN, MAIN)
