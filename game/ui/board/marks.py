"""What is drawn on the board to offer a choice. The marks are gold and dark, to show on any ground."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.board.camera import Camera
from game.ui.board.offer import Option, Selection, Spot
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.shapes import disc
from game.ui.drawing.theme import PlayerColour

_GHOST_ALPHA = 165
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
        """The usual marks beneath the pieces: who can move, by which way, and to where."""
        point = self.camera.point
        ways = [(self._way(it, selection.picked), it) for it in selection.targets]
        for way, _option in ways:
            self.ribbon([*way[:-1], way[-1].move_towards(way[-2], self._unit / 2)] if way[1:] else ())
        for piece, option in selection.pieces.items():
            self.halo(point(piece), option.piece_size, picked=piece == selection.picked)
        for way, option in ways:
            self.target(way[-1])
            self.ghost(way[-1], option.picture)
        targets = {option.target for _way, option in ways}
        for way, option in ways:
            self.arrowhead(way)
            for spot in option.route:
                if spot not in targets:  # A bead would hide the ghost of another move.
                    self.step(point(spot))

    def explain(self, selection: Selection) -> None:
        """The usual marks above the pieces."""
        point = self.camera.point
        for option in selection.targets:
            for origin, target in option.pushes:
                self.push(point(origin), point(target))

    def _way(self, option: Option, picked: Spot | None) -> list[Vector2]:
        """From the piece, if the option names one, to the target."""
        assert option.target
        start = (picked,) if picked and picked in option.pieces else option.pieces[-1:]
        return [self.camera.point(it) for it in (*start, *option.route, option.target)]

    def halo(self, at: Vector2, piece_size: float, *, picked: bool) -> None:
        """A spotlight under a piece that can move."""
        art.put(self.surface, _spotlight(round(self._unit * piece_size * (1.72 if picked else 1.56))), at)

    def ribbon(self, way: Sequence[Vector2]) -> None:
        """The way that a piece would go. It is broad and dark, so that nobody takes it for a trail."""
        for paint, share in ((theme.GOLD, 0.28), (theme.INK, 0.16)):
            width = round(self._unit * share)
            for start, end in pairwise(way):
                if start != end:
                    side = (end - start).normalize().rotate(90) * (width - 1) / 2
                    corners = (start + side, end + side, end - side, start - side)
                    pygame.draw.polygon(self.surface, paint, corners)
                    pygame.draw.aalines(self.surface, paint, True, corners)
                    art.put(self.surface, disc(width, paint), end)

    def arrowhead(self, way: Sequence[Vector2]) -> None:
        """Where a ribbon meets the ring of its target."""
        outside = [it for it in way if it.distance_to(way[-1]) > self._unit * 0.6]
        if outside:
            angle = round((way[-1] - outside[-1]).as_polar()[1] / 5) * 5
            at = way[-1].move_towards(outside[-1], self._unit * 0.56)
            art.put(self.surface, _arrowhead(round(self._unit * 0.62), angle), at)

    def ghost(self, at: Vector2, picture: str | None = None, colour: PlayerColour | None = None) -> None:
        """A faint piece where one would come to stand."""
        size = round(self._unit * 0.8)
        art.put(self.surface, _ghost(picture or self._piece, size, colour or self.colour), at)

    def pointer(self, at: Vector2) -> None:
        """Above a piece that can be picked."""
        art.put(self.surface, _arrow(round(self._unit * 0.6), 90), self._above(at))

    def _above(self, at: Vector2) -> Vector2:
        return Vector2(at.x, max(at.y - self._unit * 0.98, self._unit * 0.25))

    def step(self, at: Vector2) -> None:
        """A bead to count."""
        size = self._unit * 0.38
        art.put(self.surface, disc(size, theme.WHITE, theme.INK, size * 0.2), at)

    def target(self, at: Vector2) -> None:
        """A ring that leaves the square in it to be seen."""
        art.put(self.surface, _ring(round(self._unit * 1.3)), at)

    def push(self, origin: Vector2, target: Vector2) -> None:
        angle = round((target - origin).as_polar()[1])
        art.put(self.surface, _arrow(round(self._unit * 0.55), angle), origin.lerp(target, 0.56))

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
    return _drawn(
        size,
        f"""<path transform="rotate({angle} 50 50)" d="M14 37H46V15L89 50L46 85V63H14Z" fill="{theme.GOLD}"
        stroke="{theme.INK}" stroke-width="8" stroke-linejoin="round"/>""",
    )


@sprite
def _arrowhead(size: int, angle: int) -> Surface:
    return _drawn(
        size,
        f"""<path transform="rotate({angle} 50 50)" d="M28 12L82 50L28 88Z" fill="{theme.INK}"
        stroke="{theme.GOLD}" stroke-width="9" stroke-linejoin="round"/>""",
    )


@sprite
def _spotlight(size: int) -> Surface:
    """A dark disc in a wreath of rays. Pieces have a white edge, so every colour stands out on it."""
    tips = (Vector2(48 if index % 2 else 38, 0).rotate(index * 360 / 28) for index in range(28))
    rays = " ".join(f"{50 + x:.1f},{50 + y:.1f}" for x, y in tips)
    return _drawn(
        size,
        f"""<polygon points="{rays}" fill="{theme.GOLD}" stroke="{theme.INK}" stroke-width="2.5"
        stroke-linejoin="round"/><circle cx="50" cy="50" r="33" fill="{theme.INK}"/>""",
    )


@sprite
def _ring(size: int) -> Surface:
    circle = '<circle cx="50" cy="50" r="41"'
    return _drawn(
        size,
        f"""{circle} fill="{theme.WHITE}" fill-opacity="0.3" stroke="{theme.INK}" stroke-width="17"/>
        {circle} fill="none" stroke="{theme.GOLD}" stroke-width="7"/>""",
    )


@sprite
def _ghost(picture: str, size: int, colour: PlayerColour) -> Surface:
    image = art.picture(picture, size, colour).copy()
    image.fill((255, 255, 255, _GHOST_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def _drawn(size: int, shapes: str) -> Surface:
    svg = f'<svg viewBox="0 0 100 100" width="100" height="100">{shapes}</svg>'
    return art.render(svg, (size, size)).convert_alpha()
