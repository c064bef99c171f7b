"""What a player means, whatever they used to say it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pygame import Vector2

MOUSE = "mouse"


@dataclass(frozen=True)
class Touch:
    """One moment in the life of a finger on the glass, or of the mouse with its button down."""

    phase: Literal["down", "move", "up"]
    pointer: object
    at: Vector2


@dataclass(frozen=True)
class Hover:
    at: Vector2


@dataclass(frozen=True)
class Steer:
    """Move the focus this way."""

    x: int
    y: int


@dataclass(frozen=True)
class Cycle:
    """Move the focus to the next thing (1) or the one before (-1)."""

    step: int


@dataclass(frozen=True)
class Confirm:
    down: bool


@dataclass(frozen=True)
class Command:
    name: Literal["back", "pause", "erase", "undo", "redo", "hint", "rules", "mute", "fullscreen"]


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Dropped:
    path: Path


Intent = Touch | Hover | Steer | Cycle | Confirm | Command | Typed | Dropped
