"""Turns the events of Popeye into beats: who moves how, with which sound and words."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.games.popeye.state import FlagMoved, Holed, Moved
from game.games.popeye.view.pieces import BLOSSOM, LARGEST_SCALE, STAR, CoursePiece, PopeyePieces, Sparks
from game.i18n import _
from game.ui.board import motions
from game.ui.board.beat import Beat
from game.ui.board.caption import Caption
from game.ui.board.motions import Tick, between
from game.ui.board.offer import Spot
from game.ui.board.pose import Pose
from game.ui.drawing.easing import arc, mix, part, smooth

# Heights and other lengths are in board units. Negative degrees lean anticlockwise.
_ARRIVAL_HEIGHT = 1
_HEADROOM = 0.6
"""A ball rises by at most this share of its distance from the top edge, so that it stays in the window."""

# A ball crouches, flies and bounces.
_CROUCH_SECONDS, _BOUNCE_SECONDS = 0.08, 0.22
_FLIGHT_SECONDS, _FLIGHT_SECONDS_PER_UNIT = 0.28, 0.045
_FLIGHT_HEIGHT, _FLIGHT_HEIGHT_PER_UNIT = 0.35, 0.14
_FLIGHT_DEGREES = 22
_BALL_SQUASH = 0.2
_BOUNCE_HEIGHT = 0.13
_BOUNCE_TAKES_OFF = 0.35

# Olivia and Brutus walk.
_WALK_SECONDS, _WALK_SECONDS_PER_STEP = 0.14, 0.09
_STEP_HEIGHT, _WADDLE_DEGREES = 0.22, -7
_SETTLE_SECONDS, _SETTLE_SQUASH = 0.25, 0.14

# A cart takes its rider away and drives back.
_RIDE_SECONDS, _RIDE_SECONDS_PER_UNIT, _LONGEST_TIMED_RIDE = 0.35, 0.06, 9
_BUMPS, _CART_BUMP_HEIGHT, _RIDER_BUMP_HEIGHT = 5, 0.04, 0.08
_GET_OFF_SECONDS, _GET_OFF_HEIGHT = 0.35, 0.4

# Olivia fetches a ball, carries it and sets it down.
_FETCH_SECONDS, _CARRY_SECONDS, _SET_DOWN_SECONDS = 0.3, 0.4, 0.35
_FETCH_HEIGHT, _CARRIED_HEIGHT = 0.25, 0.85
_PICK_UP_BEGINS = 0.4
_CARRY_STEPS, _CARRY_STEP_HEIGHT = 3, 0.1

# A ball circles into the hole, the flag cheers, and the next ball appears.
_SINK_SECONDS, _CHEER_SECONDS, _TEE_UP_SECONDS = 0.4, 0.6, 0.25
_SINK_RADIUS, _SINK_LAPS, _SINK_DEPTH, _SINK_SHRINK = 0.16, 1.5, 0.08, 0.85
_CHEER_HEIGHT, _CHEER_LANDS, _CHEER_DEGREES = 0.25, 0.5, -14
_SPARK_REACH, _HOLED_SPARK_REACH = 0.8, 1.5

# The flag flies to a green and is planted there.
_FLAG_FLIGHT_SECONDS, _PLANT_SECONDS = 0.5, 0.4
_FLAG_FLIGHT_HEIGHT, _FLAG_HEADROOM, _FLAG_ARRIVAL_HEIGHT = 0.9, 0.5, 1.5
_FLAG_FLIGHT_DEGREES, _PLANT_DEGREES = -18, -12

_STEP_UP_SECONDS, _STEP_UP_HEIGHT = 0.2, 0.2
_LOST_TURN_SECONDS, _HEAD_SHAKE_DEGREES = 1.0, -14


def arrival(pieces: PopeyePieces) -> Tick:
    """The figures drop onto the new course."""
    return motions.play(pieces.back_to_front(), partial(motions.drop_in, height=_ARRIVAL_HEIGHT))


def moved(pieces: PopeyePieces, event: Moved) -> Iterator[Beat]:
    piece, end = pieces.figure(event.figure, event.seat), pieces.pose_on(event.target)
    if event.by == "olivia":
        yield from _carry(pieces, piece, end)
    elif event.by == "caddy":
        yield from _ride(pieces, piece, pieces.carts[event.origin], end)
    elif event.figure == "ball":
        yield from _stroke(piece, end, from_tee=event.origin == pieces.course.tee)
    else:
        yield from _walk(pieces, piece, end, len(pieces.layout.route(event.origin, event.target)) + 1)


def _stroke(ball: CoursePiece, end: Pose, *, from_tee: bool) -> Iterator[Beat]:
    start = ball.pose
    distance = math.dist(start.spot, end.spot)
    degrees = -_FLIGHT_DEGREES if end.spot[0] < start.spot[0] else _FLIGHT_DEGREES
    highest = _HEADROOM * (start.spot[1] + end.spot[1]) / 2
    height = min(_FLIGHT_HEIGHT + _FLIGHT_HEIGHT_PER_UNIT * distance, highest)

    def fly(t: float) -> None:
        pose = motions.tip(motions.hop(motions.slide(start, t, end), t, height), t, degrees)
        ball.pose = replace(pose, scale=mix(pose.scale, LARGEST_SCALE, arc(t)))

    def bounce(t: float) -> None:
        pose = motions.squash(end, part(t, 0, _BOUNCE_TAKES_OFF), _BALL_SQUASH)
        ball.pose = motions.hop(pose, part(t, _BOUNCE_TAKES_OFF, 1), _BOUNCE_HEIGHT)

    crouch = motions.play([ball], partial(motions.crouch, depth=_BALL_SQUASH))
    caption = Caption("popeye/stroke", _("Off it goes!") if from_tee else _("The ball flies!"))
    yield Beat(_CROUCH_SECONDS, crouch, caption=caption)
    yield Beat(_FLIGHT_SECONDS + _FLIGHT_SECONDS_PER_UNIT * distance, fly, "swing")
    yield Beat(_BOUNCE_SECONDS, bounce, "bounce")


def _walk(pieces: PopeyePieces, piece: CoursePiece, end: Pose, steps: int) -> Iterator[Beat]:
    def walk(start: Pose, t: float) -> Pose:
        pose = motions.hop(motions.slide(start, t, end), t, _STEP_HEIGHT, times=steps)
        return motions.waddle(pose, t, _WADDLE_DEGREES, steps)

    if piece is pieces.olivia:
        caption = Caption("popeye/olivia", _("Olivia helps on her coaster."))
    else:
        caption = Caption("popeye/brutus", _("Brutus guards his coaster."))
    seconds = _WALK_SECONDS + _WALK_SECONDS_PER_STEP * steps
    yield Beat(seconds, motions.play([piece], walk), piece.picture, caption)
    yield _settle(pieces, piece, end)


def _settle(pieces: PopeyePieces, piece: CoursePiece, end: Pose) -> Beat:
    """A figure lands. Olivia and Brutus give the coaster their colour."""

    def tick(t: float) -> None:
        piece.pose = motions.jiggle(end, t, _SETTLE_SQUASH, swings=1)
        if piece.picture in pieces.coaster_of:
            pieces.coaster_of[piece.picture] = pieces.layout.coaster_at(end.spot)

    return Beat(_SETTLE_SECONDS, tick)


def _ride(pieces: PopeyePieces, rider: CoursePiece, cart: CoursePiece, end: Pose) -> Iterator[Beat]:
    seated, parked = rider.pose, cart.pose
    leftward = end.spot[0] < parked.spot[0]
    arrived = replace(seated, spot=end.spot)
    settle = _settle(pieces, rider, end)

    def drive(t: float) -> None:
        spot = between(parked.spot, end.spot, smooth(t))
        cart.pose = motions.hop(Pose(spot, mirrored=leftward, in_front=True), t, _CART_BUMP_HEIGHT, _BUMPS)
        rider.pose = motions.hop(replace(seated, spot=spot, in_front=True), t, _RIDER_BUMP_HEIGHT, _BUMPS)

    def drive_back(t: float) -> None:
        rider.pose = motions.hop(motions.slide(arrived, t, end), t, _GET_OFF_HEIGHT)
        spot = between(end.spot, parked.spot, smooth(t))
        cart.pose = parked if t == 1 else Pose(spot, mirrored=end.spot[0] > parked.spot[0])

    seconds = _RIDE_SECONDS + _RIDE_SECONDS_PER_UNIT * min(
        _LONGEST_TIMED_RIDE, math.dist(parked.spot, end.spot)
    )
    yield Beat(seconds, drive, "cart", Caption("popeye/ride", _("A ride on the cart!")))
    yield Beat(_GET_OFF_SECONDS, drive_back)
    yield replace(settle, sound="bounce")


def _carry(pieces: PopeyePieces, ball: CoursePiece, end: Pose) -> Iterator[Beat]:
    olivia, own_place, start = pieces.olivia, pieces.olivia.pose, ball.pose
    height = min(_CARRIED_HEIGHT, _HEADROOM * start.spot[1], _HEADROOM * end.spot[1])

    def fetch(t: float) -> None:
        olivia.pose = motions.hop(motions.slide(own_place, smooth(t), start), t, _FETCH_HEIGHT)
        ball.pose = replace(start, lift=height * smooth(part(t, _PICK_UP_BEGINS, 1)), in_front=True)

    def carry(t: float) -> None:
        spot = between(start.spot, end.spot, smooth(t))
        olivia.pose = motions.hop(Pose(spot), t, _CARRY_STEP_HEIGHT, _CARRY_STEPS)
        ball.pose = Pose(spot, lift=height + olivia.pose.lift, in_front=True)

    def set_down(t: float) -> None:
        olivia.pose = motions.hop(motions.slide(end, smooth(t), own_place), t, _FETCH_HEIGHT)
        ball.pose = replace(end, lift=height * (1 - smooth(t)))
        pieces.sparks = _sparks(end.spot, t, BLOSSOM, _SPARK_REACH)

    yield Beat(_FETCH_SECONDS, fetch, "olivia", Caption("popeye/lift", _("Olivia carries the ball.")))
    yield Beat(_CARRY_SECONDS, carry)
    yield Beat(_SET_DOWN_SECONDS, set_down)


def _sparks(spot: Spot, share: float, picture: str, reach: float) -> Sparks | None:
    return Sparks(spot, share, picture, reach) if share < 1 else None


def holed(pieces: PopeyePieces, event: Holed, balls_each: int) -> Iterator[Beat]:
    ball, flag, hole = pieces.balls[event.seat], pieces.flag, pieces.layout.spot(event.field)
    is_last = event.count == balls_each

    def sink(t: float) -> None:
        radius, angle = _SINK_RADIUS * arc(t), math.tau * _SINK_LAPS * t
        # The hole is seen at a slant, so the circle is half as high as it is wide.
        spot = hole[0] + radius * math.cos(angle), hole[1] + radius * math.sin(angle) / 2
        ball.pose = Pose(spot, scale=1 - _SINK_SHRINK * t * t, lift=-_SINK_DEPTH * t, in_front=True)

    def cheer(t: float) -> None:
        pieces.balls.pop(event.seat, None)
        pieces.sparks = _sparks(hole, t, STAR, _HOLED_SPARK_REACH)
        if flag:
            pose = motions.hop(Pose(hole), part(t, 0, _CHEER_LANDS), _CHEER_HEIGHT)
            flag.pose = motions.wobble(pose, t, _CHEER_DEGREES, swings=3)

    def tee_up(t: float) -> None:
        pieces.shows_numbers = True
        if not is_last:
            ball = pieces.add_ball(event.seat, pieces.course.tee)
            ball.pose = motions.pop_up(ball.pose, t)

    caption = Caption("popeye/holed", _("The last ball is in!") if is_last else _("It's in!"))
    yield Beat(_SINK_SECONDS, sink, "hole", caption)
    yield Beat(_CHEER_SECONDS, cheer)
    yield Beat(_TEE_UP_SECONDS, tee_up)


def flag_moved(pieces: PopeyePieces, event: FlagMoved) -> Iterator[Beat]:
    end, start = Pose(pieces.green(event.target)), pieces.flag.pose if pieces.flag else None

    def fly(t: float) -> None:
        pieces.open_hole, pieces.shows_numbers = 0, True
        if start:
            height = min(_FLAG_FLIGHT_HEIGHT, _FLAG_HEADROOM * min(start.spot[1], end.spot[1]))
            pose = motions.hop(motions.slide(start, smooth(t), end), t, height)
            pose = motions.tip(pose, t, _FLAG_FLIGHT_DEGREES)
        else:
            pose = motions.drop_in(replace(end, in_front=True), t, _FLAG_ARRIVAL_HEIGHT)
        pieces.flag = CoursePiece(pose, "flag")

    def plant(t: float) -> None:
        pieces.open_hole, pieces.shows_numbers = event.target, t < 1
        pieces.flag = CoursePiece(motions.wobble(end, t, _PLANT_DEGREES, swings=2), "flag")
        pieces.sparks = _sparks(end.spot, t, STAR, _SPARK_REACH)

    if event.by_double:
        caption = Caption(
            f"popeye/doubles/{event.target}",
            _("Two of the same! The flag goes to hole {number}. Throw again."),
        )
    elif start == end:
        caption = Caption("popeye/flag_moves", _("The flag stays at hole {number}."))
    else:
        caption = Caption("popeye/flag_moves", _("The flag goes to hole {number}."))
    caption = replace(caption, text=caption.text.format(number=event.target))
    yield Beat(_FLAG_FLIGHT_SECONDS, fly, caption=caption)
    yield Beat(_PLANT_SECONDS, plant, "flag")


def step_up(pieces: PopeyePieces, seat: int) -> Iterator[Beat]:
    """This seat's ball comes out of its corner of the tee, and any other goes back into its own."""
    pieces.teeing_off = seat
    at_tee = {owner: ball for owner, ball in pieces.balls.items() if pieces.is_at_tee(ball)}
    ways = [(ball, ball.pose, pieces.pose_on(pieces.course.tee, owner)) for owner, ball in at_tee.items()]
    ways = [(ball, start, end) for ball, start, end in ways if start != end]

    def tick(t: float) -> None:
        for ball, start, end in ways:
            ball.pose = motions.hop(motions.slide(start, t, end), t, _STEP_UP_HEIGHT)

    if ways:
        yield Beat(_STEP_UP_SECONDS, tick)


def turn_lost(pieces: PopeyePieces, seat: int) -> Iterator[Beat]:
    """The ball, Olivia and Brutus all shake their heads."""
    figures = (pieces.balls[seat], pieces.olivia, pieces.brutus)
    shake = motions.play(figures, partial(motions.wobble, degrees=_HEAD_SHAKE_DEGREES, swings=3))
    caption = Caption("popeye/no_move", _("Nothing can move with these dice."))
    yield Beat(_LOST_TURN_SECONDS, shake, "lost", caption)
