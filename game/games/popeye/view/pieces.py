"""Everything that moves on the course: where it is now, and how it is drawn."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import Surface, Vector2

from game.games.popeye.course import Course
from game.games.popeye.state import Figure, State
from game.games.popeye.view import borders
from game.games.popeye.view.layout import PopeyeLayout
from game.ui import text
from game.ui.board.camera import Camera
from game.ui.board.offer import Spot
from game.ui.board.pose import Body, Piece, Pose, Shadow, draw_piece, draw_ring, draw_shadow, scaled
from game.ui.board.roster import Roster
from game.ui.drawing import art
from game.ui.drawing.cache import sprite
from game.ui.drawing.easing import mix, slow_down
from game.ui.drawing.theme import GOLD, WHITE, PlayerColour

LARGEST_SCALE = 1.3
"""The scale of a ball at the top of its flight. Other sizes are shrunk from a sprite this large."""
WAITING_SCALE = 0.62
"""The scale of a ball that waits at a corner of the tee."""
STAR, BLOSSOM = "shapes/star", "popeye/blossom"


class _Measures(NamedTuple):
    size: float
    body: Body
    shadow_width: float


# Lengths are in board units.
_MEASURES = {
    "ball": _Measures(1.0, Body(rise=0.04), 0.8),
    "olivia": _Measures(1.2, Body(rise=0.13), 0.9),
    "brutus": _Measures(1.2, Body(rise=0.13), 1.05),
    "flag": _Measures(1.12, Body(rise=0.2), 0.0),
    "cart": _Measures(0.96, Body(rise=0.02), 0.95),
}
_SHADOW = Shadow(offset=(0.05, 0.36), shrink=0.3, drift=0.15)
_SEATED_SCALE, _SEATED_LIFT = 0.76, 0.2
_CUP_SIZE = 1.08
_NUMBER_SIZE, _NUMBER_OFFSET = 0.36, (-0.24, -0.12)
_PADLOCK_SIZE, _PADLOCK_OFFSET = 0.5, (0.3, 0.27)
_SPARK_SIZE, _SPARK_COUNT, _SPARK_TURN_DEGREES = 0.4, 8, 30
_SPARKS_BEGIN = 0.3
"""The share of their reach at which sparks appear."""


@dataclass
class CoursePiece(Piece):
    picture: str
    colour: PlayerColour | None = None


@dataclass(frozen=True)
class Sparks:
    """A ring of small shapes that fly apart."""

    spot: Spot
    share: float
    picture: str
    reach: float


class PopeyePieces:
    def __init__(self, layout: PopeyeLayout, roster: Roster, course: Course, state: State) -> None:
        self.layout, self.course, self._roster = layout, course, roster
        self.teeing_off = state.turn if state.flag else None
        """The seat whose ball has the middle of the tee, if it is there."""
        self.balls: dict[int, CoursePiece] = {}
        for seat, field in enumerate(state.balls):
            if field is not None:
                self.add_ball(seat, field)
        self.olivia = CoursePiece(self.pose_on(state.olivia), "olivia")
        self.brutus = CoursePiece(self.pose_on(state.brutus), "brutus")
        self.carts = {
            field: CoursePiece(Pose(layout.spot(field)), "cart") for field in sorted(course.caddies)
        }
        self.borders = {it.picture: layout.middle_near(it.pose.spot) for it in (self.olivia, self.brutus)}
        """The middles of the garland and the chain."""
        self.open_hole = state.flag
        """The number of the green that has the flag, or 0 while none has it."""
        self.flag = CoursePiece(Pose(self.green(state.flag)), "flag") if state.flag else None
        self.sparks: Sparks | None = None

    def green(self, number: int) -> Spot:
        return self.layout.spot(self.course.targets[number])

    def add_ball(self, seat: int, field: int) -> CoursePiece:
        self.balls[seat] = CoursePiece(self.pose_on(field, seat), "ball", self._roster.colours[seat])
        return self.balls[seat]

    def figure(self, figure: Figure, seat: int) -> CoursePiece:
        return self.balls[seat] if figure == "ball" else self.olivia if figure == "olivia" else self.brutus

    def pose_on(self, field: int, seat: int = 0) -> Pose:
        """How a figure rests on a field."""
        if field == self.course.tee:
            is_waiting = seat != self.teeing_off
            return (
                Pose(self.layout.beside_tee(field, seat), WAITING_SCALE)
                if is_waiting
                else Pose(self.layout.spot(field))
            )
        if field in self.course.caddies:
            return Pose(self.layout.spot(field), _SEATED_SCALE, _SEATED_LIFT)
        return Pose(self.layout.spot(field))

    def is_at_tee(self, ball: CoursePiece) -> bool:
        return ball.pose.scale == WAITING_SCALE or ball.pose.spot == self.layout.spot(self.course.tee)

    def is_chained(self, piece: CoursePiece) -> bool:
        at_rest = not piece.pose.in_front
        return at_rest and self.layout.middle_near(piece.pose.spot) == self.borders["brutus"]

    def back_to_front(self) -> list[CoursePiece]:
        """The pieces in drawing order: the flag is behind the rest, and balls at the tee are in front."""

        def depth(piece: CoursePiece) -> tuple[bool, bool, bool, float, float]:
            pose = piece.pose
            return pose.in_front, piece is not self.flag, pose.scale == WAITING_SCALE, *pose.spot[::-1]

        flags = [self.flag] if self.flag else []
        # Carts come last, so that each is drawn over its rider.
        pieces = [*flags, *self.balls.values(), self.olivia, self.brutus, *self.carts.values()]
        return sorted(pieces, key=depth)

    def prepare(self, unit: float) -> None:
        """Put the sprites for this size into the cache."""
        for colour in (self._roster.colours[seat] for seat in self._roster.names):
            for scale in (1, LARGEST_SCALE):
                _piece_picture("ball", colour, scale * unit)
        for picture in ("olivia", "brutus", "flag", "cart"):
            for scale in (1, LARGEST_SCALE):
                _piece_picture(picture, None, scale * unit)
        for picture, size in (("cup", _CUP_SIZE), ("padlock", _PADLOCK_SIZE)):
            art.picture(f"popeye/{picture}", size * unit)
        for measures in _MEASURES.values():
            art.picture("popeye/shadow", measures.shadow_width * unit)
        for picture in (STAR, BLOSSOM):
            art.picture(picture, _SPARK_SIZE * unit, GOLD)
        borders.garland(self.layout.size, unit)
        borders.chain(self.layout.size, unit)

    def draw_borders(self, surface: Surface, camera: Camera) -> None:
        unit, size = camera.unit, self.layout.size
        if self.borders["olivia"] != self.borders["brutus"]:
            art.put(surface, borders.garland(size, unit), camera.point(self.borders["olivia"]))
        art.put(surface, borders.chain(size, unit), camera.point(self.borders["brutus"]))

    def draw(self, surface: Surface, camera: Camera) -> None:
        unit = camera.unit
        if self.open_hole:
            _draw_cup(surface, camera, self.green(self.open_hole), self.open_hole)
        pieces = self.back_to_front()
        for piece in pieces:
            if width := _MEASURES[piece.picture].shadow_width:
                draw_shadow(surface, camera, art.picture("popeye/shadow", width * unit), piece.pose, _SHADOW)
        for piece in pieces:
            _draw_course_piece(surface, camera, piece)
            if piece.picture == "ball" and self.is_chained(piece):
                draw_padlock(surface, camera, piece.pose, "popeye/padlock")
        if self.sparks:
            _draw_sparks(surface, camera, self.sparks)


@sprite
def _piece_picture(picture: str, colour: PlayerColour | None, unit: float) -> Surface:
    image = art.picture(f"popeye/{picture}", _MEASURES[picture].size * unit, colour)
    if colour:
        image = image.copy()
        art.put(image, art.picture(colour.emblem, 0.29 * unit, colour.dark), (0.5 * unit, 0.215 * unit))
    return image


def _draw_course_piece(surface: Surface, camera: Camera, piece: CoursePiece) -> None:
    pose = piece.pose
    scale = 1 if pose.scale == 1 and not pose.squash else LARGEST_SCALE
    image = _piece_picture(piece.picture, piece.colour, scale * camera.unit)
    draw_piece(surface, camera, image, pose, _MEASURES[piece.picture].body, image_scale=scale)


def _draw_cup(surface: Surface, camera: Camera, spot: Spot, number: int) -> None:
    unit, centre = camera.unit, camera.point(spot)
    art.put(surface, art.picture("popeye/cup", _CUP_SIZE * unit), centre)
    numeral = text.line(str(number), _NUMBER_SIZE * unit, WHITE, bold=True)
    art.put(surface, numeral, centre + Vector2(_NUMBER_OFFSET) * unit)


def draw_padlock(surface: Surface, camera: Camera, ball: Pose, picture: str) -> None:
    padlock = scaled(art.picture(picture, _PADLOCK_SIZE * camera.unit), ball.scale)
    art.put(surface, padlock, camera.point(ball.spot) + Vector2(_PADLOCK_OFFSET) * ball.scale * camera.unit)


def _draw_sparks(surface: Surface, camera: Camera, sparks: Sparks) -> None:
    image = scaled(art.picture(sparks.picture, _SPARK_SIZE * camera.unit, GOLD), 1 - sparks.share**2)
    radius = mix(_SPARKS_BEGIN, 1, slow_down(sparks.share)) * sparks.reach
    first = Vector2(0, -radius).rotate(_SPARK_TURN_DEGREES * sparks.share)
    draw_ring(surface, camera, image, sparks.spot, first, _SPARK_COUNT)
