"""The actions and events that every game uses. Each game adds its own."""

import re
from typing import ClassVar

from msgspec import Struct

FACES = (1, 2, 3, 4, 5, 6)


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Action(Struct, frozen=True, tag_field="do", tag=_snake_case):
    """One step of a match: a throw or a choice. Actions are hashable and compare by value."""

    @property
    def kind(self) -> str:
        """A short name such as `throw` or `move`."""
        return str(self.__struct_config__.tag)


class Throw(Action, frozen=True):
    """A throw of the dice. With no faces given, the match's own dice supply them."""

    faces: tuple[int, ...] = ()


class Pass(Action, frozen=True):
    """Decline what is on offer, or sit out a turn. Where nothing else is legal it needs no player."""


THROW = Throw()
PASS = Pass()


class Event(Struct, frozen=True, tag=_snake_case):
    """Something that happened to the player at `seat`, or by their doing."""

    seat: int

    reveals_secret: ClassVar[bool] = False
    """Nobody can unlearn a secret, so a match is never taken back past such an event."""

    @property
    def kind(self) -> str:
        """A short name such as `thrown` or `pushed`."""
        return str(self.__struct_config__.tag)


class Thrown(Event, frozen=True):
    faces: tuple[int, ...]


class OpeningTied(Event, frozen=True):
    seats: tuple[int, ...]


class StarterFound(Event, frozen=True):
    pass


class TurnLost(Event, frozen=True):
    reason: str


class TurnEnded(Event, frozen=True):
    pass


class GameEnded(Event, frozen=True):
    winners: tuple[int, ...]
