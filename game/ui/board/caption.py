"""A picture with words: what a card says, and a rule that is explained."""

from dataclasses import dataclass
from typing import Literal

Remark = Literal["never", "sometimes", "always"]
"""`sometimes` is for people's events, and gets rarer. `always` is for computers' too."""


@dataclass(frozen=True)
class Caption:
    """A few translated words, and a picture that says the same to those who cannot read."""

    picture: str
    """Empty where the board says it all."""
    text: str


@dataclass(frozen=True)
class RuleCard:
    """One rule, illustrated. The texts are untranslated."""

    picture: str
    title: str
    text: str
    brief: str = ""
    """One short sentence for a child in mid-game. Without it, the text is used."""
