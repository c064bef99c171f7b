"""The few marks that all games share: a halo on what can be touched, footprints, and the last move's tint."""

import pygame
from pygame import Surface, Vector2

from game.ui.board.camera import Camera
from game.ui.board.offer import Selection
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.easing import arc
from game.ui.drawing.shapes import disc
from game.ui.drawing.theme import PlayerColour

BOB_SECONDS = 2.4
_BOBS = 3
# In board units.
_HALO, _SMALL_HALO, _FOOTPRINT, _STEP = 2.1, 1.55, 0.92, 0.24
_START_TINT = 0.42
_SMALLEST_UNIT = 24
"""In pixels. On a huge board marks grow larger than its squares rather than vanish."""


def bob(seconds: float) -> float:
    """How high something that waits for a touch is after this time, from 0 to 1. It comes to rest."""
    return arc(seconds * _BOBS / BOB_SECONDS % 1) if seconds < BOB_SECONDS else 0


class Marks:
    def __init__(
        self, surface: Surface, camera: Camera, colour: PlayerColour, piece: str, *, invites: bool = True
    ) -> None:
        """`colour` and `piece` are the mover's. Unless it `invites` a touch, it draws no halo."""
        self.surface = surface
        self.camera = camera
        self.colour = colour
        self._piece = piece
        self._invites = invites
        self._unit = max(camera.unit, _SMALLEST_UNIT)

    def in_colour(self, colour: PlayerColour) -> "Marks":
        """For a piece that is not the mover's own."""
        return Marks(self.surface, self.camera, colour, self._piece, invites=self._invites)

    def light(self, selection: Selection) -> None:
        """The usual marks beneath the pieces: who can move, and to where."""
        point = self.camera.point
        targets = {it.target: it for it in selection.targets if it.target}
        for piece, option in selection.pieces.items():
            is_second = selection.picked is not None and selection.picked not in option.pieces
            self.halo(point(piece), option.piece_size, small=is_second)
        for target, option in targets.items():
            if not option.pieces:  # With no piece to pick, the place itself is the thing to touch.
                self.halo(point(target), small=len(targets) > 2)
        for target in targets:
            self.footprint(point(target))
        if selection.is_touched:
            for spot in {spot for it in selection.targets for spot in it.route} - set(targets):
                self.step(point(spot))

    def halo(self, at: Vector2, piece_size: float = 1, *, small: bool = False) -> None:
        """Means “touch this”, and nothing else. A `small` one is for what is not in hand."""
        if self._invites:
            art.put(
                self.surface, halo(round(self._unit * piece_size * (_SMALL_HALO if small else _HALO))), at
            )

    def footprint(self, at: Vector2, size: float = 1) -> None:
        """Where a piece would land."""
        art.put(self.surface, _footprint(round(self._unit * _FOOTPRINT * size), self.colour), at)

    def footprint_beside(self, at: Vector2) -> None:
        """At the rim of a landing place whose piece or picture must stay in sight. Draw it above them."""
        self.footprint(at + Vector2(0.42, 0.4) * self._unit, 0.66)

    def last_move(self, start: Vector2, end: Vector2, size: float) -> None:
        """Its start is only a dot: an empty square would look like somewhere to go."""
        art.put(self.surface, _tint(round(self._unit * _START_TINT), self.colour, 48), start)
        art.put(self.surface, _tint(round(self._unit * size), self.colour, 22), end)

    def step(self, at: Vector2) -> None:
        """A dot to count."""
        size = self._unit * _STEP
        art.put(self.surface, disc(size * 1.3, self.colour.dark, theme.WHITE, size * 0.15), at)

    def dragged(self, finger: Vector2, picture: str | None) -> None:
        """The piece at the finger that drags it."""
        art.put(self.surface, art.picture(picture or self._piece, self._unit * 1.25, self.colour), finger)

    def hint(self, at: Vector2) -> None:
        """A hand that points at the best move: from below or, at the bottom of the window, from above."""
        size = self._unit * 1.1
        hand, offset = art.picture("common/tap", size, self.colour), Vector2(0.2, 0.6) * size
        if at.y + size > self.surface.height:
            hand, offset = pygame.transform.rotate(hand, 180), -offset
        art.put(self.surface, hand, at + offset)


@sprite
def halo(size: int) -> Surface:
    """White in the middle, so that a piece of any colour stands out, and golden where it fades."""
    stops = (
        (0.5, "#FFFFFF", 1),
        (0.6, "#FFF27A", 1),
        (0.7, "#FFC400", 1),
        (0.8, "#FFAE00", 0.6),
        (1, "#FFAE00", 0),
    )
    glow = "".join(
        f'<stop offset="{at}" stop-color="{paint}" stop-opacity="{alpha}"/>' for at, paint, alpha in stops
    )
    return _drawn(
        size,
        f"""<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">{glow}
        </radialGradient><circle cx="50" cy="50" r="50" fill="url(#glow)"/>""",
    )


@sprite
def _tint(size: int, colour: PlayerColour, corner: int) -> Surface:
    """It lies on white, or the ground would change its colour."""
    square = f'<rect x="2" y="2" width="96" height="96" rx="{corner}"'
    return _drawn(
        size,
        f"""{square} fill="{theme.WHITE}" fill-opacity="0.75"/>
        {square} fill="{colour.main}" fill-opacity="0.55"/>""",
    )


@sprite
def _footprint(size: int, colour: PlayerColour) -> Surface:
    shoe = "M0 -24C9 -24 11 -13 10 -5L8 5H-8L-10 -5C-11 -13 -9 -24 0 -24ZM-7 10H7V15A7 7 0 0 1 -7 15Z"
    return _drawn(
        size,
        f"""<circle cx="50" cy="50" r="46" fill="{theme.WHITE}" fill-opacity="0.85" stroke="{colour.main}"
        stroke-width="7"/><g fill="{colour.main}" stroke="{colour.dark}" stroke-width="3">
        <path transform="translate(36 54) rotate(-9)" d="{shoe}"/>
        <path transform="translate(64 47) rotate(9)" d="{shoe}"/></g>""",
    )


def _drawn(size: int, shapes: str) -> Surface:
    svg = f'<svg viewBox="0 0 100 100" width="100" height="100">{shapes}</svg>'
    return art.render(svg, (size, size)).convert_alpha()
