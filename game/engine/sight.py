"""How a game describes its positions to a fitted network."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

Feature = tuple[str, int]
"""A name and an amount from 0 up."""
Group = list[Feature]
Groups = Sequence[Group]

Part = int
"""The network's own note of some features. It may be kept and used again."""
Encoder = Callable[[Groups], Part]


class Sight(ABC):
    network: ClassVar[str]
    """The name of the weights that are fitted to these features."""

    is_mirrored = False
    """Whether two play and only the actor's view is fitted: the other's chance is what is left."""

    @abstractmethod
    def contests(self, state: Any, seat: int) -> list[list[Part]]:
        """The parts of each contest that the seat has to win."""
