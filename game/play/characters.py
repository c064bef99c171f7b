"""Who the computer players are. Each has a picture in `assets/art/computers/`, with one to three stars."""

from collections.abc import Iterable
from typing import Literal

from game.play.players import Kind, Player

CHARACTERS: dict[Kind, tuple[str, ...]] = {
    "easy": ("bibi", "momo", "pip", "dudu"),
    "normal": ("pixel", "radar", "turbo", "tango"),
    "hard": ("ada", "newton", "merlin", "kleo"),
}
"""One for each seat, so that equals can be told apart. The names are stored, and are not translated."""

Mood = Literal["calm", "thinking", "glad", "oops", "fond"]


def character_of(player: Player) -> str:
    """For a computer player. One that was given no character has that of its seat."""
    cast = CHARACTERS[player.kind]
    return player.character if player.character in cast else cast[player.seat % len(cast)]


def free_character(kind: Kind, others: Iterable[Player]) -> str:
    taken = {character_of(it) for it in others if it.kind == kind}
    return min(CHARACTERS[kind], key=taken.__contains__)
