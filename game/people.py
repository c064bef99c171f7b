"""The people whom the program knows, and the faces that they can choose from."""

import hashlib
import unicodedata

from msgspec import Struct

_CHILDREN = ("boy", "pigtails", "cap", "puffs", "freckles", "bob", "baby")
_PARENTS = ("long_hair", "beard", "curls", "glasses", "headscarf")
_GRANDPARENTS = ("granny", "grandpa", "silver_curls", "flat_cap")
ANIMALS = ("fox", "frog", "cat", "lion", "owl", "pig", "dog", "panda")
FACES = (*_CHILDREN, *_PARENTS, *_GRANDPARENTS, *ANIMALS)
"""Each is a picture in `assets/art/faces/`. The names are stored, so none may change."""
_ANIMAL_BY_COLOUR = dict(zip(("Red", "Green", "Blue", "Yellow", "Purple", "Pink"), ANIMALS, strict=False))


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


def animal_for(colour: str) -> str:
    """The face of somebody who has chosen none. Each colour has its own."""
    return _ANIMAL_BY_COLOUR.get(colour, ANIMALS[-1])


def id_for_name(name: str) -> str:
    """The id of somebody who was only a name, or a colour, in the tally or in a saved game."""
    return hashlib.sha256(unicodedata.normalize("NFC", name).encode(errors="replace")).hexdigest()[:16]
