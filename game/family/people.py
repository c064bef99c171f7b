"""A person whom the program knows."""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.help import Help


class Person(Struct, frozen=True, omit_defaults=True):
    """A new setting of a person is one more field with a default. The database and backups keep it."""

    id: Annotated[str, Meta(min_length=1)]
    """It never changes, and is never given to anybody else."""
    name: str
    """Without one, a person is called by their colour."""
    face: str
    colour: str
    """The favourite. At a table where it is taken, the person gets another."""
    removed: bool = False
    """A removed person is offered nowhere, but stays on file so that old results can be read."""
    help: Help = "none"
