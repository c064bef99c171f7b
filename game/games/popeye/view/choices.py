"""Lays the shared marks out for a choice. A turn has many landing places, so most footprints are small."""

from pygame import Vector2

from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import Ride, State, Stroke
from game.games.popeye.view.pieces import PopeyePieces
from game.ui.board.marks import Marks
from game.ui.board.offer import Option, Selection, Spot
from game.ui.drawing import art, shapes
from game.ui.drawing.easing import arc
from game.ui.drawing.theme import WHITE, PlayerColour

_SMALL_FOOTPRINT, _FOOTPRINT_AT_THE_FLAG, _SECOND_HALO = 0.66, 1.15, 0.8
_FEW = 3
"""Up to this many footprints have their full size."""
_BOW_COLOUR = "#B9744A"
_FIGURE_COLOURS: dict[str | None, PlayerColour] = {
    "popeye/olivia": PlayerColour("", "#DE9F72", _BOW_COLOUR, WHITE, WHITE, "square"),
    "popeye/brutus": PlayerColour("", "#55586A", "#2B2D3A", WHITE, WHITE, "square"),
}
"""Footprints in the player's colour are always the ball's."""
# In board units.
_BOW_DOT, _BOW_DOT_PITCH, _BOW_BULGE = 0.11, 0.19, 0.45


def draw_under(marks: Marks, selection: Selection, pieces: PopeyePieces, *, bow_from: Spot | None) -> None:
    point, shows_all = marks.camera.point, selection.offer.shows_every_target
    # While the ball is in hand, Olivia and Brutus only bob: three halos would leave nothing to find first.
    has_ball = any(it.picture == "popeye/ball" for it in selection.targets)
    for piece in selection.pieces:
        if selection.picked in (None, piece):
            marks.halo(point(piece))
        elif not has_ball:
            marks.halo(point(piece), _SECOND_HALO, small=True)
    if bow_from:
        _draw_bow(marks, pieces, bow_from)
    places = [it.target for it in selection.targets if it.target]
    fields = list(map(pieces.layout.field_near, places))
    if selection.is_touched or shows_all:
        steps = {spot: it for it in selection.targets for spot in it.route if spot not in places}
        for spot, option in steps.items():
            _marks_of(option, marks).step(point(spot))
    for option in selection.targets:
        if not (place := option.target) or _is_cart(pieces, place):
            continue
        has_room = len(places) <= _FEW and fields.count(pieces.layout.field_near(place)) == 1
        is_flag = pieces.flag and place == pieces.flag.pose.spot
        size = _FOOTPRINT_AT_THE_FLAG if is_flag else 1 if has_room else _SMALL_FOOTPRINT
        _marks_of(option, marks).footprint(point(place), size)


def draw_over(marks: Marks, selection: Selection, pieces: PopeyePieces) -> None:
    """A cart would hide a footprint that lay under it."""
    for option in selection.targets:
        if option.target and _is_cart(pieces, option.target):
            _marks_of(option, marks).footprint(marks.camera.point(option.target), _SMALL_FOOTPRINT)


def _marks_of(option: Option, marks: Marks) -> Marks:
    return marks.in_colour(_FIGURE_COLOURS.get(option.picture, marks.colour))


def _is_cart(pieces: PopeyePieces, spot: Spot) -> bool:
    return pieces.layout.field_near(spot) in pieces.carts


def way_in_with_olivia(rules: PopeyeRules, state: State, selection: Selection) -> Spot | None:
    """One of the places shown from which Olivia would carry the ball into the hole."""
    course = rules.course(state)
    hole = course.targets[state.flag]
    moves = [(it.action, it.target) for it in selection.targets if isinstance(it.action, Stroke | Ride)]
    is_hers = course.coaster_of[hole] == course.coaster_of[state.olivia]
    if not is_hers or any(move.target == hole for move, _place in moves):
        return None
    return next((place for move, place in moves if rules.apply(state, move)[0].phase == "place"), None)


def _draw_bow(marks: Marks, pieces: PopeyePieces, landing: Spot) -> None:
    start, end = Vector2(landing), Vector2(pieces.green(pieces.open_hole))
    side = (end - start).normalize().rotate(90)
    inward = pieces.layout.middle(pieces.coaster_of["olivia"]) - (start + end) / 2
    if side.dot(inward) < 0:  # The bow keeps to her coaster.
        side = -side
    dots, dot = round(start.distance_to(end) / _BOW_DOT_PITCH), _BOW_DOT * marks.camera.unit
    for share in (index / dots for index in range(1, dots)):
        spot = start.lerp(end, share) + side * _BOW_BULGE * arc(share)
        art.put(marks.surface, shapes.disc(dot, _BOW_COLOUR), marks.camera.point(spot))
