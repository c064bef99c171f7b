"""The card on which paper, scissors, stone is played. It learns the hands only when both are shown."""

from dataclasses import dataclass
from typing import get_args

import pygame
from pygame import Rect, Surface, Vector2

from game.i18n import _
from game.ui import art, shapes, text
from game.ui.cache import sprite
from game.ui.cast import Cast
from game.ui.theme import CARD, GOLD, PAPER, SOFT_INK, Colour, PlayerColour
from game.vlacek.state import Hand

# The card is laid out in hundredths of its width.
_HEIGHT = 62
_COLUMNS = (26, 74)
_ROW, _PICTURE = 32, 32


@dataclass
class DuelCard:
    seats: tuple[int, int]
    """The mover's, then the sitter's."""
    chooser: int | None = None
    hands: tuple[Hand, Hand] | None = None
    winner: int | None = None
    entry: float = 1
    """How far the card has slid in."""
    shake: float = 0

    def prepare(self, area: Rect, cast: Cast) -> None:
        """Have every picture ready that this duel may need."""
        for side, seat in enumerate(self.seats):
            for name in ("choose", "look_away", "piece", "fist", *(f"hand_{it}" for it in get_args(Hand))):
                _picture(name, round(_PICTURE * _step(area)), cast.colours[seat], bool(side))

    def draw(self, surface: Surface, area: Rect, cast: Cast, *, avoid: Vector2) -> None:
        """Over the half of the board's area in which the trains are not."""
        step = _step(area)
        card = Rect(0, 0, 100 * step, _HEIGHT * step)
        card.center = area.center
        aside = (area.height - card.height) * 0.46
        if avoid.y > area.centery:
            card.y -= round(aside + (1 - self.entry) * card.bottom)
        else:
            card.y += round(aside + (1 - self.entry) * (surface.height - card.top))

        def plate(box: tuple[float, float, float, float], colour: Colour, radius: float) -> None:
            rect = Rect([it * step for it in box]).move(card.topleft)
            shapes.plate(surface, rect, colour, radius * step)

        def put(image: Surface, x: float, y: float) -> None:
            art.put(surface, image, Vector2(x, y) * step + card.topleft)

        plate((0, _HEIGHT - 12, 100, 13.5), SOFT_INK, 6)
        plate((0, 0, 100, _HEIGHT), PAPER, 6)
        for side, (seat, middle) in enumerate(zip(self.seats, _COLUMNS, strict=True)):
            colour, left = cast.colours[seat], middle - 22.5
            picture, words = self._part(side, cast)
            plate((left, 3.5, 45, _HEIGHT - 7), GOLD if seat == self.winner else CARD, 4)
            plate((left, 3.5, 45, 10), colour.main, 4)
            put(art.picture(colour.emblem, 6.5 * step, colour.text), left + 6, 8.5)
            name = text.block(cast.names[seat], (32 * step, 9 * step), 5.2 * step, colour.text, bold=True)
            put(name, middle + 4, 8.5)
            put(_picture(picture, round(_PICTURE * step), colour, bool(side)), middle, _ROW - 6 * self.shake)
            if words:
                put(text.block(words, (42 * step, 9 * step), 5 * step, bold=True), middle, 53)
            if seat == self.winner:
                put(art.picture("vlacek/crown", 13 * step), middle + (14 if side else -14), _ROW - 10)
        put(art.picture("vlacek/clash", 13 * step), 50, _ROW)

    def _part(self, side: int, cast: Cast) -> tuple[str, str]:
        """The picture and the words on one player's side."""
        seat = self.seats[side]
        if self.hands:
            verdict = _("A draw!") if self.winner is None else _("Winner!") if seat == self.winner else ""
            return f"hand_{self.hands[side]}", verdict
        if self.chooser is None:
            return "fist", ""
        if seat == self.chooser:
            return "choose", _("Choose a hand")
        return ("look_away", _("Look away!")) if cast.people.issuperset(self.seats) else ("piece", "")


def _step(area: Rect) -> float:
    return min(area.width * 0.8 / 100, area.height * 0.48 / _HEIGHT)


@sprite
def _picture(name: str, size: int, colour: PlayerColour, mirrored: bool) -> Surface:
    return pygame.transform.flip(art.picture(f"vlacek/{name}", size, colour), mirrored, False)
