"""Choosing on the board: pick a piece, see where it can go, and tap or drag it there."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface, Vector2

from game.engine.actions import Action
from game.scenes.table.marks import Marks
from game.ui import art, theme
from game.ui.camera import Camera
from game.ui.layout import TOUCH, Screen
from game.ui.offer import Offer, Option, Spot
from game.ui.shapes import disc
from game.ui.widgets import Control

_ROUTES_SHOWN = 3
"""With more targets than this, their routes would be a tangle."""


@dataclass
class Hotspot(Control):
    """A place on the board to tap. Where several are in reach of a tap, the nearest gets it."""

    spot: Spot
    reach: float
    is_piece: bool

    def covers(self, at: Vector2) -> bool:
        return at.distance_to(self.rect.center) <= self.reach

    def draw_focus(self, surface: Surface, screen: Screen) -> None:
        size = self.rect.width + screen.px(14)
        art.put(surface, disc(size + screen.px(4), None, theme.WHITE, screen.px(8)), self.rect.center)
        art.put(surface, disc(size, None, theme.FOCUS, screen.px(4)), self.rect.center)


def nearest(hotspots: Iterable[Control], at: Vector2) -> Control | None:
    """Of two on the same spot the first wins, which is why targets are listed before pieces."""
    in_reach = (it for it in hotspots if isinstance(it, Hotspot) and it.covers(at))
    return min(in_reach, key=lambda it: at.distance_to(it.rect.center), default=None)


class Picker:
    def __init__(self, offer: Offer, choose: Callable[[Action], None]) -> None:
        self.offer = offer
        self.hinted: Option | None = None
        self._choose = choose
        self._pieces = {piece: option.piece_size for option in offer.options for piece in option.pieces}
        self._has_one_pick = len({option.pieces for option in offer.options if option.pieces}) == 1
        self.picked = next(iter(self._pieces)) if self._has_one_pick else offer.picked

    @property
    def targets(self) -> list[Option]:
        """The options that can be tapped on the board now."""
        return [it for it in self.offer.options if it.target and (not it.pieces or self.picked in it.pieces)]

    def pick(self, piece: Spot | None) -> None:
        """None puts the piece down, unless that would leave a player who had some guidance with none."""
        if piece or not (self._has_one_pick or self.offer.picked or self.hinted):
            self.picked = piece

    def show_hint(self, action: Action) -> None:
        self.hinted = next(option for option in self.offer.options if option.action == action)
        if self.hinted.pieces:
            self.picked = self.hinted.pieces[0]

    def hotspots(self, camera: Camera, screen: Screen, on_pick: Callable[[Spot], None]) -> list[Hotspot]:
        reach = max(0.7 * camera.unit, 0.8 * screen.px(TOUCH))

        def square(spot: Spot) -> Rect:
            return Rect(0, 0, camera.unit, camera.unit).move_to(center=camera.point(spot))

        targets = [
            Hotspot(square(it.target), it.action, partial(self._choose, it.action), it.target, reach, False)
            for it in self.targets
            if it.target
        ]
        return targets + [
            Hotspot(square(piece), piece, partial(on_pick, piece), piece, reach, True, sound="pick")
            for piece in self._pieces
        ]

    def draw_under(self, marks: Marks, camera: Camera) -> None:
        for piece, size in self._pieces.items():
            marks.halo(camera.point(piece), size, picked=piece == self.picked)
        for option in self.targets:
            assert option.target
            marks.target(camera.point(option.target))

    def draw_spotlight(self, marks: Marks, camera: Camera) -> None:
        pushed = [origin for option in self.targets for origin, _target in option.pushes]
        if lit := [*self._pieces, *pushed, *(option.target for option in self.targets if option.target)]:
            marks.spotlight(map(camera.point, [*lit, *self.offer.landmarks]))

    def draw_over(self, marks: Marks, camera: Camera) -> None:
        targets = self.targets
        if not self.picked:
            for piece in {
                min(it.pieces, key=lambda spot: camera.point(spot).y)
                for it in self.offer.options
                if it.pieces
            }:
                marks.pointer(camera.point(piece))
        for option in targets if len(targets) <= _ROUTES_SHOWN else ():
            for spot in option.route:
                marks.step(camera.point(spot))
        for option in targets:
            assert option.target
            if option.cost:
                marks.cost(camera.point(option.target), option.cost, aside=option.keep_clear)
            for origin, target in option.pushes:
                marks.push(camera.point(origin), camera.point(target))
        if self.hinted and self.hinted.target:
            marks.hint(camera.point(self.hinted.target if self.hinted in targets else self.hinted.pieces[0]))
