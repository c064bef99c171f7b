"""A game's cardboard box, as it lies in the menu."""

from contextlib import suppress
from dataclasses import dataclass
from threading import Thread

import pygame
from pygame import Rect, Surface

from game.engine.definition import Game
from game.i18n import _
from game.scenes.shared.playing_time import Minutes, in_words, tag
from game.speech.sentences import sentences
from game.ui import text
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.layout import Screen, cut_bottom, cut_left, cut_top, padded
from game.ui.drawing.shapes import plate, shadow
from game.ui.widgets import Control, ControlState

# In design units.
_CORNER, _FOOT, _SIDE = 10, 5, 9


@dataclass
class Box(Control):
    game: Game
    minutes: Minutes | None

    @property
    def words(self) -> str:
        parts = [self.game.title, _(self.game.tagline)]
        if minutes := self.minutes:
            parts.append(_("About {few} to {many} minutes.").format(few=minutes[0], many=minutes[1]))
        if self.game.age:
            parts.append(_("From age {age}.").format(age=self.game.age))
        return sentences(*parts)

    def begin_cover(self, screen: Screen) -> None:
        """The covers are the slowest part of the first picture, so other processor cores render them."""
        if self.game.name not in _first_covers:
            frame, _room = _divided(self.rect.size, screen)
            _first_covers[self.game.name] = _Cover(self.game.name, frame)

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        lift = 2 if state.pressed else -3 if state.hovered else 0
        lid = self.rect.move(0, round(lift * screen.scale))
        shadow(surface, self.rect.move(screen.px(3), screen.px(6)), screen.px(_CORNER), beneath=lid)
        box = _box(self.game.name, self.game.title, _(self.game.tagline), self.rect.size, screen)
        surface.blit(box, lid)
        room = padded(lid, screen.px(12))
        if minutes := self.minutes:
            surface.blit(tag(in_words(minutes), screen.px(28), minutes), room)
            cut_top(room, screen.px(32))
        if self.game.age:
            surface.blit(tag(f"{self.game.age}+", screen.px(28)), room)


class _Cover(Thread):
    def __init__(self, game: str, frame: Rect) -> None:
        super().__init__(daemon=True)
        self._game, self._side = game, _cover_side(frame)
        self._image: Surface | None = None
        self.start()

    def run(self) -> None:
        with suppress(OSError, pygame.error):  # The drawing thread then tries, and reports what is wrong.
            self._image = _render_cover(self._game, self._side)

    def take(self, side: int) -> Surface | None:
        self.join()
        image, self._image = self._image, None
        return image if side == self._side else None


_first_covers: dict[str, _Cover] = {}


def _render_cover(game: str, side: int) -> Surface:
    """From the file: to read from memory, SDL would have to wait for Python's lock."""
    return pygame.image.load_sized_svg(art.file_of(f"{game}/box"), (side, side))


def _cover_side(frame: Rect) -> int:
    return round(max(frame.width, frame.height * 4 / 3) + 2)


def _divided(size: tuple[int, int], screen: Screen) -> tuple[Rect, Rect]:
    """The parts of the lid for the picture and for the words."""
    px, lid = screen.px, Rect((0, 0), size)
    cut_bottom(lid, px(_FOOT) + px(_SIDE))
    room = padded(lid, px(8))
    if room.width > 1.5 * room.height:
        return cut_left(room, min(room.height * 4 // 3, room.width * 3 // 5), px(8)), room
    return cut_top(room, min(room.width * 3 // 4, room.height * 2 // 3), px(4)), room


@sprite
def _box(name: str, title: str, tagline: str, size: tuple[int, int], screen: Screen) -> Surface:
    """A cardboard lid: the picture, the title, and the side of the box below."""
    px, corner = screen.px, screen.px(_CORNER)
    image = Surface(size, pygame.SRCALPHA)
    lid = image.get_rect()
    for colour, height in ((theme.SOFT_INK, px(_FOOT)), (theme.LINE, px(_SIDE))):
        plate(image, cut_bottom(Rect(lid), height + 2 * corner), colour, corner)
        cut_bottom(lid, height)
    plate(image, lid, theme.PAPER, corner)
    frame, room = _divided(size, screen)
    heading = cut_top(room, room.height * 5 // 8)
    art.put(image, text.block(title, heading.size, screen.type_size(23), bold=True), heading.center)
    art.put(image, text.block(tagline, room.size, screen.type_size(15), theme.SOFT_INK), room.center)
    early, side = _first_covers.get(name), _cover_side(frame)
    cover = (early and early.take(side)) or _render_cover(name, side)
    image.blit(cover, frame, frame.move_to(center=cover.get_rect().center))
    return image
