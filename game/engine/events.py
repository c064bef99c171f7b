"""The events that every game uses. Each game adds its own."""

from typing import ClassVar

from msgspec import Struct

from game.engine.actions import snake_case


class Event(Struct, frozen=True, tag=snake_case):
    """Something that happened to the player at `seat`, or by their doing."""

    seat: int

    reveals_secret: ClassVar[bool] = False
    """Undo stops at such an event, because the players have seen what was hidden."""
    leads_to_retry: ClassVar[bool] = False
    """The throw has missed and may be tried again, which the table then does without another tap."""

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
