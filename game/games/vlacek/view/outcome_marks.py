"""Marks on the board that say what may happen: the stop after a lost duel, and signs beside squares."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface, Vector2

from game.games.vlacek.board import STATION
from game.games.vlacek.view.layout import VlacekLayout
from game.games.vlacek.view.throw_outcomes import Stake
from game.ui.board.camera import Camera
from game.ui.drawing import art, shapes, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.theme import PlayerColour

# Lengths are in board units.
_RING, _RING_IN_A_BAY, _RING_WIDTH = 1.16, 0.72, 0.11
_SIGN_SIZE, _SIGN_DISTANCE = 0.84, 1.1
_SIGN_DEGREES = (-90, -45, -135, 0, 180, 45, 135, 90)
"""The directions on the screen in which a sign may stand from its square, the best first."""
_SMALLEST_UNIT = 28
"""In pixels. On a huge board the marks keep a size that can be seen."""


@dataclass(frozen=True)
class WayMarks:
    surface: Surface
    camera: Camera
    layout: VlacekLayout
    area: Rect
    """The board's part of the window."""
    hidden: Rect | None = None
    """A part of it in which a sign would not be seen."""

    @property
    def _unit(self) -> float:
        return max(self.camera.unit, _SMALLEST_UNIT)

    def retreats(self, stakes: Sequence[Stake], colours: Sequence[PlayerColour]) -> None:
        """A ring shows where the loser would stop. The sad face beside it is on the panel too."""
        ends = [self.layout.spot(it.squares[-1], it.seat) for it in stakes]
        is_shared = len(ends) == 2 and ends[0] == ends[1]
        signs: list[Vector2] = []
        for side, (stake, end) in enumerate(zip(stakes, ends, strict=True)):
            colour, width = colours[stake.seat], _RING_WIDTH * self._unit
            size, at = _RING * self._unit + 2 * width * side * is_shared, self.camera.point(end)
            if stake.squares[-1] == STATION:
                size = _RING_IN_A_BAY * self._unit
            else:  # The trail of the train that arrived may cross the picture.
                art.put(self.surface, art.picture(stake.picture, self.camera.unit), at)
            art.put(self.surface, shapes.disc(size + width, None, theme.WHITE, width), at)
            art.put(self.surface, shapes.disc(size, None, colour.main, width), at)
        for stake, end in zip(stakes, ends, strict=True):
            if stake.squares[-1] != STATION:  # It has no room for signs, and the panel pictures it.
                duel = self.layout.spots[stake.squares[0]]
                signs.append(self.sign("vlacek/sad", colours[stake.seat], end, [duel, *ends, *signs]))

    def sign(self, picture: str, colour: PlayerColour, spot: Vector2, avoid: Sequence[Vector2]) -> Vector2:
        """A bubble that points at a square, clear of the line and of `avoid`. Returns where it stands."""
        camera, size = self.camera, _SIGN_SIZE * self._unit
        around = (Vector2(_SIGN_DISTANCE * self._unit, 0).rotate(it) for it in _SIGN_DEGREES)
        room = self.area.inflate(-size, -size)

        def faults(at: Vector2) -> tuple[bool, bool, bool, bool]:
            return (
                bool(self.hidden and self.hidden.inflate(size, size).collidepoint(at)),
                not room.collidepoint(at),
                any(at.distance_to(camera.point(it)) < 1.15 * size for it in avoid),
                not self.layout.ground.is_free(camera.board_point(at), _SIGN_SIZE / 4),
            )

        square = camera.point(spot)
        at = min((square + it for it in around), key=faults)
        art.put(self.surface, _sign(picture, round(size), round((square - at).as_polar()[1]), colour), at)
        return camera.board_point(at)


@sprite
def _sign(picture: str, size: int, degrees: int, colour: PlayerColour) -> Surface:
    """It has corners and a tail, so that nobody takes it for a square of the line."""
    svg = f"""<svg viewBox="-90 -90 180 180" width="180" height="180"><g stroke-linejoin="round">
        <path transform="rotate({degrees})" d="M30 -30L84 0L30 30Z" fill="{colour.main}"
            stroke="{theme.WHITE}" stroke-width="5"/>
        <rect x="-47" y="-47" width="94" height="94" rx="22" fill="{theme.WHITE}"
            stroke="{colour.main}" stroke-width="7"/></g></svg>"""
    image = art.render(svg, (round(size * 1.8),) * 2).convert_alpha()
    art.put(image, art.picture(picture, size * 0.84, colour), image.get_rect().center)
    return image
