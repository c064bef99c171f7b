"""What is drawn on the board to offer a choice. Each mark is light with a dark rim, to show on any ground."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import art, theme
from game.ui.cache import sprite
from game.ui.camera import Camera
from game.ui.dice import die_face
from game.ui.offer import Selection
from game.ui.shapes import disc
from game.ui.theme import PlayerColour

_ROUTES_SHOWN = 3
"""With more targets than this, their routes would be a tangle."""
_SMALLEST_UNIT = 24
"""On a huge board marks grow larger than its squares rather than vanish."""


class Marks:
    def __init__(self, surface: Surface, camera: Camera, colour: PlayerColour, piece: str) -> None:
        """`colour` and `piece` are those of the player who chooses."""
        self.surface = surface
        self.camera = camera
        self.colour = colour
        self._piece = piece
        self._unit = max(camera.unit, _SMALLEST_UNIT)

    def light(self, selection: Selection) -> None:
        """The usual marks beneath the pieces."""
        for piece, option in selection.pieces.items():
            self.halo(self.camera.point(piece), option.piece_size, picked=piece == selection.picked)
        for option in selection.targets:
            assert option.target
            self.target(self.camera.point(option.target))

    def explain(self, selection: Selection) -> None:
        """The usual marks above the pieces."""
        point, targets = self.camera.point, selection.targets
        if not selection.picked:
            for option in selection.offer.options:
                if option.pieces:
                    self.pointer(min(map(point, option.pieces), key=lambda at: at.y))
        for option in targets:
            assert option.target
            for spot in option.route if len(targets) <= _ROUTES_SHOWN else ():
                self.step(point(spot))
            if option.cost:
                self.cost(point(option.target), option.cost, aside=option.keep_clear)
            for origin, target in option.pushes:
                self.push(point(origin), point(target))

    def halo(self, at: Vector2, piece_size: float, *, picked: bool) -> None:
        """Under a piece that can move."""
        size = self._unit * piece_size * (1.3 if picked else 1.16)
        art.put(self.surface, disc(size * 1.25, "#FFF3B090"), at)
        art.put(
            self.surface,
            disc(
                size,
                theme.WHITE,
                self.colour.dark if picked else theme.INK,
                size * (0.08 if picked else 0.04),
            ),
            at,
        )

    def pointer(self, at: Vector2) -> None:
        """Above a piece that can be picked."""
        art.put(self.surface, _arrow(round(self._unit * 0.6), 90), self._above(at))

    def _above(self, at: Vector2) -> Vector2:
        return Vector2(at.x, max(at.y - self._unit * 0.98, self._unit * 0.25))

    def step(self, at: Vector2) -> None:
        size = self._unit * 0.24
        art.put(self.surface, disc(size, theme.WHITE, theme.INK, size * 0.2), at)

    def target(self, at: Vector2) -> None:
        """A ring that leaves the square in it to be seen."""
        size = self._unit * 1.16
        art.put(self.surface, disc(size, None, theme.INK, size * 0.15), at)
        art.put(self.surface, disc(size * 0.945, None, theme.GOLD, size * 0.095), at)

    def cost(self, at: Vector2, faces: tuple[int, ...], *, aside: bool) -> None:
        """One die, or two with a minus between them."""
        unit, surface = self._unit * (0.75 if aside else 1), self.surface
        at = at + Vector2(0, 0.42 * self._unit * aside)
        if len(faces) == 1:
            art.put(surface, die_face(faces[0], unit * 0.5), at)
            return
        for face, side in zip(faces, (-1, 1), strict=True):
            art.put(surface, die_face(face, unit * 0.4), at + Vector2(side * unit * 0.29, 0))
        art.put(surface, disc(unit * 0.26, theme.INK), at)
        art.put(surface, art.picture("icons/minus", unit * 0.2, theme.WHITE), at)

    def push(self, origin: Vector2, target: Vector2) -> None:
        angle = round((target - origin).as_polar()[1])
        art.put(self.surface, _arrow(round(self._unit * 0.55), angle), origin.lerp(target, 0.68))

    def tether(self, origin: Vector2, finger: Vector2, picture: str | None) -> None:
        """The piece at the finger that drags it, and a trail to where it came from."""
        dots = int(origin.distance_to(finger) / (self._unit * 0.4))
        for index in range(1, dots):
            self.step(origin.lerp(finger, index / dots))
        art.put(self.surface, art.picture(picture or self._piece, self._unit * 1.25, self.colour), finger)

    def hint(self, at: Vector2) -> None:
        """A hand that points at the best move: from below or, at the bottom of the window, from above."""
        size = self._unit * 1.1
        hand, offset = art.picture("common/tap", size, self.colour), Vector2(0.2, 0.6) * size
        if at.y + size > self.surface.height:
            hand, offset = pygame.transform.rotate(hand, 180), -offset
        art.put(self.surface, hand, at + offset)

    def signpost(self, card: Rect, size: int) -> None:
        """Points at a card whose buttons are the only way on."""
        window = self.surface.get_rect()
        inward = Vector2(window.center) - card.center
        if window.width >= window.height:
            way, depth = Vector2(math.copysign(1, inward.x), 0), card.width
        else:
            way, depth = Vector2(0, math.copysign(1, inward.y)), card.height
        art.put(
            self.surface, _arrow(size, round((-way).as_polar()[1])), card.center + way * (depth + size) / 2
        )


@sprite
def _arrow(size: int, angle: int) -> Surface:
    """Points to the right at angle 0, and turns clockwise."""
    svg = f"""<svg viewBox="0 0 100 100" width="100" height="100"><path transform="rotate({angle} 50 50)"
        d="M14 37H46V15L89 50L46 85V63H14Z" fill="{theme.GOLD}" stroke="{theme.INK}" stroke-width="8"
        stroke-linejoin="round"/></svg>"""
    return art.render(svg, (size, size)).convert_alpha()
