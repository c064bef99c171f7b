"""Who sits at a seat: a person, a guest or a computer, with a name, a face and a colour."""

import hashlib
import unicodedata
from typing import Literal

import msgspec
from msgspec import Struct

from game.engine.help import Help
from game.engine.rules import DEFAULT_SEATS
from game.i18n.letters import one_line

_CHILDREN = ("boy", "pigtails", "cap", "puffs", "freckles", "bob", "baby")
_PARENTS = ("long_hair", "beard", "curls", "glasses", "headscarf")
_GRANDPARENTS = ("granny", "grandpa", "silver_curls", "flat_cap")
ANIMALS = ("fox", "frog", "cat", "lion", "owl", "pig", "dog", "panda")
FACES = (*_CHILDREN, *_PARENTS, *_GRANDPARENTS, *ANIMALS)
"""Each is a picture in `assets/art/faces/`. The names are stored, so none may change."""
COLOURS = ("Red", "Green", "Blue", "Yellow", "Purple", "Pink")
"""As they are stored. The theme says how each looks."""
_ANIMAL_BY_COLOUR = dict(zip(COLOURS, ANIMALS, strict=False))

Kind = Literal["human", "easy", "normal", "hard"]
KINDS: tuple[Kind, ...] = ("human", "easy", "normal", "hard")
HELPS: tuple[Help, ...] = ("none", "some", "much")
"""From the least to the most."""

NAME_LIMIT = 16


def clean_name(typed: str) -> str:
    """A name as it is kept: on one line, and no longer than the limit."""
    return one_line(typed, NAME_LIMIT)


class Player(Struct, frozen=True, omit_defaults=True):
    seat: int
    kind: Kind
    colour: str
    name: str = ""
    """Without one, a player is called by their colour."""
    person: str = ""
    """The id of a `Person`. Read it through `person_id`."""
    face: str = ""
    character: str = ""
    """Which computer player it is. If it stands in for somebody, `name`, `person` and `face` are theirs."""
    help: Help = "none"
    """How much the owl helps. A computer only keeps it for whoever it stands in for."""

    @property
    def person_id(self) -> str:
        """Empty for a guest or a computer. A player who was stored without a face is known by name."""
        if self.kind != "human":
            return ""
        return self.person if self.person or self.face else id_for_name(self.name or self.colour)

    @property
    def stands_in(self) -> bool:
        """Whether this is a computer that took the seat over from a person or a guest."""
        return self.kind != "human" and bool(self.person or self.face)

    @property
    def credited(self) -> "Player":
        """Who gets this seat's result: on the podium, on the saved game's card and in the album."""
        return msgspec.structs.replace(self, kind="human", character="") if self.stands_in else self

    def for_itself(self) -> "Player":
        """The same player, but standing in for nobody."""
        return (
            msgspec.structs.replace(self, name="", person="", face="", help="none")
            if self.stands_in
            else self
        )


def default_players(kinds: tuple[Kind, ...]) -> tuple[Player, ...]:
    return tuple(
        Player(seat, kind, COLOURS[seat]) for seat, kind in zip(DEFAULT_SEATS[len(kinds)], kinds, strict=True)
    )


def animal_for(colour: str) -> str:
    """The face of somebody who has chosen none. Each colour has its own."""
    return _ANIMAL_BY_COLOUR.get(colour, ANIMALS[-1])


def id_for_name(name: str) -> str:
    """The id of somebody who was only a name, or a colour, in what the first release stored."""
    return hashlib.sha256(unicodedata.normalize("NFC", name).encode(errors="replace")).hexdigest()[:16]
