"""An animation is a sequence of beats."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.board.caption import Caption


@dataclass(frozen=True)
class Beat:
    """One stretch of an animation. Its sound and caption come at its start."""

    seconds: float
    """At normal speed."""
    tick: Callable[[float], object] | None = None
    """Called with the share that has passed, and always last with exactly 1."""
    sound: str | None = None
    caption: Caption | None = None
    """Shown at the seat of the event, until another replaces it."""
