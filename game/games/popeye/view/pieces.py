"""Everything that moves on the course: where it is now, and how it is drawn."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pygame import Surface, Vector2

from game.games.popeye.course import Course
from game.games.popeye.state import Figure, State
from game.games.popeye.view import coasters
from game.games.popeye.view.layout import PopeyeLayout
from game.ui.board.camera import Camera
from game.ui.board.offer import Spot
from game.ui.board.pose import Body, Piece, Pose, Shadow, draw_piece, draw_ring, draw_shadow, scaled
from game.ui.board.roster import Roster
from game.ui.drawing import art
from game.ui.drawing.cache import sprite
from game.ui.drawing.easing import mix, slow_down
from game.ui.drawing.theme import GOLD, PlayerColour

LARGEST_SCALE = 1.3
"""The scale of a ball at the top of its flight. Other sizes are shrunk from a sprite this large."""
WAITING_SCALE = 0.1
"""The scale at which a ball has shrunk into its corner of the tee. Only the corner's colour shows then."""
STAR, BLOSSOM = "shapes/star", "popeye/blossom"


class _Measures(NamedTuple):
    size: float
    body: Body
    shadow_width: float


# Lengths are in board units.
_MEASURES = {
    "ball": _Measures(1.0, Body(rise=0.02), 0.9),
    "olivia": _Measures(1.04, Body(rise=0.03), 0.8),
    "brutus": _Measures(1.04, Body(rise=0.03), 0.95),
    "flag": _Measures(1.0, Body(rise=0.16), 0.0),
    "cart": _Measures(0.96, Body(rise=0.02), 0.95),
}
_SHADOW = Shadow(offset=(0.05, 0.36), shrink=0.3, drift=0.15)
_SEATED_SCALE, _SEATED_LIFT = 0.76, 0.2
_TEE_CORNER_SIZE = 0.94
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
        self._coasters = coasters.of(course, layout.size)
        self.teeing_off = state.turn if state.flag else None
        """The seat whose ball stands on the tee, if it is there. The others wait out of sight."""
        self.balls: dict[int, CoursePiece] = {}
        for seat, field in enumerate(state.balls):
            if field is not None:
                self.add_ball(seat, field)
        self.olivia = CoursePiece(self.pose_on(state.olivia), "olivia")
        self.brutus = CoursePiece(self.pose_on(state.brutus), "brutus")
        self.carts = {
            field: CoursePiece(Pose(layout.spot(field)), "cart") for field in sorted(course.caddies)
        }
        self.coaster_of = {it.picture: layout.coaster_at(it.pose.spot) for it in (self.olivia, self.brutus)}
        """The coasters that have Olivia's and Brutus's colours."""
        self.shows_numbers = state.phase in ("first_flag", "next_flag")
        """A green's number matters only while a throw sends the flag there."""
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
                Pose(self.layout.tee_corner(field, seat), WAITING_SCALE)
                if is_waiting
                else Pose(self.layout.spot(field))
            )
        if field in self.course.caddies:
            return Pose(self.layout.spot(field), _SEATED_SCALE, _SEATED_LIFT)
        return Pose(self.layout.spot(field))

    def is_at_tee(self, ball: CoursePiece) -> bool:
        return ball.pose.scale == WAITING_SCALE or ball.pose.spot == self.layout.spot(self.course.tee)

    def _is_held(self, piece: CoursePiece) -> bool:
        at_rest = not piece.pose.in_front
        return at_rest and self.layout.coaster_at(piece.pose.spot) == self.coaster_of["brutus"]

    def back_to_front(self) -> list[CoursePiece]:
        """The pieces that can be seen, in drawing order. The flag is behind the rest."""
        flags = [self.flag] if self.flag else []
        balls = [it for it in self.balls.values() if it.pose.scale != WAITING_SCALE]
        # Carts come last, so that each is drawn over its rider.
        pieces = [*flags, *balls, self.olivia, self.brutus, *self.carts.values()]
        return sorted(pieces, key=lambda it: (it.pose.in_front, it is not self.flag, *it.pose.spot[::-1]))

    def prepare(self, unit: float) -> None:
        """Put the sprites for this size into the cache."""
        for colour in (self._roster.colours[seat] for seat in self._roster.names):
            for scale in (1, LARGEST_SCALE):
                _piece_picture("ball", colour, scale * unit)
        for picture in ("olivia", "brutus", "flag", "cart"):
            for scale in (1, LARGEST_SCALE):
                _piece_picture(picture, None, scale * unit)
        for picture in ("cup", "cage", *(f"greens/{number}" for number in self.course.targets)):
            art.picture(f"popeye/{picture}", unit)
        for measures in _MEASURES.values():
            art.picture("popeye/shadow", measures.shadow_width * unit)
        for picture in (STAR, BLOSSOM):
            art.picture(picture, _SPARK_SIZE * unit, GOLD)

    def draw_ground(self, surface: Surface, camera: Camera) -> None:
        """What changes on the ground. Marks and pieces lie over it."""
        unit = camera.unit
        # Brutus comes last: on a coaster that they share, Olivia cannot help.
        for figure, place in self.coaster_of.items():
            face = coasters.face(self._coasters[place], unit, figure)
            art.put(surface, face, camera.point(self.layout.middle(place)))
        for seat, ball in self.balls.items():
            if ball.pose.scale == WAITING_SCALE:
                corner = _tee_corner(seat, self._roster.colours[seat], round(_TEE_CORNER_SIZE * unit))
                art.put(surface, corner, camera.point(self.layout.spot(self.course.tee)))
        for number in self.course.targets:
            if number == self.open_hole or self.shows_numbers:
                picture = "popeye/cup" if number == self.open_hole else f"popeye/greens/{number}"
                art.put(surface, art.picture(picture, unit), camera.point(self.green(number)))

    def draw(self, surface: Surface, camera: Camera, lifts: dict[Spot, float]) -> None:
        unit = camera.unit
        pieces = self.back_to_front()
        for piece in pieces:
            if width := _MEASURES[piece.picture].shadow_width:
                draw_shadow(surface, camera, art.picture("popeye/shadow", width * unit), piece.pose, _SHADOW)
        for piece in pieces:
            pose = replace(piece.pose, lift=piece.pose.lift + lifts.get(piece.pose.spot, 0))
            _draw_course_piece(surface, camera, replace(piece, pose=pose))
            if piece.picture == "ball" and self._is_held(piece):
                draw_piece(surface, camera, art.picture("popeye/cage", unit), piece.pose, Body())
        if self.sparks:
            _draw_sparks(surface, camera, self.sparks)


@sprite
def _piece_picture(picture: str, colour: PlayerColour | None, unit: float) -> Surface:
    image = art.picture(f"popeye/{picture}", _MEASURES[picture].size * unit, colour)
    if colour:
        image = image.copy()
        art.put(image, art.picture(colour.emblem, 0.22 * unit, colour.dark), (0.5 * unit, 0.14 * unit))
    return image


def _draw_course_piece(surface: Surface, camera: Camera, piece: CoursePiece) -> None:
    pose = piece.pose
    scale = 1 if pose.scale == 1 and not pose.squash else LARGEST_SCALE
    image = _piece_picture(piece.picture, piece.colour, scale * camera.unit)
    draw_piece(surface, camera, image, pose, _MEASURES[piece.picture].body, image_scale=scale)


@sprite
def _tee_corner(seat: int, colour: PlayerColour, size: int) -> Surface:
    svg = f"""<svg width="100" height="100"><path transform="rotate({90 * (seat - 1)} 50 50)"
        d="M0 62A38 38 0 0 1 38 100H15Q0 100 0 85Z" fill="{colour.main}" opacity="0.75"/></svg>"""
    return art.render(svg, (size, size)).convert_alpha()


def _draw_sparks(surface: Surface, camera: Camera, sparks: Sparks) -> None:
    image = scaled(art.picture(sparks.picture, _SPARK_SIZE * camera.unit, GOLD), 1 - sparks.share**2)
    radius = mix(_SPARKS_BEGIN, 1, slow_down(sparks.share)) * sparks.reach
    first = Vector2(0, -radius).rotate(_SPARK_TURN_DEGREES * sparks.share)
    draw_ring(surface, camera, image, sparks.spot, first, _SPARK_COUNT)
