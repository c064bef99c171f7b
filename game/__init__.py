"""Kitchen Table: three family dice games.

The names in `__all__` are the whole public API. Every module inside this package is private.
"""

from game.api import GAMES, Match
from game.engine.actions import Action
from game.engine.events import Event
from game.engine.match import IllegalAction
from game.files.mistakes import BadFile

__all__ = ["GAMES", "Action", "BadFile", "Event", "IllegalAction", "Match"]
