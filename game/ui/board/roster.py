"""Who sits where, as far as a picture needs to know."""

from dataclasses import dataclass, field

from game.ui.drawing.theme import PlayerColour


@dataclass
class Roster:
    colours: tuple[PlayerColour, ...]
    """For all four seats: the empty ones have colours too, since boards show them."""
    names: dict[int, str]
    people: frozenset[int]
    """The seats at which a person plays."""
    round_table: bool = False
    """Whether each player looks at the screen from their own edge."""
    faces: dict[int, str] = field(default_factory=dict)

    def face(self, seat: int) -> str:
        """A picture, to be drawn in the seat's colour."""
        return self.faces.get(seat, "common/guest")

    def facing(self, seat: int) -> int:
        """The quarter turns that face this seat, or the nearest person if it is a computer's."""
        if not self.round_table or not self.people:
            return 0
        return min(self.people, key=lambda it: (min((it - seat) % 4, (seat - it) % 4), it % 2, it))
