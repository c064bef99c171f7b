"""Everything that moves on the course: where it is now, and how it is drawn."""

from dataclasses import dataclass

import pygame
from pygame import Surface, Vector2

from game.games.popeye.course import Course
from game.games.popeye.state import Figure, State
from game.games.popeye.view import coasters, zones
from game.games.popeye.view.layout import Layout
from game.ui import art
from game.ui.cache import sprite
from game.ui.camera import Camera
from game.ui.easing import slow_down
from game.ui.offer import Spot
from game.ui.roster import Roster
from game.ui.theme import GOLD, PlayerColour

LARGEST = 1.3
"""The scale of a ball at the top of its flight. Other sizes are shrunk from a sprite this large."""
_WAITING_SCALE, _SEATED_SCALE, _SEATED_LIFT = 0.62, 0.76, 0.2
# For each picture: its size, how far above its spot its middle is, and the width of its shadow.
_BUILDS = {
    "ball": (1.0, 0.04, 0.8),
    "olivia": (1.2, 0.13, 0.9),
    "brutus": (1.2, 0.13, 1.05),
    "flag": (0.94, 0.26, 0.0),
    "cart": (0.96, 0.02, 0.95),
}
_CUP, _PADLOCK, _SPARK = 1.08, 0.46, 0.4
_SPARKS = 8


@dataclass(frozen=True)
class Pose:
    spot: Spot
    scale: float = 1
    lift: float = 0
    squash: float = 0
    """Above 0 it is wider and lower; below, narrower and taller."""
    tilt: float = 0
    mirrored: bool = False
    in_front: bool = False


@dataclass
class Piece:
    picture: str
    pose: Pose
    colour: PlayerColour | None = None


@dataclass(frozen=True)
class Sparks:
    """A ring of small shapes that fly apart."""

    spot: Spot
    share: float
    picture: str = "shapes/star"
    reach: float = 1


class Stage:
    def __init__(self, layout: Layout, roster: Roster, course: Course, state: State) -> None:
        self.layout, self.course, self._roster = layout, course, roster
        self.balls: dict[int, Piece] = {}
        for seat, field in enumerate(state.balls):
            if field is not None:
                self.add_ball(seat, field)
        self.olivia = Piece("olivia", self.pose_on(state.olivia))
        self.brutus = Piece("brutus", self.pose_on(state.brutus))
        self.carts = {field: Piece("cart", Pose(layout.spot(field))) for field in sorted(course.caddies)}
        self.zones = {it.picture: layout.middle_near(it.pose.spot) for it in (self.olivia, self.brutus)}
        """The middles of the garland and the chain."""
        self.open_hole = state.flag
        """The number of the green that has the flag; 0 while none has."""
        self.flag = Piece("flag", Pose(self.green(state.flag))) if state.flag else None
        self.sparks: Sparks | None = None

    def green(self, number: int) -> Spot:
        return self.layout.spot(self.course.targets[number])

    def add_ball(self, seat: int, field: int) -> Piece:
        self.balls[seat] = Piece("ball", self.pose_on(field, seat), self._roster.colours[seat])
        return self.balls[seat]

    def figure(self, figure: Figure, seat: int) -> Piece:
        return self.balls[seat] if figure == "ball" else self.olivia if figure == "olivia" else self.brutus

    def pose_on(self, field: int, seat: int = 0) -> Pose:
        """How a figure rests on a field."""
        if field == self.course.tee:
            return Pose(self.layout.beside_tee(field, seat), _WAITING_SCALE)
        if field in self.course.caddies:
            return Pose(self.layout.spot(field), _SEATED_SCALE, _SEATED_LIFT)
        return Pose(self.layout.spot(field))

    def is_chained(self, piece: Piece) -> bool:
        at_rest = not piece.pose.in_front
        return at_rest and self.layout.middle_near(piece.pose.spot) == self.zones["brutus"]

    def pieces(self) -> list[Piece]:
        """From back to front. The flag hides nobody, and nobody hides the small balls at the tee."""

        def depth(piece: Piece) -> tuple[bool, bool, bool, float, float]:
            pose = piece.pose
            return pose.in_front, piece is not self.flag, pose.scale == _WAITING_SCALE, *pose.spot[::-1]

        flags = [self.flag] if self.flag else []
        # Carts come last, so that each is drawn over its rider.
        pieces = [*flags, *self.balls.values(), self.olivia, self.brutus, *self.carts.values()]
        return sorted(pieces, key=depth)

    def prepare(self, unit: float) -> None:
        """Put the sprites for this size into the cache."""
        for colour in (self._roster.colours[seat] for seat in self._roster.names):
            for scale in (1, LARGEST):
                _portrait("ball", colour, scale * unit)
        for picture in ("olivia", "brutus", "flag", "cart"):
            for scale in (1, LARGEST):
                _portrait(picture, None, scale * unit)
        for picture, size in (("cup", _CUP), ("padlock", _PADLOCK)):
            art.picture(f"popeye/{picture}", size * unit)
        for _size, _height, width in _BUILDS.values():
            art.picture("popeye/shadow", width * unit)
        for picture in ("shapes/star", "popeye/blossom"):
            art.picture(picture, _SPARK * unit, GOLD)
        zones.garland(self.layout.size, unit)
        zones.chain(self.layout.size, unit)

    def draw(self, surface: Surface, camera: Camera) -> None:
        unit, size = camera.unit, self.layout.size
        if self.zones["olivia"] != self.zones["brutus"]:
            art.put(surface, zones.garland(size, unit), camera.point(self.zones["olivia"]))
        art.put(surface, zones.chain(size, unit), camera.point(self.zones["brutus"]))
        if self.open_hole:
            centre = camera.point(self.green(self.open_hole))
            art.put(surface, art.picture("popeye/cup", _CUP * unit), centre)
            art.put(
                surface, coasters.die(self.open_hole, round(0.32 * unit)), centre + Vector2(-0.3, 0.3) * unit
            )
        pieces = self.pieces()
        for piece in pieces:
            _draw_shadow(surface, camera, piece)
        for piece in pieces:
            _draw_piece(surface, camera, piece)
            if piece.picture == "ball" and self.is_chained(piece):
                reach = piece.pose.scale * unit
                corner = camera.point(piece.pose.spot) + Vector2(0.3, 0.27) * reach
                art.put(
                    surface, _shrunk(art.picture("popeye/padlock", _PADLOCK * unit), piece.pose.scale), corner
                )
        if self.sparks:
            _draw_sparks(surface, camera, self.sparks)


@sprite
def _portrait(picture: str, colour: PlayerColour | None, unit: float) -> Surface:
    image = art.picture(f"popeye/{picture}", _BUILDS[picture][0] * unit, colour)
    if colour:
        image = image.copy()
        art.put(image, art.picture(colour.emblem, 0.29 * unit, colour.dark), (0.5 * unit, 0.215 * unit))
    return image


def _shrunk(image: Surface, wide: float, high: float | None = None) -> Surface:
    size = max(1, round(image.width * wide)), max(1, round(image.height * (high or wide)))
    return image if size == image.size else pygame.transform.smoothscale(image, size)


def _draw_shadow(surface: Surface, camera: Camera, piece: Piece) -> None:
    pose, width = piece.pose, _BUILDS[piece.picture][2]
    if width:
        scale = min(1, pose.scale) / (1 + 0.3 * abs(pose.lift))
        below = Vector2(0.05 + 0.15 * pose.lift, 0.36 * min(1, pose.scale)) * camera.unit
        shadow = _shrunk(art.picture("popeye/shadow", width * camera.unit), scale)
        art.put(surface, shadow, camera.point(pose.spot) + below)


def _draw_piece(surface: Surface, camera: Camera, piece: Piece) -> None:
    pose = piece.pose
    if pose.scale == 1 and not pose.squash:
        image = _portrait(piece.picture, piece.colour, camera.unit)
    else:
        large, share = _portrait(piece.picture, piece.colour, LARGEST * camera.unit), pose.scale / LARGEST
        image = _shrunk(large, share * (1 + pose.squash), share * (1 - pose.squash))
    if pose.mirrored:
        image = pygame.transform.flip(image, True, False)
    if pose.tilt:
        image = pygame.transform.rotozoom(image, pose.tilt, 1)
    height = pose.lift + (_BUILDS[piece.picture][1] - pose.squash / 2) * pose.scale
    art.put(surface, image, camera.point((pose.spot[0], pose.spot[1] - height)))


def _draw_sparks(surface: Surface, camera: Camera, sparks: Sparks) -> None:
    image = _shrunk(art.picture(sparks.picture, _SPARK * camera.unit, GOLD), 1 - sparks.share**2)
    outward = Vector2(0, -(0.3 + 0.7 * slow_down(sparks.share)) * sparks.reach)
    for index in range(_SPARKS):
        spot = sparks.spot + outward.rotate(360 * index / _SPARKS + 30 * sparks.share)
        art.put(surface, image, camera.point(spot))
