"""Choosing on the board: pick a piece, see where it can go, and tap or drag it there."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface, Vector2

from game.engine.actions import Action
from game.ui.board.camera import Camera
from game.ui.board.offer import Offer, Option, Selection, Spot
from game.ui.drawing import art, theme
from game.ui.drawing.layout import TOUCH, Screen
from game.ui.drawing.shapes import disc
from game.ui.widgets import Control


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
        self._is_touched = False
        groups = {option.pieces for option in offer.options if option.pieces}
        self._has_one_pick = len(groups) == 1
        self.picked = groups.pop()[0] if self._has_one_pick else offer.picked

    @property
    def selection(self) -> Selection:
        return Selection(self.offer, self.picked, self.hinted, self._is_touched)

    @property
    def targets(self) -> list[Option]:
        """The options that can be tapped now. Where two pieces share a target, one is picked first."""
        shown = self.selection.targets
        return [
            it
            for it in shown
            if all(other.pieces == it.pieces for other in shown if other.target == it.target)
        ]

    def select_piece(self, piece: Spot | None) -> None:
        """None puts the piece down. A piece that was picked for the player, or by a hint, stays in hand."""
        self._is_touched = piece is not None
        if piece or not (self._has_one_pick or self.offer.picked or self.hinted):
            self.picked = piece

    def only_move_of(self, piece: Spot) -> Option | None:
        """What a touch on a piece that is already in hand can only mean."""
        options = [it for it in self.offer.options if piece in it.pieces]
        return options[0] if len(options) == 1 and self.picked in options[0].pieces else None

    def show_hint(self, action: Action, *, beside_the_others: bool = False) -> None:
        self.hinted = next(option for option in self.offer.options if option.action == action)
        is_one_tap = self.hinted in self.targets and self.hinted.target not in self.selection.pieces
        if self.hinted.pieces and not (beside_the_others and is_one_tap):
            self.picked = self.hinted.pieces[0]

    @property
    def hinted_spot(self) -> Spot | None:
        """What to touch next in order to follow the hint."""
        if not (self.hinted and self.hinted.target):
            return None
        return self.hinted.target if self.hinted in self.targets else self.hinted.pieces[0]

    def hotspots(self, camera: Camera, screen: Screen, on_pick: Callable[[Spot], None]) -> list[Hotspot]:
        reach = max(0.7 * camera.unit, 0.8 * screen.px(TOUCH))
        pieces = self.selection.pieces

        def square(spot: Spot) -> Rect:
            return Rect(0, 0, camera.unit, camera.unit).move_to(center=camera.point(spot))

        # Until a piece is in hand, a tap on one picks it, even where another could move there.
        targets = [
            Hotspot(square(it.target), it.action, partial(self._choose, it.action), it.target, reach, False)
            for it in self.targets
            if it.target and (self.picked or it.target not in pieces)
        ]
        return targets + [
            Hotspot(square(piece), piece, partial(on_pick, piece), piece, reach, True, sound="pick")
            for piece in pieces
        ]
