"""The people whom the program knows, and the faces that they can choose from."""

import hashlib
import unicodedata

from msgspec import Struct

ANIMALS = ("boy",)
FACES = (*ANIMALS,)
"""Each is a picture in `assets/art/faces/`. The names are stored, so none may change."""


class Person(Struct, frozen=True, omit_defaults=True):
    id: str
    """It never changes, and is never given to anybody else."""
    name: str
    """Without one, a person is called by their colour."""
    face: str
    colour: str
    """The favourite. At a table where it is taken, the person gets another."""
    removed: bool = False
    """A removed person is offered nowhere, but stays on file so that old results can be read."""


def id_for_name(name: str) -> str:
    """The id of somebody who was only a name, or a colour, in the tally or in a saved game."""
    return hashlib.sha256(unicodedata.normalize("NFC", name).encode(errors="replace")).hexdigest()[:16]
