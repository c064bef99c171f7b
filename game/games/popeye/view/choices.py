"""How a choice looks: a lane of steps from the figure in hand, with a token wherever it can stop.

A token shows the die that the move uses, or the two dice whose difference it uses. Each keeps to its own
field, so no two overlap.
"""

from functools import cached_property

from pygame import Rect, Surface, Vector2

from game.games.popeye.state import Figure, Place, State, Stroke
from game.games.popeye.view import borders
from game.games.popeye.view.pieces import PopeyePieces, draw_padlock
from game.ui.board.camera import Camera
from game.ui.board.offer import Option, Selection, Spot
from game.ui.drawing import art, shapes, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.dice import die_face
from game.ui.drawing.theme import Colour

# Lengths are in board units.
_LANE_WIDTH, _LANE_COLOUR, _STEP_SIZE = 0.3, "#FFFBE6D8", 0.17
_TOKEN_SIZE, _TOKEN_DIE, _TOKEN_RIM = 0.7, 0.44, 0.04
_PAIR_SIZE, _PAIR_DIE = (0.94, 0.48), 0.32
_PLAIN_TOKEN_SIZE = 0.5
_ASIDE_SCALE, _ASIDE_OFFSET = 0.9, (-0.3, 0.3)
"""On the flag or a cart a token is smaller and makes room."""
_BADGE_SIZE, _BADGE_OFFSET = 0.36, (0.28, -0.37)
_BADGES = {"olivia": "popeye/blossom", "brutus": "popeye/padlock"}
"""On a token that takes Olivia's help or Brutus's chain to another coaster."""
_HALO_SIZE, _ARROW_SIZE, _ARROW_REACH = 1.08, 0.3, 0.62


class ChoiceMarks:
    """The marks for one frame."""

    def __init__(
        self, surface: Surface, camera: Camera, pieces: PopeyePieces, state: State, selection: Selection
    ) -> None:
        self._surface, self._camera, self._pieces = surface, camera, pieces
        self._state, self._selection = state, selection
        self._layout, self._course = pieces.layout, pieces.course
        self._targets = {it.target: it for it in selection.targets if it.target}
        picked = selection.pieces.get(selection.picked) if selection.picked else None
        self._figure: Figure | None = (
            picked.action.figure if picked and isinstance(picked.action, Stroke) else state.rider
        )

    def draw_under(self) -> None:
        if self._figure in _BADGES:
            outline = borders.outline(self._figure, self._layout.size, self._camera.unit)
            for middle in self._coasters_in_reach:
                self._put(outline, middle)
        if self._figure:
            self._draw_lanes(self._layout.spot(self._state.field_of(self._figure)))
        for piece in self._selection.pieces:
            self._draw_halo(piece)

    def draw_over(self) -> None:
        for target, option in self._targets.items():
            self._draw_token(target, option)
        if self._figure == "brutus":
            self._draw_padlocks()

    def _put(self, image: Surface, spot: Spot, offset: Vector2 | Spot = (0, 0)) -> None:
        art.put(self._surface, image, self._camera.point(Vector2(spot) + offset))

    @cached_property
    def _coasters_in_reach(self) -> set[Spot]:
        """The middles of the other coasters to which Olivia or Brutus could go."""
        assert self._figure
        return set(map(self._layout.middle_near, self._targets)) - {self._pieces.borders[self._figure]}

    def _draw_lanes(self, origin: Spot) -> None:
        unit, start = self._camera.unit, self._camera.point(origin)
        steps = {spot for option in self._targets.values() for spot in option.route}
        width = max(2, round(_LANE_WIDTH * unit))
        for end in map(self._camera.point, self._targets.keys() - steps):
            lane = Rect(start, end - start)
            lane.normalize()
            shapes.plate(self._surface, lane.inflate(width, width), _LANE_COLOUR, width / 2)
        for spot in steps - self._targets.keys():
            self._put(shapes.disc(_STEP_SIZE * unit, theme.INK), spot)

    def _draw_halo(self, piece: Spot) -> None:
        """The figure in hand has its lanes. The others have an arrow for each way that they could go."""
        unit, is_picked = self._camera.unit, piece == self._selection.picked
        if not is_picked:
            options = (it for it in self._selection.offer.options if piece in it.pieces)
            for angle in {round((Vector2(it.target) - piece).as_polar()[1]) for it in options if it.target}:
                self._put(
                    _arrow(round(_ARROW_SIZE * unit), angle), piece, Vector2(_ARROW_REACH, 0).rotate(angle)
                )
        fill = theme.GOLD if is_picked else theme.GLOW
        self._put(shapes.disc(_HALO_SIZE * unit, fill, theme.INK, _TOKEN_RIM * unit), piece)

    def _draw_token(self, target: Spot, option: Option) -> None:
        unit, action, offset = self._camera.unit, option.action, Vector2()
        faces = dice_used(action, self._state.dice) if isinstance(action, Stroke) else ()
        if self._layout.field_near(target) not in self._course.common:
            unit, offset = _ASIDE_SCALE * unit, Vector2(_ASIDE_OFFSET)
            offset.x *= len(faces) < 2
        self._put(token(faces, unit), target, offset)
        if self._figure in _BADGES and self._layout.middle_near(target) in self._coasters_in_reach:
            self._put(art.picture(_BADGES[self._figure], _BADGE_SIZE * unit), target, _BADGE_OFFSET)
        if isinstance(action, Place):
            self._put(art.picture("popeye/blossom", 0.66 * _PLAIN_TOKEN_SIZE * unit), target, offset)

    def _draw_padlocks(self) -> None:
        """Shows which balls Brutus could hold, and which he would let go."""
        in_reach = self._coasters_in_reach
        for ball in self._pieces.balls.values():
            if self._layout.middle_near(ball.pose.spot) in in_reach:
                draw_padlock(self._surface, self._camera, ball.pose, "popeye/padlock_to_come")
            elif in_reach and self._pieces.is_chained(ball):
                draw_padlock(self._surface, self._camera, ball.pose, "popeye/unlocked")


def dice_used(stroke: Stroke, dice: tuple[int, ...]) -> tuple[int, ...]:
    """One die, or two with the higher first."""
    return (stroke.length,) if stroke.length in dice else (max(dice), min(dice))


def draw_flag_throw(surface: Surface, camera: Camera, pieces: PopeyePieces) -> None:
    """While a die is to place the flag, each green shows the throw that would bring it there."""
    unit = camera.unit
    for number in pieces.course.targets:
        centre = camera.point(pieces.green(number))
        if number != pieces.open_hole:
            art.put(surface, art.picture("popeye/cup", unit), centre)
            art.put(surface, _faint_flag(0.9 * unit), centre + Vector2(0.12, -0.16) * unit)
        art.put(surface, die_face(number, 0.52 * unit), centre + Vector2(-0.2, 0.2) * unit)


@sprite
def _faint_flag(size: float) -> Surface:
    image = art.picture("popeye/flag", size).copy()
    image.set_alpha(170)
    return image


@sprite
def token(faces: tuple[int, ...], unit: float) -> Surface:
    rim = max(1, round(_TOKEN_RIM * unit))
    if len(faces) < 2:
        image = shapes.disc(
            (_TOKEN_SIZE if faces else _PLAIN_TOKEN_SIZE) * unit, theme.GOLD, theme.INK, rim
        ).copy()
        for face in faces:
            art.put(image, die_face(face, _TOKEN_DIE * unit), Vector2(image.size) / 2)
        return image
    image = _pill(Vector2(_PAIR_SIZE) * unit, theme.GOLD, rim)
    middle = Vector2(image.size) / 2
    for face, side in zip(faces, (-1, 1), strict=True):
        art.put(image, die_face(face, _PAIR_DIE * unit), middle + Vector2(side * 0.245 * unit, 0))
    image.fill(theme.INK, Rect(0, 0, max(1, 0.12 * unit), max(1, 0.06 * unit)).move_to(center=middle))
    return image


def _pill(size: Vector2, fill: Colour, rim: int) -> Surface:
    width, height = max(2, round(size.x)), max(2, round(size.y))
    svg = f"""<svg width="{width}" height="{height}"><rect x="{rim / 2}" y="{rim / 2}" width="{width - rim}"
        height="{height - rim}" rx="{0.36 * height}" fill="{fill}" stroke="{theme.INK}"
        stroke-width="{rim}"/></svg>"""
    return art.render(svg, (width, height)).convert_alpha()


@sprite
def _arrow(size: int, angle: int) -> Surface:
    """Points to the right at angle 0, and turns clockwise."""
    svg = f"""<svg width="100" height="100"><path transform="rotate({angle} 50 50)" d="M24 8L88 50L24 92Z"
        fill="{theme.GOLD}" stroke="{theme.INK}" stroke-width="12" stroke-linejoin="round"/></svg>"""
    return art.render(svg, (size, size)).convert_alpha()
