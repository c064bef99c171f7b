"""Everything that moves, as it stands now, and how it is drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.rules import SEATS
from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.state import Duel, State, Train
from game.games.vlacek.view import throw_outcomes as outlook
from game.games.vlacek.view.duel import DuelPanel, Sight, place_panel
from game.games.vlacek.view.layout import VlacekLayout
from game.games.vlacek.view.locomotive import locomotive
from game.games.vlacek.view.outcome_marks import WayMarks
from game.games.vlacek.view.tracks import turned_picture
from game.ui.board.camera import Camera
from game.ui.board.pose import Body, Piece, Pose, draw_piece, picture_centre, scaled
from game.ui.board.roster import Roster
from game.ui.drawing import art, easing, shapes
from game.ui.drawing.collage import Collage
from game.ui.drawing.layout import Facing

# Lengths are in board units.
_BODY = Body()
_SIGNAL_SIZE = 1.1
_DUEL_OFFSET = 0.3
"""How far to the side of the rails each train in a duel stands."""
_BADGE_SIZE, _BADGE_OFFSET = 0.6, (0.44, -0.52)
_BARRIER = "barrier"
"""The badge of a train that waits for a 6. It stands across the rails in front of the train."""
_BARRIER_SIZE, _BARRIER_AHEAD = 0.74, 0.42
_SMALLEST_BADGE_SCALE = 0.05
_CHIMNEY_HEIGHT = 0.45
_PUFF_SIZE, _PUFF_GROWTH, _PUFF_ALPHA = 0.22, 0.34, 240
_PUFF_PICTURES = 8
"""A puff ages in this many steps, so that its pictures can be cached."""

# The side of each thing that the duel's panel should leave to be seen, and the cost of hiding all of it.
_DUELLISTS, _STOP, _ROOM_FOR_A_SIGN = (1.6, 200), (1.2, 100), (3, 3)
_WAY_BACK, _BYSTANDER = (1, 2), (1, 0.2)


@dataclass
class TrainPiece(Piece):
    square: int
    homeward: bool
    facing: Vector2
    badge: str | None
    """The picture of what the train has pending."""
    badge_scale: float = 1


@dataclass(frozen=True)
class Puff:
    source: Vector2
    age: float
    """From 0 to 1."""
    colour: str = "#FFFFFF"
    drift: tuple[float, float] = (0.1, -0.55)
    """How far it floats in its life, across and down the window."""


def pose_at(point: Vector2) -> Pose:
    return Pose((point.x, point.y))


class VlacekPieces:
    camera: Camera
    area: Rect
    """The board's part of the window. The view sets both at each resize."""

    def __init__(self, rules: VlacekRules, layout: VlacekLayout, roster: Roster) -> None:
        self._rules = rules
        self.layout = layout
        self.roster = roster
        self.trains: dict[int, TrainPiece] = {}
        self.puffs: list[Puff] = []
        self.turntable: Vector2 | None = None
        """Which way the turntable points while it turns."""
        self.panel: DuelPanel | None = None
        self._placed: tuple[object, Facing] | None = None
        self._marked: tuple[object, Collage] | None = None

    def show(self, state: State) -> None:
        self.puffs, self.turntable, self.panel = [], None, None
        self.trains = {
            seat: TrainPiece(
                pose_at(self.layout.spot(train.square, seat)),
                train.square,
                train.homeward,
                self.layout.facing(train.square, train.homeward),
                _BARRIER if train.waiting else train.pending,
            )
            for seat, train in enumerate(state.trains)
            if train
        }
        if duel := state.duel:
            self.panel = self.panel_for(state.turn, duel.sitter, duel.sitter if duel.hand else state.turn)
            for seat, pose in self.side_by_side(state.turn, duel.sitter).items():
                self.trains[seat].pose = pose

    def panel_for(self, mover: int, sitter: int, chooser: int) -> DuelPanel:
        """For a duel between two trains, with all trains where they stand now."""
        standing = {seat: Train(it.square, it.homeward) for seat, it in self.trains.items()}
        state = State(tuple(map(standing.get, SEATS)), mover, duel=Duel(sitter))
        return DuelPanel(outlook.stakes(self._rules, state), chooser)

    def place_of(self, panel: DuelPanel) -> Facing:
        """It keeps clear of the two trains and of their ways back, as far as there is room."""
        quarters, squares = panel.quarters(self.roster), [it.square for it in self.trains.values()]
        placed_for = (self.camera, quarters, panel.stakes, squares)
        if not self._placed or self._placed[0] != placed_for:
            self._placed = placed_for, place_panel(self.area, quarters, self._sights(panel))
        return self._placed[1]

    def prepare(self, panel: DuelPanel) -> Iterator[object]:
        """Render what a duel will need, a little for each item."""
        yield self.place_of(panel)
        for stakes in (panel.stakes[:1], panel.stakes[1:], panel.stakes):
            yield self._retreats(panel, stakes)
        yield from panel.prepare(self.place_of(panel), self.roster)
        second = replace(panel, chooser=panel.seats[1])
        if second.quarters(self.roster) != panel.quarters(self.roster):
            yield from second.prepare(self.place_of(second), self.roster)

    def _retreats(self, panel: DuelPanel, stakes: Sequence[outlook.Stake]) -> Collage:
        hidden = self.place_of(panel).rect
        marked_for = (self.camera, hidden, tuple(stakes))
        if not self._marked or self._marked[0] != marked_for:
            self._marked = marked_for, Collage()
            marks = WayMarks(self._marked[1], self.camera, self.layout, self.area, hidden)
            marks.retreats(stakes, self.roster.colours)
        return self._marked[1]

    def _sights(self, panel: DuelPanel) -> list[Sight]:
        def sight(square: int, seat: int, side: float, weight: float) -> Sight:
            rect = Rect((0, 0), Vector2(max(1, side * self.camera.unit)))
            return rect.move_to(center=self.camera.point(self.layout.spot(square, seat))), weight

        sights = [sight(train.square, seat, *_BYSTANDER) for seat, train in self.trains.items()]
        for stake in panel.stakes:
            first, *way, last = stake.squares
            sights += [sight(first, stake.seat, *_DUELLISTS), sight(last, stake.seat, *_STOP)]
            sights.append(sight(last, stake.seat, *_ROOM_FOR_A_SIGN))
            sights += [sight(square, stake.seat, *_WAY_BACK) for square in way]
        return sights

    def side_by_side(self, mover: int, sitter: int) -> dict[int, Pose]:
        """Where two trains stand that share a square."""
        square = self.trains[sitter].square
        centre, aside = self.layout.spots[square], self.layout.outward[square].rotate(90) * _DUEL_OFFSET
        return {mover: pose_at(centre + aside), sitter: pose_at(centre - aside)}

    def draw(self, surface: Surface) -> None:
        camera, unit = self.camera, self.camera.unit
        if self.turntable:
            size = self.layout.turntable_size * unit
            deck = turned_picture("vlacek/deck", size, camera.direction(self.turntable))
            art.put(surface, deck, camera.point(self.layout.spots[self.layout.board.terminus]))
        held = {train.square for train in self.trains.values() if train.badge == "signal"}
        for square, spot in self.layout.signals.items():
            post = "vlacek/post_red" if square in held else "vlacek/post_green"
            art.put(surface, art.picture(post, _SIGNAL_SIZE * unit), camera.point(spot))
        if panel := self.panel:
            self._retreats(panel, [it for it in panel.stakes if it.seat != panel.winner]).draw(surface)
        centres = {seat: picture_centre(camera, it.pose, _BODY) for seat, it in self.trains.items()}
        for seat in sorted(centres, key=lambda seat: centres[seat].y):
            train = self.trains[seat]
            image = locomotive(self.roster.colours[seat], camera.direction(train.facing), unit)
            draw_piece(surface, camera, image, train.pose, _BODY)
        for puff in self.puffs:
            lift = Vector2(0, -_CHIMNEY_HEIGHT) + Vector2(puff.drift) * easing.slow_down(puff.age)
            art.put(surface, _puff(puff, unit), camera.point(puff.source) + lift * unit)
        for seat, train in self.trains.items():
            if train.badge == _BARRIER:
                ahead = camera.point(train.facing * _BARRIER_AHEAD + self.layout.bays[seat])
                barrier = art.picture(f"vlacek/{_BARRIER}", _BARRIER_SIZE * unit)
                barrier = scaled(barrier, train.badge_scale)
                is_sideways = abs(camera.direction(train.facing).x) > 0.5
                art.put(surface, pygame.transform.rotate(barrier, 90) if is_sideways else barrier, ahead)
            elif train.badge:
                _draw_badge(surface, train, centres[seat], unit)
        if panel:
            panel.draw(surface, self.place_of(panel), self.roster)


def _puff(puff: Puff, unit: float) -> Surface:
    age = int(puff.age * _PUFF_PICTURES) / _PUFF_PICTURES
    alpha = round(_PUFF_ALPHA * (1 - age**2))
    return shapes.disc((_PUFF_SIZE + _PUFF_GROWTH * age) * unit, f"{puff.colour}{alpha:02X}")


def _draw_badge(surface: Surface, train: TrainPiece, centre: Vector2, unit: float) -> None:
    badge = art.picture(f"vlacek/{train.badge}", _BADGE_SIZE * unit)
    if train.badge_scale != 1:
        badge = pygame.transform.smoothscale_by(badge, max(_SMALLEST_BADGE_SCALE, train.badge_scale))
    art.put(surface, badge, centre + Vector2(_BADGE_OFFSET) * unit)
