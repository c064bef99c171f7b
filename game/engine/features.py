"""How a game describes its positions to a trained network."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, Generic

from game.engine.rules import S

Feature = tuple[str, int]
"""A feature is a name and an amount of 0 or more."""
Group = list[Feature]
Groups = Sequence[Group]

Part = int
"""Some features as the network has embedded them. An encoder may keep a part and use it again."""
Embed = Callable[[Groups], Part]


class FeatureEncoder(ABC, Generic[S]):
    network: ClassVar[str]
    """The name of the weights in `assets/networks/` that were trained on these features."""

    @abstractmethod
    def parts(self, state: S, seat: int) -> list[Part]:
        """The position as this seat sees it."""
