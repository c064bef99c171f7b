"""Everything that moves, as it stands now, and how it is drawn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

import pygame
from pygame import Rect, Surface, Vector2

from game.games.vlacek.board import STATION
from game.games.vlacek.state import State, Train
from game.games.vlacek.view.duel import DuelPanel, place_panel
from game.games.vlacek.view.layout import VlacekLayout
from game.games.vlacek.view.locomotive import locomotive
from game.games.vlacek.view.tracks import turned_picture
from game.ui.board.camera import Camera
from game.ui.board.offer import Spot
from game.ui.board.pose import Body, Piece, Pose, draw_piece, picture_centre, scaled
from game.ui.board.roster import Roster
from game.ui.drawing import art, easing, shapes
from game.ui.drawing.cache import sprite
from game.ui.drawing.layout import Facing
from game.ui.drawing.theme import PlayerColour

# Lengths are in board units.
_BODY = Body(rise=0.1)
_POST_SIZE = 1
_POINT_SIZE, _POINT_AHEAD = 0.4, 0.74
_BARRIER_SIZE, _BARRIER_AHEAD = 0.7, 0.62
_FLAG_SIZE, _FLAG_BEHIND, _FLAG_ABOVE = 0.7, 0.44, 0.56
_CHIMNEY_HEIGHT = 0.45
_PUFF_SIZE, _PUFF_GROWTH, _PUFF_ALPHA = 0.22, 0.34, 240
_PUFF_PICTURES = 8
"""A puff ages in this many steps, so that its pictures can be cached."""

# The side of each train that the duel's panel should leave to be seen, and the cost of hiding all of it.
_DUELLIST, _BYSTANDER = (2.4, 200), (1, 1)

Sign = Literal["barrier", "post_red", "post_green", "post_brake"]
POSTS: dict[str | None, Sign] = {"signal": "post_red", "brake": "post_brake"}


@dataclass
class TrainPiece(Piece):
    square: int
    homeward: bool
    facing: Vector2
    sign: Sign | None
    """The picture of what holds the train up. It stands by the line only as long as it does."""
    sign_scale: float = 1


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

    def __init__(self, layout: VlacekLayout, roster: Roster) -> None:
        self.layout = layout
        self.roster = roster
        self.trains: dict[int, TrainPiece] = {}
        self.puffs: list[Puff] = []
        self.turntable: Vector2 | None = None
        """Which way the turntable points while it turns."""
        self.panel: DuelPanel | None = None
        self._placed: tuple[object, Facing] | None = None

    def show(self, state: State) -> None:
        self.puffs, self.turntable, self.panel = [], None, None
        self.trains = {seat: self._piece(seat, train) for seat, train in enumerate(state.trains) if train}
        if duel := state.duel:
            self.panel = DuelPanel((state.turn, duel.sitter), duel.sitter if duel.hand else state.turn)
            for seat, pose in self.side_by_side(state.turn, duel.sitter).items():
                self.trains[seat].pose = pose

    def _piece(self, seat: int, train: Train) -> TrainPiece:
        facing = self.layout.facing(train.square, train.homeward, turning_off=train.pending == "doksy")
        sign = "barrier" if train.waiting else POSTS.get(train.pending)
        pose = pose_at(self.layout.spot(train.square, seat))
        return TrainPiece(pose, train.square, train.homeward, facing, sign)

    def place_of(self, panel: DuelPanel) -> Facing:
        """It keeps clear of the trains, as far as there is room."""
        quarters, squares = panel.quarters(self.roster), [it.square for it in self.trains.values()]
        placed_for = (self.camera, quarters, panel.seats, squares)
        if not self._placed or self._placed[0] != placed_for:
            sights = []
            for seat, train in self.trains.items():
                side, cost = _DUELLIST if seat in panel.seats else _BYSTANDER
                sights.append((self.camera.square(self.layout.spot(train.square, seat), side), cost))
            self._placed = placed_for, place_panel(self.area, quarters, sights)
        return self._placed[1]

    def prepare(self, panel: DuelPanel) -> Iterator[object]:
        """Render what a duel will need, a little for each item."""
        for chooser in panel.seats:
            asking = replace(panel, chooser=chooser)
            yield self.place_of(asking)
            yield from asking.prepare(self.place_of(asking), self.roster)

    def side_by_side(self, mover: int, sitter: int) -> dict[int, Pose]:
        """Where two trains stand that share a square: across the rails, unless a third is in the way."""
        square = self.trains[sitter].square
        centre, along = self.layout.spots[square], self.layout.outward[square]
        others = [
            self.layout.spot(it.square, seat) for seat, it in self.trains.items() if it.square != square
        ]
        across = Vector2(0, 1) if abs(along.x) > 0.9 else Vector2(1, 0)
        steps = [across.rotate(it) for it in (0, 180, 90, 270)]
        pairs = ((centre + step * share, centre + step * (share - 1)) for share in (0.5, 1) for step in steps)
        places = min(pairs, key=lambda pair: sum(_overlap(a, b) for a in pair for b in others))
        return {mover: pose_at(places[0]), sitter: pose_at(places[1])}

    def draw(self, surface: Surface, lifts: Mapping[Spot, float]) -> None:
        camera, unit = self.camera, self.camera.unit
        if self.turntable:
            size = self.layout.turntable_size * unit
            deck = turned_picture("vlacek/deck", size, camera.direction(self.turntable))
            art.put(surface, deck, camera.point(self.layout.spots[self.layout.board.terminus]))
        poses = {
            seat: replace(it.pose, lift=it.pose.lift + lifts.get(it.pose.spot, 0))
            for seat, it in self.trains.items()
        }
        for seat, train in self.trains.items():
            if train.sign:
                self._draw_sign(surface, seat, train)
            if train.square != STATION and not self.panel:
                self._draw_heading(surface, seat, train)
            if train.homeward:
                self._draw_flag(surface, seat, poses[seat])
        for seat in sorted(poses, key=lambda seat: poses[seat].lift):
            image = locomotive(self.roster.colours[seat], camera.direction(self.trains[seat].facing), unit)
            draw_piece(surface, camera, image, poses[seat], _BODY)
        for puff in self.puffs:
            lift = Vector2(0, -_CHIMNEY_HEIGHT) + Vector2(puff.drift) * easing.slow_down(puff.age)
            art.put(surface, _puff(puff, unit), camera.point(puff.source) + lift * unit)
        if self.panel:
            self.panel.draw(surface, self.place_of(self.panel), self.roster)

    def _draw_sign(self, surface: Surface, seat: int, train: TrainPiece) -> None:
        camera, name = self.camera, f"vlacek/{train.sign}"
        if train.square == STATION:
            spot = self.layout.bays[seat] + train.facing * _BARRIER_AHEAD
            is_sideways = abs(camera.direction(train.facing).x) > 0.5
            image = art.turned(art.picture(name, _BARRIER_SIZE * camera.unit), is_sideways)
        else:
            spot, image = self.layout.posts[train.square], art.picture(name, _POST_SIZE * camera.unit)
        art.put(surface, scaled(image, train.sign_scale), camera.point(spot))

    def _draw_heading(self, surface: Surface, seat: int, train: TrainPiece) -> None:
        """A small point on the rails in front of the train, unless another train stands there."""
        camera, spot = self.camera, train.pose.spot + train.facing * _POINT_AHEAD
        others = (it.pose.spot for it in self.trains.values() if it is not train)
        if all(spot.distance_to(it) > _POINT_AHEAD for it in others):
            degrees = round(camera.direction(train.facing).angle / 5) * 5
            point = _point(self.roster.colours[seat], round(_POINT_SIZE * camera.unit), degrees)
            art.put(surface, point, camera.point(spot))

    def _draw_flag(self, surface: Surface, seat: int, pose: Pose) -> None:
        """A train that has turned flies a chequered flag, like the station that it is heading for."""
        is_rightward = self.camera.direction(self.trains[seat].facing).x >= -0.01
        flag = _flag(self.roster.colours[seat], round(_FLAG_SIZE * self.camera.unit), is_rightward)
        offset = Vector2(-_FLAG_BEHIND if is_rightward else _FLAG_BEHIND, -_FLAG_ABOVE) * self.camera.unit
        art.put(surface, flag, picture_centre(self.camera, pose, _BODY) + offset)


@sprite
def _flag(colour: PlayerColour, size: int, mirrored: bool) -> Surface:
    return pygame.transform.flip(art.picture("vlacek/flag", size, colour), mirrored, False)


@sprite
def _point(colour: PlayerColour, size: int, degrees: int) -> Surface:
    svg = f"""<svg viewBox="-50 -50 100 100" width="100" height="100"><path transform="rotate({degrees})"
        d="M-24 -34L30 0L-24 34Z" fill="{colour.main}" stroke="{colour.dark}" stroke-width="8"
        stroke-linejoin="round"/></svg>"""
    return art.render(svg, (size, size)).convert_alpha()


def _overlap(a: Vector2, b: Vector2) -> bool:
    """Whether trains on these two spots would. Each fills a square."""
    return max(abs(a.x - b.x), abs(a.y - b.y)) < 0.99


def _puff(puff: Puff, unit: float) -> Surface:
    age = int(puff.age * _PUFF_PICTURES) / _PUFF_PICTURES
    alpha = round(_PUFF_ALPHA * (1 - age**2))
    return shapes.disc((_PUFF_SIZE + _PUFF_GROWTH * age) * unit, f"{puff.colour}{alpha:02X}")
