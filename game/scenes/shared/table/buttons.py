"""The buttons on an open card, or in the place that the view has for them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import SRCALPHA, Rect, Surface

from game.engine.actions import FACES, Action
from game.scenes.shared.preferences import Preferences
from game.scenes.shared.table.open_card import OpenCard
from game.ui.board.marks import halo
from game.ui.board.need import Need
from game.ui.board.offer import Option
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.dice import die_face
from game.ui.drawing.layout import Facing, Screen
from game.ui.drawing.shapes import disc, plate
from game.ui.drawing.theme import PlayerColour
from game.ui.widgets import Button, Control, ControlState


@dataclass
class DieButton(Button):
    face: int = 1
    is_needed: bool = False

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        if self.is_needed:
            art.put(surface, _rim(min(self.rect.size), screen.px(12)), self.rect.center)
        art.put(
            surface,
            die_face(self.face, min(self.rect.size) * (0.78 if state.pressed else 0.86)),
            self.rect.center,
        )


@sprite
def _rim(side: int, radius: int) -> Surface:
    image = Surface((side, side), SRCALPHA)
    plate(image, image.get_rect(), theme.ACCENT, radius)
    return image


@dataclass
class ToolButton(Button):
    """A quiet round button at the edge of the table."""

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        assert self.picture
        size = screen.px(38 if state.pressed else 42)
        art.put(surface, disc(size, theme.WHITE if state.hovered else theme.PAPER), self.rect.center)
        icon = art.picture(self.picture, size * 0.56, theme.SOFT_INK if self.enabled else theme.LINE)
        art.put(surface, art.turned(icon, self.quarters), self.rect.center)


@dataclass
class SecretButton(Button):
    """Only a picture in a halo. These change places, and never show that they are being touched."""

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        assert self.picture
        side = min(self.rect.size)
        art.put(surface, halo(round(side * 1.2)), self.rect.center)
        picture = art.picture(self.picture, side * 0.7, self.tint)
        art.put(surface, art.turned(picture, self.quarters), self.rect.center)


def number_pad(card: OpenCard, type_face: Callable[[int], None], need: Need | None) -> list[Control]:
    """For tapping in what real dice show. The faces that are needed have a rim."""
    return [
        DieButton(
            card.facing.place(own),
            ("face", face),
            partial(type_face, face),
            face=face,
            spoken=str(face),
            is_needed=face in (need.faces if need else ()),
        )
        for face, own in zip(FACES, card.buttons, strict=True)
    ]


def option_buttons(
    facing: Facing,
    places: list[Rect],
    options: list[Option],
    choose: Callable[[Action], None],
    colour: PlayerColour,
    hinted: Option | None,
    *,
    secret: bool,
) -> list[Control]:
    return [
        (SecretButton if secret else Button)(
            facing.place(own),
            ("button", option.action),
            partial(choose, option.action),
            option.button.picture,
            "" if secret else option.button.text,
            tint=colour,
            style="primary" if option is hinted else "plain",
            quarters=facing.quarters,
            size=14,
        )
        for option, own in zip(options, places, strict=True)
        if option.button
    ]


def mute_icon(preferences: Preferences) -> str:
    return "icons/sound" if preferences.volume else "icons/mute"
