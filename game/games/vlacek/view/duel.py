"""The panel on which paper, scissors, stone is played. It learns the hands only when both are shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import get_args

from pygame import Rect, Surface, Vector2

from game.games.vlacek.state import Hand
from game.games.vlacek.view import duel_parts as parts
from game.i18n import _
from game.ui.board.roster import Roster
from game.ui.drawing import art
from game.ui.drawing.layout import Facing

# Places on the panel are in its own units, as `duel_parts` has them.
_COLUMNS, _ROW = (26, 74), parts.SIZE[1] / 2
_HAND_DROP, _SHAKE_HEIGHT = 5, 5

_SIZES = {0.76: 0, 0.66: 3, 0.55: 8}
"""Its widths, as shares of the shorter side of the board's area, and what it costs to be so small."""
_PLACES_ACROSS = 7

Sight = tuple[Rect, float]
"""Something on the screen that the panel should not hide, and the cost of hiding all of it."""


@dataclass
class DuelPanel:
    seats: tuple[int, int]
    """That of the train that arrived, then that of the train that stood there."""
    chooser: int
    """The seat that chooses next or, once both have chosen, the one that chose last."""
    hands: tuple[Hand, Hand] | None = None
    winner: int | None = None
    slid_in: float = 1
    """How far the panel has slid in, from 0 to 1."""
    shake: float = 0

    def quarters(self, roster: Roster) -> int:
        """It faces the person who chooses. While a computer chooses, it faces the person who plays it."""
        people = (it for it in (self.chooser, *self.seats) if it in roster.people)
        return roster.facing(next(people, self.seats[0]))

    def prepare(self, place: Facing, roster: Roster) -> Iterator[Surface]:
        """Render what this duel will need, a picture at a time, so that it is cached."""
        unit = _unit(place)
        yield parts.ground(unit, place.quarters)
        for side, seat in enumerate(self.seats):
            colour, quarters = roster.colours[seat], self._quarters_of(side, place, roster)
            for words, has_won in ((roster.names[seat], False), (_("Winner!"), True)):
                yield parts.tile(roster.face(seat), colour, words, has_won, unit, quarters)
            for name in ("fist", *(f"hand_{it}" for it in get_args(Hand))):
                yield parts.hand(name, colour, bool(side), unit, quarters)

    def draw(self, surface: Surface, place: Facing, roster: Roster) -> None:
        """The two fists, or the hands that came out of them."""
        unit, rect = _unit(place), place.rect
        way_out = -rect.bottom if rect.centery < surface.height / 2 else surface.height - rect.top
        place = Facing(rect.move(0, round((1 - self.slid_in) * way_out)), place.quarters)
        art.put(surface, parts.ground(unit, place.quarters), place.rect.center)
        for side, seat in enumerate(self.seats):
            colour, quarters = roster.colours[seat], self._quarters_of(side, place, roster)
            centre = place.point(Vector2(_COLUMNS[side], _ROW) * unit)
            has_won = seat == self.winner
            is_draw = self.hands and self.winner is None
            words = _("Winner!") if has_won else _("The same!") if is_draw else roster.names[seat]
            art.put(surface, parts.tile(roster.face(seat), colour, words, has_won, unit, quarters), centre)
            picture = f"hand_{self.hands[side]}" if self.hands else "fist"
            drop = Vector2(0, _HAND_DROP - _SHAKE_HEIGHT * self.shake).rotate(90 * quarters) * unit
            art.put(surface, parts.hand(picture, colour, bool(side), unit, quarters), centre + drop)

    def draw_question(self, surface: Surface, place: Facing, roster: Roster) -> None:
        """Covers the fists while a person is asked. The table puts the three hands on it."""
        side = self.seats.index(self.chooser)
        other = self.seats[1 - side]
        # Only a person could see the choice, so only a person is asked to look away.
        other_quarters = (self._quarters_of(1 - side, place, roster) - place.quarters) % 4
        onlooker = parts.Onlooker(roster.colours[other], _("Look away!"), other_quarters)
        image = parts.question(
            roster.names[self.chooser],
            roster.face(self.chooser),
            roster.colours[self.chooser],
            onlooker if other in roster.people else None,
            _unit(place),
            place.quarters,
        )
        art.put(surface, image, place.rect.center)

    def _quarters_of(self, side: int, place: Facing, roster: Roster) -> int:
        seat = self.seats[side]
        return roster.facing(seat) if seat in roster.people else place.quarters


def place_panel(area: Rect, quarters: int, sights: Sequence[Sight]) -> Facing:
    """Where it hides least, if need be at a smaller size, and then nearest to the person whom it faces."""
    room = area.inflate(Vector2(-0.02 * min(area.size)))
    edge = Vector2(area.center) + Vector2(0, max(area.size)).rotate(90 * quarters)
    steps = [index / (_PLACES_ACROSS - 1) for index in range(_PLACES_ACROSS)]
    rects = [rect for rect, _cost in sights]

    def hidden(place: Rect, rect: Rect, cost: float) -> float:
        overlap = place.clip(rect)
        return cost * overlap.width * overlap.height / (rect.width * rect.height)

    def rated(share: float, x: float, y: float) -> tuple[float, float, Rect]:
        size = Vector2(parts.SIZE) * min(area.size) * share / parts.SIZE[0]
        place = Rect(room.topleft, size.yx if quarters % 2 else size)
        place.move_ip(x * (room.width - place.width), y * (room.height - place.height))
        cost = _SIZES[share] + sum(hidden(place, *sights[it]) for it in place.collidelistall(rects))
        return cost, edge.distance_to(place.center), place

    best = min((rated(*it) for it in product(_SIZES, steps, steps)), key=lambda it: it[:2])
    return Facing(best[2], quarters)


def hands_area(place: Facing) -> Facing:
    """Where the three buttons go."""
    return Facing(place.place(parts.scaled(parts.HANDS, _unit(place))), place.quarters)


def _unit(place: Facing) -> float:
    return place.own_rect.width / parts.SIZE[0]
