"""How the scenery answers a touch: chimneys smoke, and birds and butterflies fly up."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pygame import Surface, Vector2

from game.games.mensch.view.layout import ROOF, MenschLayout, Ornament
from game.ui.board.beat import Beat
from game.ui.board.camera import Camera
from game.ui.board.offer import Spot
from game.ui.board.pose import Body, Pose, draw_piece
from game.ui.drawing import art, easing

_SECONDS = 1.3
_LEAST_REACH = 0.5
# From the middle of a house, in board units.
_ROOF_REACH, _CHIMNEY = (1.5, 0.5), (0.77, -1.7)
_PUFFS = 3


@dataclass(frozen=True)
class _Act:
    picture: str
    size: float
    """In board units, at its largest."""
    sound: str
    poses: Callable[[Spot, float], Sequence[Pose]]
    """From where it starts and the share of its time that has passed."""


def _presence(t: float) -> float:
    """Grows quickly from nothing, stays, and shrinks to nothing."""
    return min(1, 2.5 * easing.arc(t))


def _fly(at: Spot, t: float) -> list[Pose]:
    """Once round a loop and back."""
    x, y = at + Vector2(0, -0.6) + Vector2(0, 0.6).rotate(-360 * t)
    return [Pose((x, y), _presence(t), squash=0.2 * math.sin(7 * math.tau * t), mirrored=0.25 < t < 0.75)]


def _smoke(at: Spot, t: float) -> list[Pose]:
    ages = (easing.part(t, index / 5, (index + _PUFFS) / 5) for index in range(_PUFFS))
    return [
        Pose((at[0] + 0.9 * age**2, at[1]), easing.arc(age), lift=0.6 * age) for age in ages if 0 < age < 1
    ]


_BUTTERFLY = _Act("mensch/butterfly", 0.8, "pick", _fly)
_SMOKE = _Act("mensch/smoke", 0.7, "chuff", _smoke)
_BIRD = _Act("mensch/bird", 0.9, "glad", _fly)


class Pokes:
    def __init__(self, layout: MenschLayout) -> None:
        self._layout = layout
        self._act = _BUTTERFLY
        self._poses: Sequence[Pose] = ()

    def beats(self, spot: Spot) -> Iterator[Beat] | None:
        for home in map(Vector2, self._layout.homes):
            across, down = spot - (home + ROOF)
            if abs(across) < _ROOF_REACH[0] and abs(down) < _ROOF_REACH[1]:
                x, y = home + _CHIMNEY
                return self._play(_SMOKE, (x, y))
        if (round(spot[0]), round(spot[1])) in self._layout.board.cells:
            return None

        def distance(ornament: Ornament) -> float:
            return math.dist(spot, ornament.spot) / max(_LEAST_REACH, ornament.size / 2)

        nearest = min(self._layout.ornaments, key=distance, default=None)
        if nearest and distance(nearest) <= 1:
            return self._play(_BIRD if nearest.picture == "tree" else _BUTTERFLY, nearest.spot)
        return None

    def _play(self, act: _Act, at: Spot) -> Iterator[Beat]:
        def tick(t: float) -> None:
            self._act, self._poses = act, act.poses(at, t) if 0 < t < 1 else ()

        yield Beat(_SECONDS, tick, act.sound)

    def draw(self, surface: Surface, camera: Camera) -> None:
        for pose in self._poses:
            draw_piece(
                surface, camera, art.picture(self._act.picture, self._act.size * camera.unit), pose, Body()
            )
