"""How a view reports a player's position in the game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Standing:
    """How far a player has come: a row of small pictures, and a few translated words for the result."""

    pictures: tuple[str, ...]
    text: str
    """Such as “4 + 3 + 3 + 1 + 1 bonus = 12 points”."""
    rank: float
    """Higher is better."""
