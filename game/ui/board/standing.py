"""How a view reports a player's position in the game."""

from dataclasses import dataclass
from typing import Protocol

from pygame import Surface

from game.ui.board.offer import Spot
from game.ui.drawing import art
from game.ui.drawing.theme import PlayerColour


class Gauge(Protocol):
    """The strip on a player's card that shows how far they have come. It is hashable, to be cached."""

    def draw(self, strip: Surface, colour: PlayerColour) -> None:
        """The strip is transparent, and about four times as wide as it is high."""


@dataclass(frozen=True)
class PictureRow:
    """The simplest gauge."""

    pictures: tuple[str, ...]

    def draw(self, strip: Surface, colour: PlayerColour) -> None:
        side = min(strip.height, strip.width / max(1, len(self.pictures)))
        for index, name in enumerate(self.pictures):
            art.put(strip, art.picture(name, side, colour), ((index + 0.5) * side, strip.height / 2))


@dataclass(frozen=True)
class Winning:
    """Something that counts towards the result. The podium counts these up."""

    picture: str
    points: int
    spot: Spot
    """Where on the board it was won."""


@dataclass(frozen=True)
class Standing:
    gauge: Gauge
    text: str
    """Translated, for the result. For example “4 + 3 + 3 + 1 + 1 bonus = 12 points”."""
    winnings: tuple[Winning, ...] = ()
