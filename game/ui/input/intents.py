"""What a player means, whatever they used to say it."""

from pathlib import Path
from typing import Literal

from msgspec import Struct
from pygame import Vector2

MOUSE = "mouse"


class Touch(Struct, frozen=True):
    """One moment in the life of a finger on the glass, or of the mouse with its button down."""

    phase: Literal["down", "move", "up"]
    pointer: object
    at: Vector2


class Hover(Struct, frozen=True):
    at: Vector2


class Steer(Struct, frozen=True):
    """Move the focus this way."""

    x: int
    y: int


class Cycle(Struct, frozen=True):
    """Move the focus to the next thing (1) or the one before (-1)."""

    step: int


class Confirm(Struct, frozen=True):
    down: bool


class Command(Struct, frozen=True):
    name: Literal["back", "pause", "erase", "undo", "redo", "hint", "rules", "mute", "fullscreen", "describe"]


class Typed(Struct, frozen=True):
    text: str


class Composing(Struct, frozen=True):
    """What an input method has made of the keys so far. It arrives as `Typed` once it is chosen."""

    text: str


class Edit(Struct, frozen=True):
    """A key that only a text field has a use for."""

    name: Literal["paste", "erase_word", "stop_erasing"]


class Dropped(Struct, frozen=True):
    path: Path


Intent = Touch | Hover | Steer | Cycle | Confirm | Command | Typed | Composing | Edit | Dropped
