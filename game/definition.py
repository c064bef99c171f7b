"""What the catalogue knows of a game. Each game's folder defines one of these."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from game.engine.rules import Rules
from game.engine.vocabulary import Action


class Board(Struct, frozen=True, dict=True):
    """A board as understood: plain data, which a saved game carries with it."""

    name: str


@dataclass(frozen=True)
class HouseRule:
    name: str
    default: bool
    label: str
    """Untranslated."""


@dataclass(frozen=True)
class Game:
    name: str
    """Its folder, its classic board and its word on the command line."""
    title: str
    tagline: str
    """Untranslated."""
    house_rules: tuple[HouseRule, ...]
    rules: Callable[..., Rules[Any]]
    """Takes a board, the seats in use, and each house rule by name."""
    board_type: type[Board]
    state_type: type[Struct]
    action_types: tuple[type[Action], ...]
    guide_seed: int = 0
    """Its dice show a beginner round the small board in `assets/guides`."""

    def settle(self, chosen: Mapping[str, bool]) -> dict[str, bool]:
        """Every house rule's value: as chosen, or else its default."""
        defaults = {rule.name: rule.default for rule in self.house_rules}
        for name, value in chosen.items():
            if name not in defaults:
                raise ValueError(f"{self.name} has no house rule {name!r}; it has {', '.join(defaults)}")
            if not isinstance(value, bool):
                raise ValueError(f"the house rule {name} must be True or False, not {value!r}")
        return defaults | dict(chosen)
