"""Pictures to colour in: the same drawings, as black lines of one width round white shapes."""

import math
import re
from collections.abc import Iterable, Iterator
from xml.etree import ElementTree

import pygame
from pygame import Color, Surface, Vector2
from pygame.typing import Point

from game.ui.board.camera import Camera
from game.ui.drawing import art
from game.ui.drawing.cache import sprite
from game.ui.drawing.surfaces import opaque

BLACK, WHITE = "#000000", "#FFFFFF"
_LINE = 0.022
"""The width of a line in board units."""
_PAINTS = ("fill", "stroke", "stroke-width", "opacity", "fill-opacity", "stroke-opacity")
_FAINTEST = 0.7
"""What is more translucent than this is a shadow or a gleam, and is left out."""
_WIDEST_LINE = 3.2
"""In lines. A wider stroke becomes a shape that can be coloured."""
_LARGEST_DOT = 2.2
"""The radius, in lines, up to which a disc has no room for colour."""


@sprite
def outlined(name: str, size: int, line: float) -> Surface:
    """`assets/art/<name>.svg` with its longer side `size` pixels, and lines that are `line` pixels wide."""
    root = ElementTree.fromstring(art.source(name))
    left, top, width, height = map(float, root.attrib["viewBox"].split())
    # The margin keeps a line whole where a shape reaches the picture's edge.
    pen, padded = line * max(width, height) / size, size + 2 * math.ceil(line)
    shapes = "".join(_outlines(root, {"fill": BLACK}, pen))
    box = f"{left - pen} {top - pen} {width + 2 * pen} {height + 2 * pen}"
    head = f'<svg width="{width + 2 * pen}" height="{height + 2 * pen}" viewBox="{box}">'
    svg = f'{head}<g stroke-linejoin="round" stroke-linecap="round">{shapes}</g></svg>'
    return art.render(svg, (padded, padded)).convert_alpha()


def _outlines(element: ElementTree.Element, inherited: dict[str, str], pen: float) -> Iterator[str]:
    tag, own = element.tag.rpartition("}")[2], element.attrib
    paints = inherited | {key: own[key] for key in _PAINTS if key in own}
    if tag == "defs" or float(paints.get("opacity", 1)) < _FAINTEST:
        return
    transform = own.get("transform", "")
    pen /= math.prod(abs(float(it)) for it in re.findall(r"scale\(\s*(-?[\d.]+)", transform))
    if tag in ("svg", "g"):
        yield f'<g transform="{transform}">'
        for child in element:
            yield from _outlines(child, paints, pen)
        yield "</g>"
        return
    shape = " ".join(f'{key}="{value}"' for key, value in own.items() if key not in _PAINTS)
    radius = float(own.get("r") or (own.get("rx") if tag == "ellipse" else None) or math.inf)
    for fill, stroke, width in _coats(paints, pen, radius):
        yield f'<{tag} {shape} fill="{fill}" stroke="{stroke}" stroke-width="{width:.3f}"/>'


def _coats(paints: dict[str, str], pen: float, radius: float) -> list[tuple[str, str, float]]:
    """The fill, stroke and stroke width with which a shape is drawn, once or twice."""
    fill, stroke = (
        paints.get(key, "none") if float(paints.get(f"{key}-opacity", 1)) >= _FAINTEST else "none"
        for key in ("fill", "stroke")
    )
    width = float(paints.get("stroke-width", 1))
    if fill != "none" and radius <= _LARGEST_DOT * pen:
        return [(BLACK, "none", 0)] if _lightness(fill) < 0.4 or _lightness(fill) == 1 else []
    if stroke != "none" and width > _WIDEST_LINE * pen and fill in ("none", stroke):
        inside = "none" if fill == "none" else WHITE
        return [("none", BLACK, width + pen), (inside, WHITE, width - pen)]
    if fill != "none":
        return [(WHITE, BLACK, pen)]
    is_gleam = 0.75 < _lightness(stroke) < 1
    return [] if stroke == "none" or is_gleam else [("none", BLACK, pen)]


def _lightness(paint: str) -> float:
    """From 0 to 1. A gradient counts as middling."""
    return sum(Color(paint).rgb) / 765 if paint.startswith("#") else 0.5


class Pen:
    """Draws outlines in board units on a white surface. Each thing hides what was drawn before it."""

    def __init__(self, surface: Surface, camera: Camera) -> None:
        self.surface, self.camera = surface, camera
        self._line = max(1.0, round(_LINE * camera.unit, 1))

    def picture(self, name: str, size: float, spot: Point, pointing: Point = (1, 0)) -> None:
        """`pointing` turns a picture that points right."""
        pixels = max(1, round(size * self.camera.unit))
        if degrees := Vector2(pointing).angle_to((1, 0)):
            # Turning a picture of twice the size while halving it keeps the lines sharp.
            image = pygame.transform.rotozoom(outlined(name, 2 * pixels, 2 * self._line), degrees, 0.5)
        else:
            image = outlined(name, pixels, self._line)
        art.put(self.surface, image, self.camera.point(spot))

    def line(self, points: Iterable[Point]) -> None:
        self._stroke([points], BLACK, self._line)

    def bands(self, ways: Iterable[Iterable[Point]], width: float) -> None:
        """Wide ways with round ends. Those that meet have one outline."""
        listed = [list(way) for way in ways]
        self._stroke(listed, BLACK, width * self.camera.unit + self._line)
        self._stroke(listed, WHITE, width * self.camera.unit - self._line)

    def patch(self, corners: list[Vector2], reach: float) -> None:
        """An area that reaches beyond its corners, such as a lake."""
        self.bands([[*corners, corners[0]]], 2 * reach)
        pygame.draw.polygon(self.surface, WHITE, [self.camera.point(it) for it in corners])

    def disc(self, spot: Point, diameter: float) -> None:
        self.bands([[spot, Vector2(spot) + Vector2(0.001, 0)]], diameter)

    def _stroke(self, ways: Iterable[Iterable[Point]], colour: str, width: float) -> None:
        """An SVG picture takes time and memory by its area, so a way is drawn in short pieces."""
        for way in ways:
            points = [self.camera.point(it) for it in way]
            for first in range(0, len(points) - 1, 8):
                piece = points[first : first + 9]
                boxes = [pygame.Rect(it, (1, 1)).inflate(width + 4, width + 4) for it in piece]
                x, y, across, down = boxes[0].unionall(boxes)
                data = " ".join(f"{it.x - x:.2f},{it.y - y:.2f}" for it in piece)
                style = (
                    f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
                )
                svg = f'<svg width="{across}" height="{down}"><path d="M{data}" fill="none" {style}/></svg>'
                self.surface.blit(art.render(svg, (across, down)).convert_alpha(), (x, y))


def traced(picture: Surface) -> Surface:
    """For a picture that was not drawn with a `Pen`: black lines wherever its colour changes sharply."""
    lines, width = pygame.Mask(picture.size, fill=False), max(1, max(picture.size) // 700)
    for shift in ((width, 0), (0, width)):
        shifted = picture.copy()
        shifted.blit(picture, shift)
        edges = pygame.mask.from_threshold(picture, BLACK, (36, 36, 36, 255), shifted)
        edges.invert()
        lines.draw(edges, (0, 0))
    return lines.to_surface(opaque(picture.size), setcolor=BLACK, unsetcolor=WHITE)
