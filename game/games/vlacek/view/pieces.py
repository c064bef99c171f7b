"""Everything that moves, as it stands now, and how it is drawn."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.games.vlacek.state import State
from game.games.vlacek.view.duel import DuelCard
from game.games.vlacek.view.engine import engine
from game.games.vlacek.view.layout import Layout
from game.games.vlacek.view.tracks import TURNTABLE, turned_picture
from game.ui import art, easing, shapes
from game.ui.camera import Camera
from game.ui.roster import Roster

_PUFF_STAGES = 8
_BADGE = 0.6
_SIGNAL = 1.1


@dataclass
class Piece:
    square: int
    homeward: bool
    spot: Vector2
    facing: Vector2
    badge: str | None
    """The picture of what the train has pending."""
    badge_size: float = 1
    hop: float = 0


@dataclass(frozen=True)
class Puff:
    source: Vector2
    age: float
    """From 0 to 1."""
    colour: str = "#FFFFFF"
    drift: tuple[float, float] = (0.1, -0.55)


class Pieces:
    camera: Camera
    area: Rect
    """The board's part of the window. The view sets both at each resize."""

    def __init__(self, layout: Layout, roster: Roster) -> None:
        self.layout = layout
        self.roster = roster
        self.trains: dict[int, Piece] = {}
        self.puffs: list[Puff] = []
        self.deck: Vector2 | None = None
        """Which way the turntable points while it turns."""
        self.card: DuelCard | None = None

    def show(self, state: State) -> None:
        self.puffs, self.deck, self.card = [], None, None
        self.trains = {
            seat: Piece(
                train.square,
                train.homeward,
                self.layout.spot(train.square, seat),
                self.layout.facing(train.square, train.homeward),
                "six" if train.waiting else train.pending,
            )
            for seat, train in enumerate(state.trains)
            if train
        }
        if duel := state.duel:
            self.card = DuelCard((state.turn, duel.sitter), chooser=duel.sitter if duel.hand else state.turn)
            for seat, spot in self.side_by_side(state.turn, duel.sitter).items():
                self.trains[seat].spot = spot

    def side_by_side(self, mover: int, sitter: int) -> dict[int, Vector2]:
        """Where two trains stand that share a square."""
        square = self.trains[sitter].square
        centre, aside = self.layout.spots[square], self.layout.outward[square].rotate(90) * 0.3
        return {mover: centre + aside, sitter: centre - aside}

    def draw(self, surface: Surface) -> None:
        camera, unit = self.camera, self.camera.unit
        if self.deck:
            deck = turned_picture("vlacek/deck", TURNTABLE * unit, camera.direction(self.deck))
            art.put(surface, deck, camera.point(self.layout.spots[self.layout.board.terminus]))
        held = {train.square for train in self.trains.values() if train.badge == "signal"}
        for square, spot in self.layout.signals.items():
            post = art.picture("vlacek/post_red" if square in held else "vlacek/post_green", _SIGNAL * unit)
            art.put(surface, post, camera.point(spot))
        centres = {seat: camera.point(it.spot) - (0, it.hop * unit) for seat, it in self.trains.items()}
        for seat in sorted(centres, key=lambda seat: centres[seat].y):
            image = engine(self.roster.colours[seat], camera.direction(self.trains[seat].facing), unit)
            art.put(surface, image, centres[seat])
        for puff in self.puffs:
            lift = Vector2(0, -0.45) + Vector2(puff.drift) * easing.slow_down(puff.age)
            art.put(surface, _puff(puff, unit), camera.point(puff.source) + lift * unit)
        for seat, train in self.trains.items():
            if train.badge:
                _draw_badge(surface, train, centres[seat], unit)
        if self.card:
            duellists = camera.point(self.layout.spots[self.trains[self.card.seats[1]].square])
            self.card.draw(surface, self.area, self.roster, avoid=duellists)


def _puff(puff: Puff, unit: float) -> Surface:
    age = int(puff.age * _PUFF_STAGES) / _PUFF_STAGES
    return shapes.disc((0.22 + 0.34 * age) * unit, f"{puff.colour}{round(240 * (1 - age**2)):02X}")


def _draw_badge(surface: Surface, train: Piece, centre: Vector2, unit: float) -> None:
    # Waiting trains stand close together, so theirs is smaller and lower.
    size, offset = (0.36, (0.24, 0.34)) if train.badge == "six" else (_BADGE, (0.44, -0.52))
    badge = art.picture(f"vlacek/{train.badge}", size * unit)
    if train.badge_size != 1:
        badge = pygame.transform.smoothscale_by(badge, max(0.05, train.badge_size))
    art.put(surface, badge, centre + Vector2(offset) * unit)
