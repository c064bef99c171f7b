"""The actions that every game uses. Each game adds its own."""

import re

from msgspec import Struct

FACES = (1, 2, 3, 4, 5, 6)


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Action(Struct, frozen=True, tag_field="do", tag=snake_case):
    """One step of a match: a throw or a choice. Actions are hashable and compare by value."""

    @property
    def kind(self) -> str:
        """A short name such as `throw` or `move`."""
        return str(self.__struct_config__.tag)


class Throw(Action, frozen=True):
    """A throw of the dice. With no faces given, the match's own dice supply them."""

    faces: tuple[int, ...] = ()


class Pass(Action, frozen=True):
    """Decline what is on offer, or sit out a turn. If nothing else is legal, it is played at once."""


THROW = Throw()
PASS = Pass()
