"""The goal and the given throws, as they lie beside the board."""

import math
from dataclasses import dataclass

from pygame import Rect, Surface, Vector2

from game.ui.board.marks import halo
from game.ui.drawing import art, theme
from game.ui.drawing.dice import die_face
from game.ui.drawing.layout import Screen, cut_left, grid, padded
from game.ui.drawing.shapes import plate
from game.ui.drawing.theme import PlayerColour
from game.ui.widgets import Control, ControlState, Picture, Widget

_LARGEST_DIE = 62
_GOLD = theme.PLAYER_COLOURS["Yellow"]


def goal_picture(room: Rect, piece: str, prize: str, count: int, colour: PlayerColour) -> list[Widget]:
    """The solver's piece, an arrow, and what it must get."""
    room = Rect(room)
    mover = cut_left(room, room.width * 7 // 20)
    arrow = cut_left(room, room.width // 4)
    across = math.isqrt(count - 1) + 1
    down = math.ceil(count / across)
    room.inflate_ip(0, min(0, room.width * down // across - room.height))
    return [
        Picture(mover, piece, colour),
        Picture(padded(arrow, arrow.width // 8), "icons/play", theme.SOFT_INK),
        *(Picture(cell, prize, _GOLD) for cell in grid(room, across, down, 0)[:count]),
    ]


@dataclass
class GivenThrow(Control):
    """Its dice glow while they can be picked. Once they are used, only their place is left."""

    faces: tuple[int, ...] = ()
    is_used: bool = False
    glows: bool = False
    is_hinted: bool = False
    colour: PlayerColour = theme.NOBODYS_COLOUR

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        count = len(self.faces)
        side = min(self.rect.width / count, self.rect.height, screen.px(_LARGEST_DIE))
        step = Vector2(0.8 * side, 0)
        centres = [self.rect.center + step * (index - (count - 1) / 2) for index in range(count)]
        if count > 1:  # A tray shows which dice belong together.
            tray = Rect(0, 0, (0.8 * count + 0.2) * side, 0.92 * side).move_to(center=self.rect.center)
            plate(surface, tray, theme.GOLD if self.glows else theme.CARD, side / 4)
        elif self.glows:
            art.put(surface, halo(round(1.25 * side)), self.rect.center)
        for centre, face in zip(centres, self.faces, strict=True):
            size = side * (0.64 if state.pressed else 0.72)
            if self.is_used:
                plate(surface, Rect(0, 0, size, size).move_to(center=centre), theme.CARD, size / 5)
            else:
                art.put(surface, die_face(face, size), centre)
        if self.is_hinted:
            art.put(
                surface,
                art.picture("common/tap", 0.8 * side, self.colour),
                centres[-1] + Vector2(0.2, 0.5) * side,
            )
