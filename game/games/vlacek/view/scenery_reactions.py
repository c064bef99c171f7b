"""What answers a touch: the sheep and the shark, and whatever comes out of a tree, a house or a bush."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pygame import Surface, Vector2

from game.games.vlacek.view.layout import VlacekLayout
from game.games.vlacek.view.scenery import SHEEP, Planted
from game.ui.board import motions
from game.ui.board.beat import Beat
from game.ui.board.camera import Camera
from game.ui.board.offer import Spot
from game.ui.board.pose import Body, Piece, Pose, draw_piece
from game.ui.drawing import art, easing

# Lengths are in board units.
_BODY = Body()
_SHARK_SIZE = 1.4
_SHEEP_HOP, _SHARK_LEAP = 0.8, 0.7
"""As shares of the animal's size."""
_LEAST_REACH = 0.5
_SECONDS = 1.1
_GROWS_UNTIL, _SHRINKS_FROM = 0.2, 0.8


@dataclass(frozen=True)
class _Visit:
    """Something that comes out of the scenery and vanishes again. Its lengths go across and down."""

    picture: str
    sound: str
    size: float
    start: Spot
    end: Spot
    hops: int = 0
    swings: int = 0


_BIRD = _Visit("bird", "chirp", 0.6, (0, -0.2), (1.5, -1.3), hops=3)
_SMOKE = _Visit("smoke", "chuff", 0.6, (0.2, -0.45), (0.4, -1.2), swings=1)
_BUTTERFLY = _Visit("butterfly", "pick", 0.5, (0, 0), (-0.6, -1.2), swings=4)
_RABBIT = _Visit("rabbit", "hop", 0.6, (0, 0), (1.3, 0.2), hops=3)
_VISITS = {
    "fir": _BIRD,
    "oak": _BIRD,
    "house": _SMOKE,
    "cottage": _SMOKE,
    "flowers": _BUTTERFLY,
    "bush": _RABBIT,
    "apple_tree": _Visit("apple", "bounce", 0.36, (0.1, -0.1), (0.6, 0.5), hops=2),
    "church": _Visit("bell", "church_bell", 0.65, (-0.25, -0.4), (-0.25, -0.9), swings=3),
}


@dataclass
class _Figure(Piece):
    name: str
    size: float


class Wildlife:
    """Animals are no part of the still picture, so that they can jump."""

    def __init__(self, layout: VlacekLayout) -> None:
        self._sharks = [_Figure(Pose((it.shark.x, it.shark.y)), "shark", _SHARK_SIZE) for it in layout.lakes]
        self._sheep: list[_Figure] = []
        self._rooted: list[_Figure] = []
        self._visitors: list[_Figure] = []

    def settle(self, scenery: list[Planted]) -> None:
        """The scenery has been painted afresh."""
        figures = [_Figure(Pose(it.spot), it.name, it.size) for it in scenery]
        self._sheep = [it for it in figures if it.name == SHEEP]
        self._rooted = [it for it in figures if it.name != SHEEP]

    def draw(self, surface: Surface, camera: Camera) -> None:
        for it in (*self._sheep, *self._sharks, *self._visitors):
            image = art.picture(f"vlacek/{it.name}", it.size * camera.unit)
            draw_piece(surface, camera, image, it.pose, _BODY)

    def scenery_reaction(self, spot: Spot, camera: Camera) -> Iterator[Beat] | None:
        def distance(figure: _Figure) -> float:
            return Vector2(spot).distance_to(figure.pose.spot)

        # A sheep is small, so it gets a touch that a tree beside it could also claim.
        for figures in (self._sharks + self._sheep, self._rooted):
            in_reach = (it for it in figures if distance(it) <= max(it.size / 2, _LEAST_REACH))
            if touched := min(in_reach, key=distance, default=None):
                return self._visit(touched, camera) if touched.name in _VISITS else _jump(touched)
        return None

    def _visit(self, host: _Figure, camera: Camera) -> Iterator[Beat]:
        visit, scale = _VISITS[host.name], max(1, host.size / 1.25)
        origin = camera.point(host.pose.spot)
        start, end = (
            camera.board_point(origin + Vector2(it) * scale * camera.unit) for it in (visit.start, visit.end)
        )
        visitor = _Figure(host.pose, visit.picture, visit.size * scale)

        def tick(t: float) -> None:
            size = easing.part(t, 0, _GROWS_UNTIL) - easing.part(t, _SHRINKS_FROM, 1)
            pose = Pose(motions.between((start.x, start.y), (end.x, end.y), t), size)
            pose = motions.hop(pose, t, 0.25 * scale, visit.hops)
            visitor.pose = motions.waddle(pose, t, 25, 2 * visit.swings)
            self._visitors = [visitor] if t < 1 else []

        yield Beat(_SECONDS, tick, visit.sound)


def _jump(animal: _Figure) -> Iterator[Beat]:
    def skip(pose: Pose, t: float) -> Pose:
        hopping = motions.hop(pose, t, _SHEEP_HOP * animal.size, times=2)
        return motions.waddle(replace(hopping, scale=1 + 0.4 * easing.arc(t)), t, 14, steps=4)

    def leap(pose: Pose, t: float) -> Pose:
        return motions.somersault(motions.hop(pose, t, _SHARK_LEAP * animal.size), t, clockwise=False)

    motion, sound = (skip, "baa") if animal.name == SHEEP else (leap, "splash")
    yield Beat(_SECONDS, motions.play([animal], motion), sound)
