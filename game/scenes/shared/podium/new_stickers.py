"""The stickers that a game has brought: they land on the podium, and a page shows them from close by."""

import math
from collections.abc import Mapping

from pygame import Rect, Surface, Vector2, transform

from game.family.stickers import AnySticker
from game.i18n import _
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog
from game.scenes.shared.podium.entrants import Entrant
from game.scenes.shared.sticker_widgets import sticker_spots
from game.speech.sentences import sentences
from game.ui import text
from game.ui.board.pose import scaled
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.easing import mix, overshoot, part, smooth
from game.ui.drawing.layout import Facing, Screen, cut_bottom, cut_left, padded, rows
from game.ui.drawing.shapes import disc
from game.ui.drawing.theme import PlayerColour
from game.ui.widgets import Label, Panel, Picture, Widget

_SECONDS_EACH = 1.3
_TILTS = (-9, 8, -3, 12)


class StickerPiles:
    """One after another, each sticker comes up large and then joins a pile on its owner's step.

    A pile shows only its top sticker and a count, since several would hide each other.
    """

    def __init__(
        self, entrants: list[Entrant], stickers: Mapping[int, list[AnySticker]], pace: float
    ) -> None:
        self._piles = [(it, stickers[it.seat]) for it in entrants if it.seat in stickers]
        self._most = max(map(len, stickers.values()), default=0)
        self._pace = pace
        self.landed = 0.0
        """How many stickers of each pile are there. The fraction belongs to the one that is on its way."""

    @property
    def busy(self) -> bool:
        return self.landed < self._most

    def advance(self, seconds: float) -> bool:
        """Returns whether another sticker has come up."""
        before = self.landed
        step = seconds / (_SECONDS_EACH * self._pace) if self._pace else self._most
        self.landed = min(self._most, before + step)
        return self.busy and math.ceil(self.landed) > math.ceil(before)

    def draw(self, surface: Surface, steps: Mapping[int, Rect], screen: Screen, facing: Facing) -> None:
        px = screen.px
        for entrant, stickers in self._piles:
            step = steps[entrant.seat]
            small, large = px(44 if screen.portrait else 50), min(px(128), step.width)
            looks = [
                (sticker.picture, entrant.colour, _TILTS[index % len(_TILTS)] - 90 * facing.quarters)
                for index, sticker in enumerate(stickers)
            ]
            pile, count = _place_of_pile(step, screen), min(len(stickers), math.floor(self.landed))
            if count:
                art.put(surface, _tilted(*looks[count - 1], small), facing.point(pile))
            if count > 1:
                corner = facing.point(pile + Vector2(0.3, -0.42) * small)
                art.put(surface, _count_badge(count, px(22), facing.quarters), corner)
            if count < len(stickers) and (progress := self.landed - count):
                flown = smooth(part(progress, 0.72, 1))
                size = mix(overshoot(part(progress, 0, 0.25)), small / large, flown)
                place = Vector2(step.centerx, step.top + large * 0.42).lerp(pile, flown)
                art.put(surface, scaled(_tilted(*looks[count], large), size), facing.point(place))


def _place_of_pile(step: Rect, screen: Screen) -> Vector2:
    """A narrow step has no room beside the figure, so there the pile lies beside the medal."""
    px = screen.px
    if screen.portrait:
        return Vector2(step.right - px(24), step.top + px(148))
    return Vector2(step.right - px(26), step.top - px(24))


@sprite
def _count_badge(count: int, size: int, quarters: int) -> Surface:
    image = disc(size, theme.ACCENT, theme.WHITE, size // 11).copy()
    art.put(image, text.line(str(count), 0.62 * size, theme.WHITE, bold=True), image.get_rect().center)
    return art.turned(image, quarters)


@sprite
def _tilted(picture: str, colour: PlayerColour, degrees: int, size: int) -> Surface:
    return transform.rotozoom(art.picture(picture, size, colour), degrees, 1)


class NewStickersPage(Dialog):
    def __init__(
        self, app: App, entrants: list[Entrant], stickers: Mapping[int, list[AnySticker]], quarters: int
    ) -> None:
        super().__init__(app, quarters)
        self._rows = [(it, stickers[it.seat]) for it in entrants if it.seat in stickers]

    @property
    def speech(self) -> str:
        """A screen reader cannot see in whose row a sticker lies."""
        owned = [
            f"{who.name}: {sentences(*(_(it.title) for it in stickers))}" for who, stickers in self._rows
        ]
        return sentences(_("New stickers!"), *(owned if self.app.voice.serves_screen_reader else ()))

    def build(self) -> list[Widget]:
        px = self.screen.px
        widgets, room = self.sheet(_("New stickers!"))
        room.inflate_ip(0, min(0, len(self._rows) * px(300 if self.screen.portrait else 190) - room.height))
        for (entrant, stickers), row in zip(self._rows, rows(room, len(self._rows), px(6)), strict=True):
            inner = padded(row, px(4))
            owner = cut_left(inner, px(112 if self.screen.portrait else 128), px(6))
            owner.inflate_ip(0, min(0, owner.width + px(22) - owner.height))
            widgets += [
                Panel(row, entrant.colour.light),
                Label(cut_bottom(owner, px(34 if self.screen.portrait else 22)), entrant.name, 15, bold=True),
                Picture(owner, entrant.picture, entrant.colour),
                *sticker_spots(self, inner, stickers, entrant.colour, owner=entrant.seat),
            ]
        return widgets
