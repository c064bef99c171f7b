"""How much the owl helps a person: with help, only good moves are offered."""

from typing import Literal

Help = Literal["none", "some", "much"]
