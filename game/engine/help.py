"""How much the owl helps a person: with help, only good moves are offered."""

from typing import Literal, NamedTuple

Help = Literal["none", "some", "much"]


class Leeway(NamedTuple):
    """How much worse than the best move an offered one may be."""

    chance: float
    """The most that it may take from the chance of winning."""
    setback: float = 0
    """The gain that it may lose while the game is open. With 0, every offered move must get on."""
