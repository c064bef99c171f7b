"""The legal choices of a turn, as places on the board and as buttons."""

from dataclasses import dataclass

from game.engine.actions import Action
from game.ui.board.caption import Caption

Spot = tuple[float, float]
"""A point in board units."""


@dataclass(frozen=True)
class Option:
    """How a player makes one legal choice: by a spot on the board, by a button, or by either."""

    action: Action
    pieces: tuple[Spot, ...] = ()
    """Pick one of these first. Several stand for pieces that are alike; none, for no picking."""
    target: Spot | None = None
    route: tuple[Spot, ...] = ()
    """The spots on the way to the target, without either end."""
    pushes: tuple[tuple[Spot, Spot], ...] = ()
    """From where to where other pieces would go."""
    button: Caption | None = None
    picture: str | None = None
    """What is dragged, if it is not the player's own piece."""
    piece_size: float = 1
    """In board units."""

    @property
    def marked_spots(self) -> tuple[Spot, ...]:
        """Where the board shows what this option would do."""
        ends = (self.target,) if self.target else ()
        return (*ends, *self.route, *(spot for push in self.pushes for spot in push))


@dataclass(frozen=True)
class Offer:
    prompt: Caption
    options: tuple[Option, ...]
    dice: tuple[int, ...] = ()
    """The faces that are still to be used."""
    picked: Spot | None = None
    """A piece to begin with, because it is the one that players nearly always want."""
    shows_every_target: bool = False
    """Whether the targets of all pieces show, and can be tapped, until one piece is picked."""


@dataclass(frozen=True)
class Selection:
    """How far a player has come with an offer. The board's marks are drawn from it."""

    offer: Offer
    picked: Spot | None
    hinted: Option | None = None
    is_touched: bool = False
    """Whether the player has picked the piece themselves. Only then are its steps counted out."""

    @property
    def pieces(self) -> dict[Spot, Option]:
        """The pieces that can be picked, each with one of its options."""
        return {piece: option for option in self.offer.options for piece in option.pieces}

    @property
    def targets(self) -> list[Option]:
        """The options whose targets show on the board now."""
        shows_all = self.offer.shows_every_target and not self.picked
        return [
            it
            for it in self.offer.options
            if it.target and (shows_all or not it.pieces or self.picked in it.pieces)
        ]
