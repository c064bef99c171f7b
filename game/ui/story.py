"""What a view tells the table: captions, lessons, the beats of an animation, and the choices on offer."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.vocabulary import Action

Spot = tuple[float, float]
"""A point in board units."""


@dataclass(frozen=True)
class Caption:
    """A few translated words, and a picture that says the same to those who cannot read."""

    picture: str
    text: str


@dataclass(frozen=True)
class Lesson:
    """One rule, illustrated. The texts are untranslated."""

    picture: str
    title: str
    text: str


@dataclass(frozen=True)
class Beat:
    """One stretch of an animation. Its sound, caption and lesson come at its start."""

    seconds: float
    """At normal speed."""
    tick: Callable[[float], object] | None = None
    """Called with the share that has passed, and always last with exactly 1."""
    sound: str | None = None
    caption: Caption | None = None
    """Shown at the seat of the event, until another replaces it."""
    lesson: Lesson | None = None
    """Shown to players who meet it for the first time."""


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
    cost: tuple[int, ...] = ()
    """The die that this uses, or the two whose difference it uses, the higher first."""
    button: Caption | None = None
    picture: str | None = None
    """What is dragged, if it is not the player's own piece."""
    piece_size: float = 1
    """In board units."""
    keep_clear: bool = False
    """Something stands on the target that the cost must not hide."""


@dataclass(frozen=True)
class Offer:
    prompt: Caption
    options: tuple[Option, ...]
    dice: tuple[int, ...] = ()
    """The faces that are still to be used."""
    picked: Spot | None = None
    """A piece to begin with, because it is the one that players nearly always want."""
    landmarks: tuple[Spot, ...] = ()
    """What else players must see to decide."""
    lesson: Lesson | None = None
    """What they must know to decide."""


@dataclass(frozen=True)
class Standing:
    """How far a player has come: a row of small pictures, and a few translated words for the result."""

    pictures: tuple[str, ...]
    text: str
    """Such as “4 + 3 + 3 + 1 + 1 bonus = 12 points”."""
    rank: float
    """Higher is better."""
