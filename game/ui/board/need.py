"""What a throw is for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Need:
    """The faces that a player hopes for, and a picture of what any of them wins."""

    faces: tuple[int, ...]
    prize: str
