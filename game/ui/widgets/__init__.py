"""The one family of controls. Scenes make them afresh at each change, so they hold no state."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal

import pygame
from msgspec import Struct
from pygame import Rect, Surface, Vector2

from game.ui import text
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.layout import Screen, cut_bottom, cut_left, cut_right, padded
from game.ui.drawing.shapes import disc, plate, shadow
from game.ui.drawing.theme import Colour, PlayerColour

HOLD_SECONDS = 1.2


class ControlState(Struct, frozen=True):
    """How the player is treating a control just now."""

    hovered: bool = False
    pressed: bool = False
    held: float = 0
    """How much of the needed hold has passed, from 0 to 1."""


@dataclass
class Widget:
    rect: Rect

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        pass


@dataclass
class Panel(Widget):
    colour: Colour = theme.PAPER

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        shadow(surface, self.rect.move(0, screen.px(3)), screen.px(14), beneath=self.rect)
        plate(surface, self.rect, self.colour, screen.px(14))


@dataclass
class Label(Widget):
    text: str
    size: float = 16
    colour: Colour = theme.INK
    _: KW_ONLY
    bold: bool = False
    centred: bool = True

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        size = screen.type_size(self.size)
        words = text.block(self.text, self.rect.size, size, self.colour, bold=self.bold, centred=self.centred)
        place = (
            words.get_rect(center=self.rect.center)
            if self.centred
            else words.get_rect(midleft=self.rect.midleft)
        )
        surface.blit(words, place)


@dataclass
class Picture(Widget):
    name: str
    tint: PlayerColour | Colour | None = None

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        art.put(surface, art.fitted(self.name, self.rect.size, self.tint), self.rect.center)


@dataclass
class Image(Widget):
    image: Surface

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        art.put(surface, self.image, self.rect.center)


@dataclass
class Control(Widget):
    """Something that can be tapped and focused. By itself it is invisible."""

    key: Hashable
    """Tells it from the scene's other controls, and stays the same when the scene is laid out again."""
    action: Callable[[], object]
    _: KW_ONLY
    enabled: bool = True
    needs_hold: bool = False
    """For what cannot be undone: a stray tap does nothing."""
    flickable: bool = False
    """Acts even if the finger slides off it before letting go."""
    sound: str | None = "tap"
    spoken: str = ""
    """What it is called aloud, where its label would not do."""

    @property
    def words(self) -> str:
        return self.spoken

    def covers(self, at: Vector2) -> bool:
        return self.rect.collidepoint(at)

    def slide(self, at: Vector2) -> None:
        """A pointer that went down on this control is here now."""

    def steer(self, step: int) -> bool:
        """Left or right was pressed while it had the focus. True if it made use of that."""
        return False

    def draw_focus(self, surface: Surface, screen: Screen) -> None:
        """Dark on light, so that it shows on any ground."""
        for grow, colour, width in ((5, theme.WHITE, 7), (3, theme.FOCUS, 3)):
            ring = self.rect.inflate(2 * screen.px(grow), 2 * screen.px(grow))
            plate(surface, ring, colour, screen.px(12 + grow), screen.px(width))


Style = Literal["plain", "primary", "danger"]
# Face, lower edge, and what is written on it.
STYLES: dict[Style, tuple[Colour, Colour, Colour]] = {
    "plain": (theme.CARD, theme.LINE, theme.INK),
    "primary": (theme.ACCENT, theme.ACCENT_DARK, theme.WHITE),
    "danger": (theme.DANGER, theme.DANGER_DARK, theme.WHITE),
}


@dataclass
class Button(Control):
    picture: str | None = None
    label: str = ""
    _: KW_ONLY
    style: Style = "plain"
    tint: PlayerColour | None = None
    switch: bool | None = None
    """Shows a switch that is on or off."""
    quarters: int = 0
    size: float = 17

    @property
    def words(self) -> str:
        return self.spoken or self.label

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        size = self.rect.size[::-1] if self.quarters % 2 else self.rect.size
        look = _Look(
            size, self.picture, self.label, self.style, self.tint, self.switch, self.size, self.enabled
        )
        surface.blit(_button(look, screen, self.quarters, state.hovered, state.pressed), self.rect)
        if self.needs_hold:
            gauge = cut_bottom(padded(self.rect, screen.px(7)), screen.px(5))
            plate(surface, gauge, theme.SHADOW, gauge.height)
            gauge.width = max(gauge.height, round(gauge.width * state.held))
            plate(surface, gauge, theme.GOLD, gauge.height)


@dataclass(frozen=True)
class _Look:
    size: tuple[int, ...]
    picture: str | None
    label: str
    style: Style
    tint: PlayerColour | None
    switch: bool | None
    type_size: float
    enabled: bool


@sprite
def _button(look: _Look, screen: Screen, quarters: int, hovered: bool, pressed: bool) -> Surface:
    face_colour, edge_colour, ink = STYLES[look.style]
    image = Surface(look.size, pygame.SRCALPHA)
    depth, radius = screen.px(4), screen.px(12)
    face = Rect(0, depth * 3 // 4 if pressed else 0, image.width, max(1, image.height - depth))
    plate(image, Rect(0, depth, *face.size), edge_colour, radius)
    plate(image, face, face_colour, radius)
    if hovered:
        plate(image, face, "#FFFFFF70" if look.style == "plain" else "#00000020", radius)
    _draw_content(image, padded(face, screen.px(4)), look, screen, ink if look.enabled else edge_colour)
    return pygame.transform.rotate(image, -90 * quarters) if quarters else image


def _draw_content(image: Surface, room: Rect, look: _Look, screen: Screen, ink: Colour) -> None:
    gap, type_size = screen.px(5), screen.type_size(look.type_size)
    if look.switch is not None:
        _draw_switch(image, cut_right(room, screen.px(46), gap), screen, look.switch)
        cut_left(room, 0 if look.picture else 2 * gap)
    stacked = bool(look.picture) and room.width < 2.2 * room.height
    if stacked and text.width(look.label, text.SMALLEST, True) > room.width:
        look = replace(look, label="")  # The picture alone says more than half a word.
    words_room = Rect(room)
    if look.picture:
        if look.label and stacked:
            words_room = cut_bottom(room, min(room.height * 2 // 5, round(1.3 * type_size)))
        elif look.label:
            words_room.width -= gap
            side = min(room.height, screen.px(48))
            if look.switch is None:  # Picture and words stand together in the middle.
                words = text.block(
                    look.label, (words_room.width - side, room.height), type_size, ink, bold=True
                )
                cut_left(words_room, max(0, (words_room.width - side - words.width) // 2))
            words_room.width += gap
            room = cut_left(words_room, side, gap)
        is_icon = look.picture.startswith("icons/")
        side = min(*room.size, screen.px(48)) * 7 // 10 if is_icon else min(room.size)
        art.put(image, art.picture(look.picture, side, ink if is_icon else look.tint), room.center)
    if look.label:
        centred = stacked or not look.picture
        centred = centred and look.switch is None
        words = text.block(look.label, words_room.size, type_size, ink, bold=True, centred=centred)
        image.blit(
            words,
            words.get_rect(center=words_room.center)
            if centred
            else words.get_rect(midleft=words_room.midleft),
        )


def _draw_switch(image: Surface, room: Rect, screen: Screen, on: bool) -> None:
    track = Rect(0, 0, screen.px(42), screen.px(24))
    track.center = room.center
    plate(image, track, theme.ACCENT if on else theme.SOFT_INK, track.height)
    knob = (track.right - track.height / 2 if on else track.left + track.height / 2, track.centery)
    art.put(image, disc(screen.px(19), theme.WHITE), knob)
    mark = art.picture(
        "icons/check" if on else "icons/close", screen.px(12), theme.ACCENT if on else theme.SOFT_INK
    )
    art.put(image, mark, knob)


@dataclass
class Slider(Control):
    value: int
    most: int
    change: Callable[[int], object]
    step: int = 1

    def _track(self) -> Rect:
        return self.rect.inflate(-min(self.rect.height, self.rect.width - 1), -self.rect.height * 4 // 5)

    def slide(self, at: Vector2) -> None:
        track = self._track()
        self._set(round((at.x - track.left) / max(1, track.width) * self.most))

    def steer(self, step: int) -> bool:
        return self._set(self.value + step * self.step)

    def _set(self, value: int) -> bool:
        value = min(self.most, max(0, value))
        if value != self.value:
            self.change(value)
        return value != self.value

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        track = self._track()
        plate(surface, track, theme.LINE, track.height)
        track.width = round(track.width * self.value / max(1, self.most))
        if track.width > track.height:
            plate(surface, track, theme.ACCENT, track.height)
        art.put(surface, disc(screen.px(28), theme.WHITE, theme.ACCENT, screen.px(5)), track.midright)
