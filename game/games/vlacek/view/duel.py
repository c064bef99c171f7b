"""The card on which paper, scissors, stone is played. It learns the hands only when both are shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

import pygame
from pygame import Rect, Surface, Vector2

from game.games.vlacek.state import Hand
from game.i18n import _
from game.ui import art, shapes, text
from game.ui.cache import sprite
from game.ui.roster import Roster
from game.ui.theme import CARD, GOLD, PAPER, SOFT_INK, PlayerColour

# The card is laid out in hundredths of its width.
_HEIGHT = 62
_COLUMNS = (26, 74)
_HALF = (45, 55)
_ROW, _PICTURE = 28.5, 32
_SHAKE_HEIGHT = 6

_MOST_WIDTH, _MOST_HEIGHT = 0.8, 0.48
"""The shares of the board's area that the card may cover."""
_OFF_CENTRE = 0.46
"""The share of the spare height by which the card moves away from the trains."""


@dataclass
class DuelCard:
    seats: tuple[int, int]
    """The seat of the train that arrived, then that of the train that stood there."""
    chooser: int | None = None
    hands: tuple[Hand, Hand] | None = None
    winner: int | None = None
    slid_in: float = 1
    """How far the card has slid in, from 0 to 1."""
    shake: float = 0

    def pictures(self, area: Rect, roster: Roster) -> Iterator[Surface]:
        """Render the pictures that this duel may need, one at a time, so that they are cached."""
        for side, seat in enumerate(self.seats):
            for name in ("choose", "look_away", "piece", "fist", *(f"hand_{it}" for it in get_args(Hand))):
                yield _picture(name, round(_PICTURE * _card_unit(area)), roster.colours[seat], bool(side))

    def draw(self, surface: Surface, area: Rect, roster: Roster, *, avoid: Vector2) -> None:
        unit, card = _card_unit(area), place_of_card(area, avoid)
        way_out = -card.bottom if card.centery < area.centery else surface.height - card.top
        card.y += round((1 - self.slid_in) * way_out)

        rim = Rect(card.left, card.bottom - 12 * unit, card.width, 13.5 * unit)
        shapes.plate(surface, rim, SOFT_INK, 6 * unit)
        shapes.plate(surface, card, PAPER, 6 * unit)
        # Round a tablet each half faces its player, until the hands come out for all to see.
        faces_players = roster.round_table and self.chooser is not None
        for side, (seat, middle) in enumerate(zip(self.seats, _COLUMNS, strict=True)):
            quarters = seat if faces_players else 0
            centre = Vector2(card.left + middle * unit, card.centery)
            if quarters:
                small = unit * _HALF[0] / _HALF[1] if quarters % 2 else unit
                half = Surface(Vector2(_HALF) * small, pygame.SRCALPHA)
                self._draw_half(half, half.get_rect(), side, roster, small)
                art.put(surface, pygame.transform.rotate(half, -90 * quarters), centre)
            else:
                self._draw_half(
                    surface, Rect((0, 0), Vector2(_HALF) * unit).move_to(center=centre), side, roster, unit
                )
        if not faces_players:
            art.put(surface, art.picture("vlacek/clash", 13 * unit), card.center)

    def _draw_half(self, surface: Surface, half: Rect, side: int, roster: Roster, unit: float) -> None:
        def put(image: Surface, right: float, down: float) -> None:
            art.put(surface, image, Vector2(right, down) * unit + half.midtop)

        seat = self.seats[side]
        colour, (picture, words) = roster.colours[seat], self._picture_and_words(side, roster)
        shapes.plate(surface, half, GOLD if seat == self.winner else CARD, 4 * unit)
        shapes.plate(surface, Rect(half.topleft, (half.width, 10 * unit)), colour.main, 4 * unit)
        put(art.picture(colour.emblem, 6.5 * unit, colour.text), -16.5, 5)
        put(text.block(roster.names[seat], (32 * unit, 10 * unit), 5.2 * unit, colour.text, bold=True), 4, 5)
        image = _picture(picture, round(_PICTURE * unit), colour, bool(side))
        put(image, 0, _ROW - _SHAKE_HEIGHT * self.shake)
        if words:
            put(text.block(words, (42 * unit, 9 * unit), 5 * unit, bold=True), 0, 49.5)
        if seat == self.winner:
            put(art.picture("vlacek/crown", 13 * unit), 14 if side else -14, _ROW - 10)

    def _picture_and_words(self, side: int, roster: Roster) -> tuple[str, str]:
        """The picture and the words on one player's side."""
        seat = self.seats[side]
        if self.hands:
            verdict = _("A draw!") if self.winner is None else _("Winner!") if seat == self.winner else ""
            return f"hand_{self.hands[side]}", verdict
        if self.chooser is None:
            return "fist", ""
        if seat == self.chooser:
            return "choose", _("Choose a hand")
        return ("look_away", _("Look away!")) if roster.people.issuperset(self.seats) else ("piece", "")


def place_of_card(area: Rect, avoid: Vector2) -> Rect:
    """The card lies in the upper or lower half of `area`, whichever does not contain `avoid`."""
    card = Rect((0, 0), Vector2(100, _HEIGHT) * _card_unit(area)).move_to(center=area.center)
    aside = round((area.height - card.height) * _OFF_CENTRE)
    return card.move(0, -aside if avoid.y > area.centery else aside)


def _card_unit(area: Rect) -> float:
    """The pixels in a hundredth of the card's width."""
    return min(area.width * _MOST_WIDTH / 100, area.height * _MOST_HEIGHT / _HEIGHT)


@sprite
def _picture(name: str, size: int, colour: PlayerColour, mirrored: bool) -> Surface:
    return pygame.transform.flip(art.picture(f"vlacek/{name}", size, colour), mirrored, False)
