"""The card on which paper, scissors, stone is played. It learns the hands only when both are shown."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.i18n import _
from game.ui import art, shapes, text
from game.ui.cache import sprite
from game.ui.cast import Cast
from game.ui.theme import CARD, GOLD, LINE, PAPER, SHADOW, PlayerColour
from game.vlacek.state import Hand

# The card is laid out in hundredths of its width.
_HEIGHT = 62
_COLUMNS = (26, 74)
_PICTURE_ROW, _PICTURE = 32, 32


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

    def draw(self, surface: Surface, board: Rect, cast: Cast, *, avoid: Vector2) -> None:
        """Over the half of the board in which the trains are not."""
        step = min(surface.width, surface.height, max(board.size)) * 0.0074
        choosing = self.chooser is not None and cast.people.issuperset(self.seats)
        panels = tuple(self._panel(seat, cast, choosing) for seat in self.seats)
        card = _card(panels, round(step, 2))
        rect = card.get_rect(center=board.center)
        aside = max(0, board.height - rect.height) * 0.46
        if avoid.y > board.centery:
            rect.y -= round(aside + (1 - self.entry) * rect.bottom)
        else:
            rect.y += round(aside + (1 - self.entry) * (surface.height - rect.top))
        surface.blit(card, rect)
        for side, seat in enumerate(self.seats):
            centre = Vector2(_COLUMNS[side], _PICTURE_ROW - 6 * self.shake) * step + rect.topleft
            if choosing and seat != self.chooser:
                image = art.picture("vlacek/look_away", _PICTURE * step, cast.colours[seat])
            elif self.hands:
                image = _hand(self.hands[side], round(_PICTURE * step), cast.colours[seat], bool(side))
            elif self.chooser is None:
                image = _hand("fist", round(_PICTURE * step), cast.colours[seat], bool(side))
            else:
                name = "vlacek/choose" if seat == self.chooser else "vlacek/piece"
                image = art.picture(name, _PICTURE * step, cast.colours[seat])
            art.put(surface, image, centre)
            if seat == self.winner:
                art.put(surface, art.picture("vlacek/crown", 15 * step), centre + Vector2(-13, -11) * step)

    def _panel(self, seat: int, cast: Cast, choosing: bool) -> "_Panel":
        words = ""
        if self.hands:
            words = _("A draw!") if self.winner is None else _("Winner!") if seat == self.winner else ""
        elif seat == self.chooser:
            words = _("Choose a hand")
        elif choosing:
            words = _("Look away!")
        return _Panel(cast.colours[seat], cast.names[seat], words, lit=seat == self.winner)


@dataclass(frozen=True)
class _Panel:
    colour: PlayerColour
    name: str
    words: str
    lit: bool


@sprite
def _hand(name: str, size: int, colour: PlayerColour, mirrored: bool) -> Surface:
    return pygame.transform.flip(art.picture(f"vlacek/{name}", size, colour), mirrored, False)


@sprite
def _card(panels: tuple[_Panel, ...], step: float) -> Surface:
    def area(x: float, y: float, width: float, height: float) -> Rect:
        return Rect(x * step, y * step, width * step, height * step)

    card = Surface(area(0, 0, 100, _HEIGHT + 2).size, pygame.SRCALPHA)
    shapes.plate(card, area(0, 2, 100, _HEIGHT), SHADOW, 6 * step)
    shapes.plate(card, area(0, 0, 100, _HEIGHT), LINE, 6 * step)
    shapes.plate(card, area(0.6, 0.6, 98.8, _HEIGHT - 1.2), PAPER, 5.4 * step)
    for panel, middle in zip(panels, _COLUMNS, strict=True):
        colour, left = panel.colour, middle - 22.5
        shapes.plate(card, area(left, 3.5, 45, _HEIGHT - 7), GOLD if panel.lit else CARD, 4 * step)
        shapes.plate(card, area(left, 3.5, 45, 10), colour.main, 4 * step)
        art.put(card, art.picture(colour.emblem, 6.5 * step, colour.text), Vector2(left + 6, 8.5) * step)
        name = text.block(panel.name, (32 * step, 9 * step), 5.2 * step, colour.text, bold=True)
        art.put(card, name, Vector2(middle + 4, 8.5) * step)
        if panel.words:
            words = text.block(panel.words, (42 * step, 9 * step), 5 * step, bold=True)
            art.put(card, words, Vector2(middle, 53) * step)
    art.put(card, art.picture("vlacek/clash", 13 * step), Vector2(50, _PICTURE_ROW) * step)
    return card
