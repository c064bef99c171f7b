"""The beats of each event on the course."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

from game.games.popeye.state import FlagMoved, Holed, Moved
from game.games.popeye.view import lessons
from game.games.popeye.view.layout import between, mix
from game.games.popeye.view.pieces import LARGEST, Piece, Pose, Sparks, Stage
from game.i18n import _
from game.ui.beat import Beat
from game.ui.caption import Caption
from game.ui.easing import arc, overshoot, part, slow_down, smooth, wobble
from game.ui.offer import Spot

_CARRIED = 0.85
"""How high Olivia holds a ball."""


def arrival(stage: Stage) -> Callable[[float], None]:
    """The figures drop onto the new course."""
    resting = [(piece, piece.pose) for piece in stage.pieces()]

    def tick(t: float) -> None:
        for piece, pose in resting:
            piece.pose = replace(pose, scale=pose.scale * slow_down(t), lift=pose.lift + 1 - t * t)

    return tick


def moved(stage: Stage, event: Moved) -> Iterator[Beat]:
    piece, end = stage.figure(event.figure, event.seat), stage.pose_on(event.target)
    if event.by == "olivia":
        yield from _carry(stage, piece, end)
    elif event.by == "caddy":
        yield from _ride(stage, piece, stage.carts[event.origin], end)
    elif event.figure == "ball":
        yield from _stroke(piece, end, from_tee=event.origin == stage.course.tee)
    else:
        yield from _walk(stage, piece, end, len(stage.layout.route(event.origin, event.target)) + 1)


def _on_the_way(start: Pose, end: Pose, share: float, height: float = 0) -> Pose:
    if share == 1:
        return end
    spot, scale = between(start.spot, end.spot, share), mix(start.scale, end.scale, share)
    return Pose(spot, scale, mix(start.lift, end.lift, share) + height, in_front=True)


def _stroke(ball: Piece, end: Pose, *, from_tee: bool) -> Iterator[Beat]:
    start = ball.pose
    distance = math.dist(start.spot, end.spot)
    spin = 22 if end.spot[0] < start.spot[0] else -22
    # A flight along the top row stays low, or the ball would leave the window.
    height = min(0.35 + 0.14 * distance, 0.6 * (start.spot[1] + end.spot[1]) / 2)

    def crouch(t: float) -> None:
        ball.pose = replace(start, squash=0.2 * t)

    def fly(t: float) -> None:
        pose = _on_the_way(start, end, t, height * arc(t))
        ball.pose = replace(pose, scale=mix(pose.scale, LARGEST, arc(t)), tilt=spin * arc(t))

    def bounce(t: float) -> None:
        squash, hop = 0.2 * arc(part(t, 0, 0.35)), 0.13 * arc(part(t, 0.35, 1))
        ball.pose = replace(end, squash=squash, lift=end.lift + hop)

    caption = Caption("popeye/stroke", _("Off the tee!") if from_tee else _("The ball flies!"))
    yield Beat(0.08, crouch, caption=caption)
    yield Beat(0.28 + 0.045 * distance, fly, "swing")
    yield Beat(0.22, bounce, "bounce", lesson=None if from_tee else lessons.FREE_FIELDS)


def _walk(stage: Stage, piece: Piece, end: Pose, steps: int) -> Iterator[Beat]:
    start = piece.pose

    def hop(t: float) -> None:
        pose = _on_the_way(start, end, t, 0.22 * arc(t * steps % 1))
        piece.pose = replace(pose, tilt=7 * math.sin(math.pi * t * steps) if t < 1 else 0)

    if piece is stage.olivia:
        caption, lesson = Caption("popeye/olivia", _("Olivia helps on her coaster.")), lessons.OLIVIA
    else:
        caption, lesson = Caption("popeye/brutus", _("Brutus guards his coaster.")), lessons.BRUTUS
    yield Beat(0.14 + 0.09 * steps, hop, piece.picture, caption)
    yield replace(_settle(stage, piece, end), lesson=lesson)


def _settle(stage: Stage, piece: Piece, end: Pose) -> Beat:
    """A figure lands, and its garland or chain follows it."""
    before, after = stage.zones.get(piece.picture), stage.layout.middle_near(end.spot)

    def tick(t: float) -> None:
        piece.pose = replace(end, squash=0.14 * wobble(t, 1))
        if before and before != after:
            stage.zones[piece.picture] = between(before, after, slow_down(t))

    return Beat(0.25, tick)


def _ride(stage: Stage, rider: Piece, cart: Piece, end: Pose) -> Iterator[Beat]:
    seated, parked = rider.pose, cart.pose
    leftward = end.spot[0] < parked.spot[0]
    arrived = replace(seated, spot=end.spot)
    settle = _settle(stage, rider, end)

    def drive(t: float) -> None:
        spot, rattle = between(parked.spot, end.spot, smooth(t)), 0.04 * arc(t * 5 % 1)
        cart.pose = Pose(spot, lift=rattle, mirrored=leftward, in_front=True)
        rider.pose = replace(seated, spot=spot, lift=seated.lift + 2 * rattle, in_front=True)

    def drive_back(t: float) -> None:
        rider.pose = _on_the_way(arrived, end, t, 0.4 * arc(t))
        spot = between(end.spot, parked.spot, smooth(t))
        cart.pose = parked if t == 1 else Pose(spot, mirrored=end.spot[0] > parked.spot[0])

    seconds = 0.35 + 0.06 * min(9, math.dist(parked.spot, end.spot))
    yield Beat(seconds, drive, "cart", Caption("popeye/ride", _("A ride on the cart!")))
    yield Beat(0.35, drive_back)
    yield replace(settle, sound="bounce", lesson=lessons.CADDY)


def _carry(stage: Stage, ball: Piece, end: Pose) -> Iterator[Beat]:
    olivia, home, start = stage.olivia, stage.olivia.pose, ball.pose
    # In the top row there is no room above her head.
    height = min(_CARRIED, 0.6 * start.spot[1], 0.6 * end.spot[1])

    def fetch(t: float) -> None:
        olivia.pose = _on_the_way(home, start, smooth(t), 0.25 * arc(t))
        ball.pose = replace(start, lift=height * smooth(part(t, 0.4, 1)), in_front=True)

    def carry(t: float) -> None:
        spot, step = between(start.spot, end.spot, smooth(t)), 0.1 * arc(t * 3 % 1)
        olivia.pose = Pose(spot, lift=step)
        ball.pose = Pose(spot, lift=height + step, in_front=True)

    def set_down(t: float) -> None:
        olivia.pose = _on_the_way(end, home, smooth(t), 0.25 * arc(t))
        ball.pose = replace(end, lift=height * (1 - smooth(t)))
        stage.sparks = _sparks(end.spot, t, "popeye/blossom", 0.8)

    yield Beat(0.3, fetch, "olivia", Caption("popeye/lift", _("Olivia carries the ball.")))
    yield Beat(0.4, carry)
    yield Beat(0.35, set_down, lesson=lessons.OLIVIA)


def _sparks(spot: Spot, share: float, picture: str, reach: float) -> Sparks | None:
    return Sparks(spot, share, picture, reach) if share < 1 else None


def holed(stage: Stage, event: Holed, balls_each: int) -> Iterator[Beat]:
    ball, flag, hole = stage.balls[event.seat], stage.flag, stage.layout.spot(event.field)
    waiting = stage.pose_on(stage.course.tee, event.seat)

    def drop(t: float) -> None:
        # Once round the lip, and in.
        reach, angle = 0.16 * arc(t), math.tau * 1.5 * t
        spot = hole[0] + reach * math.cos(angle), hole[1] + reach * math.sin(angle) / 2
        ball.pose = Pose(spot, 1 - 0.85 * t * t, -0.08 * t, in_front=True)

    def cheer(t: float) -> None:
        stage.balls.pop(event.seat, None)
        stage.sparks = _sparks(hole, t, "shapes/star", 1.5)
        if flag:
            flag.pose = Pose(hole, lift=0.25 * arc(part(t, 0, 0.5)), tilt=14 * wobble(t))

    def tee_up(t: float) -> None:
        scale = waiting.scale * (overshoot(t) if t < 1 else 1)
        stage.add_ball(event.seat, stage.course.tee).pose = replace(waiting, scale=scale)

    is_last = event.count == balls_each
    yield Beat(
        0.4, drop, "hole", Caption("popeye/holed", _("The last ball is in!") if is_last else _("It's in!"))
    )
    yield Beat(0.6, cheer)
    if not is_last:
        yield Beat(0.25, tee_up, lesson=lessons.TEE)


def flag_moved(stage: Stage, event: FlagMoved) -> Iterator[Beat]:
    end, start = Pose(stage.green(event.target)), stage.flag.pose if stage.flag else None

    def fly(t: float) -> None:
        stage.open_hole = 0
        if start:
            height = min(0.9, 0.5 * min(start.spot[1], end.spot[1])) * arc(t)
            pose = replace(_on_the_way(start, end, smooth(t), height), tilt=18 * arc(t))
        else:
            pose = replace(end, scale=slow_down(t), lift=1.5 * (1 - t * t), in_front=True)
        stage.flag = Piece("flag", pose)

    def plant(t: float) -> None:
        stage.open_hole = event.target
        stage.flag = Piece("flag", replace(end, tilt=12 * wobble(t, 2)))
        stage.sparks = _sparks(end.spot, t, "shapes/star", 0.8)

    if event.by_double:
        caption = Caption("popeye/double", _("A double! Flag to {number}, and throw again."))
    elif start == end:
        caption = Caption("popeye/flag_moves", _("The flag stays on green {number}."))
    else:
        caption = Caption("popeye/flag_moves", _("The flag goes to green {number}."))
    yield Beat(0.5, fly, caption=replace(caption, text=caption.text.format(number=event.target)))
    yield Beat(0.4, plant, "flag", lesson=lessons.FLAG if start else lessons.STROKE)


def turn_lost(stage: Stage, seat: int) -> Iterator[Beat]:
    """The ball, Olivia and Brutus all shake their heads."""
    resting = [(piece, piece.pose) for piece in (stage.balls[seat], stage.olivia, stage.brutus)]

    def shake(t: float) -> None:
        for piece, pose in resting:
            piece.pose = replace(pose, tilt=14 * wobble(t))

    yield Beat(1.0, shake, "lost", Caption("popeye/no_move", _("Nothing can move with these dice.")))
