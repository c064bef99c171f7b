"""Dice and other random draws. All are hashes of the seed, so undoing or quitting cannot change them."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.engine.actions import FACES

T = TypeVar("T")

SEED_LIMIT = 2**53  # Any JSON reader keeps whole numbers below this exactly.


def fresh_seed() -> int:
    return secrets.randbelow(SEED_LIMIT)


def draw(seed: int, stream: str, index: int, below: int) -> int:
    """The SHA-256 of the text `seed/stream/index`, read as a big-endian number, modulo `below`."""
    digest = hashlib.sha256(f"{seed}/{stream}/{index}".encode()).digest()
    return int.from_bytes(digest, "big") % below


def die(seed: int, index: int) -> int:
    """What die number `index` of a match shows, whoever throws it."""
    return FACES[draw(seed, "dice", index, len(FACES))]


class Lots:
    """Random draws for setting a game up. They are independent of the dice."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._drawn = 0

    def below(self, limit: int) -> int:
        self._drawn += 1
        return draw(self._seed, "lots", self._drawn - 1, limit)

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        heap = list(things)
        return [heap.pop(self.below(len(heap))) for _ in range(len(heap))]
