"""The pieces: how each one stands just now, and how that is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from pygame import Surface, Vector2

from game.games.mensch.rules import MenschRules
from game.games.mensch.view.layout import MenschLayout
from game.ui.board.camera import Camera
from game.ui.board.offer import Spot
from game.ui.board.pose import Body, Piece, Shadow, draw_piece, draw_ring, draw_shadow, scaled
from game.ui.drawing import art, easing
from game.ui.drawing.cache import sprite
from game.ui.drawing.theme import PlayerColour

# Lengths are in board units.
_BODY = Body(rise=0.04, height=1.06, bulge=0.7)
"""A piece keeps within its square, so that it hides no neighbour."""
_SHADOW = Shadow(offset=(0.04, 0.32), shrink=0.5)
_PROP_SIZES = {"shadow": 0.88, "coil": 1.0, "sparkle": 0.38, "bonus": 1.0}
_SPRING_WIDTH, _SPRING_FOOT = 0.55, 0.2
_SPARKLE_COUNT = 6
_SPARKLE_RISE, _SPARKLE_RADIUS, _SPARKLE_SPREAD = 0.25, 0.4, 0.5


class Spring(NamedTuple):
    """The coil that throws a piece off a springboard."""

    spot: Spot
    length: float


@dataclass
class Pawn(Piece):
    seat: int
    place: int
    """Where it stands, or is on its way to."""
    has_bonus: bool = False
    glad: bool = False
    sparkle: float = 0
    """How far its burst of sparkles has come, from 0 to 1."""
    spring: Spring | None = None


def prepare(rules: MenschRules, colours: tuple[PlayerColour, ...], unit: float) -> None:
    """Render what animations will need, so that no frame has to wait for it."""
    for seat in rules.seats:
        picture(colours[seat], _BODY.height * unit, glad=True)
    for name in ("sparkle", "coil", "bonus"):
        _prop(name, unit)


def draw(
    surface: Surface,
    camera: Camera,
    layout: MenschLayout,
    pawns: list[Pawn],
    colours: tuple[PlayerColour, ...],
    lifts: Mapping[Spot, float],
) -> None:
    unit = camera.unit
    for seat in {pawn.seat for pawn in pawns if pawn.has_bonus}:
        art.put(surface, _prop("bonus", unit), camera.point(layout.house_front(seat)))
    for pawn in pawns:
        draw_shadow(surface, camera, _prop("shadow", unit), pawn.pose, _SHADOW)
        if pawn.spring:
            (x, y), length = pawn.spring
            coil = scaled(_prop("coil", unit), _SPRING_WIDTH, length)
            art.put(surface, coil, camera.point((x, y + _SPRING_FOOT - length / 2)))
    for pawn in sorted(pawns, key=lambda it: (it.pose.lift > 0, *it.pose.spot[::-1])):
        image = picture(colours[pawn.seat], _BODY.height * unit, glad=pawn.glad)
        pose = replace(pawn.pose, lift=pawn.pose.lift + lifts.get(pawn.pose.spot, 0))
        draw_piece(surface, camera, image, pose, _BODY)
    for pawn in pawns:
        if 0 < pawn.sparkle < 1:
            _draw_sparkles(surface, camera, pawn)


def _draw_sparkles(surface: Surface, camera: Camera, pawn: Pawn) -> None:
    image = scaled(_prop("sparkle", camera.unit), easing.arc(pawn.sparkle))
    (x, y), radius = pawn.pose.spot, _SPARKLE_RADIUS + _SPARKLE_SPREAD * easing.slow_down(pawn.sparkle)
    centre = x, y - _SPARKLE_RISE - pawn.pose.lift
    draw_ring(surface, camera, image, centre, Vector2(radius, 0).rotate_rad(pawn.sparkle), _SPARKLE_COUNT)


def _prop(name: str, unit: float) -> Surface:
    return art.picture(f"mensch/{name}", _PROP_SIZES[name] * unit)


def picture(colour: PlayerColour, size: float, *, glad: bool = False) -> Surface:
    return _picture(colour, round(size), glad)


@sprite
def _picture(colour: PlayerColour, size: int, glad: bool) -> Surface:
    image = art.picture("mensch/pawn_glad" if glad else "mensch/pawn", size, colour).copy()
    art.put(image, art.picture(colour.emblem, 0.24 * size, colour.text), (size / 2, 0.75 * size))
    return image
