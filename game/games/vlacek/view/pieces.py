"""Everything that moves, as it stands now, and how it is drawn."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.games.vlacek.state import State
from game.games.vlacek.view.duel import DuelCard
from game.games.vlacek.view.layout import VlacekLayout
from game.games.vlacek.view.locomotive import locomotive
from game.games.vlacek.view.tracks import TURNTABLE_SIZE, turned_picture
from game.ui import art, easing, shapes
from game.ui.camera import Camera
from game.ui.pose import Body, Piece, Pose, draw_piece, picture_centre
from game.ui.roster import Roster

# Lengths are in board units.
_BODY = Body()
_SIGNAL_SIZE = 1.1
_DUEL_OFFSET = 0.3
"""How far to the side of the rails each train in a duel stands."""
_BADGE_SIZE, _BADGE_OFFSET = 0.6, (0.44, -0.52)
_WAITING_BADGE_SIZE, _WAITING_BADGE_OFFSET = 0.36, (0.24, 0.34)
"""Waiting trains stand close together, so their badges are smaller and lower."""
_SMALLEST_BADGE_SCALE = 0.05
_CHIMNEY_HEIGHT = 0.45
_PUFF_SIZE, _PUFF_GROWTH, _PUFF_ALPHA = 0.22, 0.34, 240
_PUFF_PICTURES = 8
"""A puff ages in this many steps, so that its pictures can be cached."""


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

    def __init__(self, layout: VlacekLayout, roster: Roster) -> None:
        self.layout = layout
        self.roster = roster
        self.trains: dict[int, TrainPiece] = {}
        self.puffs: list[Puff] = []
        self.turntable: Vector2 | None = None
        """Which way the turntable points while it turns."""
        self.card: DuelCard | None = None

    def show(self, state: State) -> None:
        self.puffs, self.turntable, self.card = [], None, None
        self.trains = {
            seat: TrainPiece(
                pose_at(self.layout.spot(train.square, seat)),
                train.square,
                train.homeward,
                self.layout.facing(train.square, train.homeward),
                "six" if train.waiting else train.pending,
            )
            for seat, train in enumerate(state.trains)
            if train
        }
        if duel := state.duel:
            self.card = DuelCard((state.turn, duel.sitter), chooser=duel.sitter if duel.hand else state.turn)
            for seat, pose in self.side_by_side(state.turn, duel.sitter).items():
                self.trains[seat].pose = pose

    def side_by_side(self, mover: int, sitter: int) -> dict[int, Pose]:
        """Where two trains stand that share a square."""
        square = self.trains[sitter].square
        centre, aside = self.layout.spots[square], self.layout.outward[square].rotate(90) * _DUEL_OFFSET
        return {mover: pose_at(centre + aside), sitter: pose_at(centre - aside)}

    def draw(self, surface: Surface) -> None:
        camera, unit = self.camera, self.camera.unit
        if self.turntable:
            deck = turned_picture("vlacek/deck", TURNTABLE_SIZE * unit, camera.direction(self.turntable))
            art.put(surface, deck, camera.point(self.layout.spots[self.layout.board.terminus]))
        held = {train.square for train in self.trains.values() if train.badge == "signal"}
        for square, spot in self.layout.signals.items():
            post = "vlacek/post_red" if square in held else "vlacek/post_green"
            art.put(surface, art.picture(post, _SIGNAL_SIZE * unit), camera.point(spot))
        centres = {seat: picture_centre(camera, it.pose, _BODY) for seat, it in self.trains.items()}
        for seat in sorted(centres, key=lambda seat: centres[seat].y):
            train = self.trains[seat]
            image = locomotive(self.roster.colours[seat], camera.direction(train.facing), unit)
            draw_piece(surface, camera, image, train.pose, _BODY)
        for puff in self.puffs:
            lift = Vector2(0, -_CHIMNEY_HEIGHT) + Vector2(puff.drift) * easing.slow_down(puff.age)
            art.put(surface, _puff(puff, unit), camera.point(puff.source) + lift * unit)
        for seat, train in self.trains.items():
            if train.badge:
                _draw_badge(surface, train, centres[seat], unit)
        if self.card:
            duellists = camera.point(self.layout.spots[self.trains[self.card.seats[1]].square])
            self.card.draw(surface, self.area, self.roster, avoid=duellists)


def _puff(puff: Puff, unit: float) -> Surface:
    age = int(puff.age * _PUFF_PICTURES) / _PUFF_PICTURES
    alpha = round(_PUFF_ALPHA * (1 - age**2))
    return shapes.disc((_PUFF_SIZE + _PUFF_GROWTH * age) * unit, f"{puff.colour}{alpha:02X}")


def _draw_badge(surface: Surface, train: TrainPiece, centre: Vector2, unit: float) -> None:
    is_waiting = train.badge == "six"
    size, offset = (
        (_WAITING_BADGE_SIZE, _WAITING_BADGE_OFFSET) if is_waiting else (_BADGE_SIZE, _BADGE_OFFSET)
    )
    badge = art.picture(f"vlacek/{train.badge}", size * unit)
    if train.badge_scale != 1:
        badge = pygame.transform.smoothscale_by(badge, max(_SMALLEST_BADGE_SCALE, train.badge_scale))
    art.put(surface, badge, centre + Vector2(offset) * unit)
