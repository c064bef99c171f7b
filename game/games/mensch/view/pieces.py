"""The pawns: how each one stands just now, and how that is drawn."""

import math
from dataclasses import dataclass

import pygame
from pygame import Surface, Vector2

from game.ui import art, easing, text
from game.ui.cache import sprite
from game.ui.camera import Camera
from game.ui.theme import PlayerColour

_HEIGHT = 1.16
_SOLE = 0.44
"""How far below the middle of its square a pawn's picture ends."""
_SPARKLES = 6


@dataclass
class Pawn:
    seat: int
    place: int
    """Where it stands, or is on its way to."""
    spot: Vector2
    """The ground below it."""
    points: int = 0
    crowned: bool = False
    lift: float = 0
    squash: float = 0
    """Flattened by this share; stretched if it is negative."""
    lean: float = 0
    """Degrees clockwise."""
    glad: bool = False
    sparkle: float = 0
    """How far its burst of sparkles has come, from 0 to 1."""
    coil: tuple[Vector2, float] | None = None
    """The spot and the length of the spring that throws it."""

    def rest(self) -> None:
        self.lift = self.squash = self.lean = self.sparkle = 0
        self.glad, self.coil = False, None


def prepare(colours: list[PlayerColour], unit: float) -> None:
    """Render what animations will need, so that none has to in mid-flight."""
    for colour in colours:
        _figure(colour, unit, True)
    for name in ("sparkle", "coil", "crown", "coin"):
        _prop(name, unit)


def draw(surface: Surface, camera: Camera, pawns: list[Pawn], colours: tuple[PlayerColour, ...]) -> None:
    unit = camera.unit
    for pawn in pawns:
        shadow = _scaled(_prop("shadow", unit), 1 / (1 + pawn.lift / 2))
        art.put(surface, shadow, camera.point(pawn.spot + Vector2(0.04, 0.27)))
        if pawn.coil:
            foot, length = pawn.coil
            coil = _scaled(_prop("coil", unit), 0.55, length)
            art.put(surface, coil, camera.point(foot + Vector2(0, 0.2 - length / 2)))
    for pawn in sorted(pawns, key=lambda it: (it.lift > 0, it.spot.y, it.spot.x)):
        _draw_pawn(surface, camera, pawn, colours[pawn.seat])
    for pawn in pawns:
        if 0 < pawn.sparkle < 1:
            _draw_sparkles(surface, camera, pawn)


def _draw_pawn(surface: Surface, camera: Camera, pawn: Pawn, colour: PlayerColour) -> None:
    unit, height = camera.unit, _HEIGHT * (1 - pawn.squash)
    image = _scaled(_figure(colour, unit, pawn.glad), 1 + 0.7 * pawn.squash, 1 - pawn.squash)
    if pawn.lean:
        image = pygame.transform.rotozoom(image, -pawn.lean, 1)
    middle = pawn.spot + Vector2(0, _SOLE - pawn.lift - height / 2)
    art.put(surface, image, camera.point(middle))
    if pawn.crowned:
        head = middle + Vector2(0, -0.5 * height).rotate(pawn.lean)
        art.put(surface, _prop("crown", unit), camera.point(head))
    if pawn.points:
        hip = pawn.spot + Vector2(0.33, 0.24 - pawn.lift)
        art.put(surface, _badge(pawn.points, unit), camera.point(hip))


def _draw_sparkles(surface: Surface, camera: Camera, pawn: Pawn) -> None:
    image = _scaled(_prop("sparkle", camera.unit), easing.arc(pawn.sparkle))
    reach = Vector2(0.4 + 0.5 * easing.slow_down(pawn.sparkle), 0)
    for index in range(_SPARKLES):
        offset = reach.rotate_rad(index * math.tau / _SPARKLES + pawn.sparkle)
        art.put(surface, image, camera.point(pawn.spot + offset - (0, 0.25 + pawn.lift)))


def _scaled(image: Surface, across: float, down: float | None = None) -> Surface:
    size = max(1, round(image.width * across)), max(1, round(image.height * (down or across)))
    return image if size == image.size else pygame.transform.smoothscale(image, size)


def _prop(name: str, unit: float) -> Surface:
    size = {"sparkle": 0.38, "crown": 0.4, "coin": 0.42}.get(name, 1.0)
    return art.picture(f"mensch/{name}", size * unit)


@sprite
def _figure(colour: PlayerColour, unit: float, glad: bool) -> Surface:
    figure = art.picture("mensch/pawn_glad" if glad else "mensch/pawn", _HEIGHT * unit, colour).copy()
    size = figure.width
    art.put(figure, art.picture(colour.emblem, 0.24 * size, colour.text), (size / 2, 0.75 * size))
    return figure


@sprite
def _badge(points: int, unit: float) -> Surface:
    """A pawn hides the points of its square, so it carries them."""
    coin = _prop("coin", unit).copy()
    art.put(coin, text.line(str(points), 0.29 * unit, bold=True), coin.get_rect().center)
    return coin
