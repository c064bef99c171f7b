"""Stickers to tap, and the card that shows one from close by."""

from collections.abc import Container, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect, Surface

from game.family.stickers import AnySticker
from game.i18n import _
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog, Page
from game.speech.sentences import sentences
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.layout import Screen, cut_bottom, cut_top, grid, padded
from game.ui.drawing.shapes import wash
from game.ui.drawing.theme import PlayerColour
from game.ui.widgets import Button, Control, ControlState, Image, Label, Panel, Widget


@dataclass
class StickerSpot(Control):
    sticker: AnySticker
    colour: PlayerColour
    is_earned: bool

    @property
    def words(self) -> str:
        title = _(self.sticker.title)
        return title if self.is_earned else sentences(title, _("Still to come"))

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        side = min(self.rect.size) - (screen.px(6) if state.pressed else 0)
        image = sticker_picture(self.sticker.picture, side, self.colour, self.is_earned)
        art.put(surface, image, self.rect.move(0, -screen.px(2) * state.hovered).center)


@sprite
def sticker_picture(name: str, size: int, colour: PlayerColour, is_earned: bool) -> Surface:
    """One that is still to come is a faint print, as in a paper album."""
    image = art.picture(name, size, colour)
    if not is_earned:
        image = pygame.transform.grayscale(image)
        image.fill((*pygame.Color(theme.CARD)[:3], 70), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def sticker_spots(
    page: Page,
    room: Rect,
    stickers: Sequence[AnySticker],
    colour: PlayerColour,
    *,
    owner: Hashable,
    missing: Container[AnySticker] = (),
    places: int = 0,
) -> list[Widget]:
    """In whichever grid makes them largest. It has at least that many `places`."""
    places = max(places, len(stickers))

    def down(across: int) -> int:
        return -(-places // across)

    def side(across: int) -> int:
        return min(room.width // across, room.height // down(across))

    across = max(range(places, 0, -1), key=side)
    room = Rect(room.topleft, (min(room.width, across * side(across) * 6 // 5), room.height))
    quarters = page.quarters if isinstance(page, Dialog) else 0

    def show(sticker: AnySticker) -> None:
        page.app.pages.open(StickerCard(page.app, sticker, colour, sticker not in missing, quarters))

    return [
        StickerSpot(cell, ("sticker", owner, it.name), partial(show, it), it, colour, it not in missing)
        for it, cell in zip(stickers, grid(room, across, down(across), 1), strict=False)
    ]


class StickerCard(Dialog):
    def __init__(
        self, app: App, sticker: AnySticker, colour: PlayerColour, is_earned: bool, quarters: int
    ) -> None:
        super().__init__(app, quarters)
        self.sticker = sticker
        self._colour = colour
        self._is_earned = is_earned

    @property
    def speech(self) -> str:
        return sentences(self._title, _(self.sticker.deed))

    @property
    def _title(self) -> str:
        """The sticker's own title cheers, which would read as if it had been earned."""
        return _(self.sticker.title) if self._is_earned else _("Still to come")

    def draw_behind(self, surface: Surface) -> None:
        """The page with the stickers stays in sight, even if it is a dialog itself."""
        stack = self.app.pages.stack
        beneath = stack[stack.index(self) - 1]
        beneath.shows_focus = False
        beneath.draw(surface)
        wash(surface, surface.get_rect(), theme.VEIL)

    def build(self) -> list[Widget]:
        px, sticker = self.screen.px, self.sticker
        paper = self.screen.centred(420, 440)
        room = padded(paper, px(16))
        ok = Button(cut_bottom(room, px(56), px(6)), "ok", self.back, "icons/check", _("OK"), style="primary")
        deed, title = cut_bottom(room, px(56)), cut_bottom(room, px(44), px(4))
        frame = cut_top(room, room.height)
        image = sticker_picture(sticker.picture, min(frame.size), self._colour, self._is_earned)
        return [
            Panel(paper),
            Image(frame, image),
            Label(title, self._title, 28, bold=True),
            Label(deed, _(sticker.deed), 18),
            ok,
        ]
