"""The one place that lists the games, in the order of the menu."""

from typing import Any

from game.engine.definition import Game, GameDefinition
from game.games import mensch, popeye, vlacek

# Each game has its own types of board, state and rules. They are checked in its folder and forgotten here.
_LISTED: list[GameDefinition[Any, Any, Any]] = [
    mensch.GAME,
    vlacek.GAME,
    popeye.GAME,
]

GAMES: dict[str, Game] = {game.name: game for game in _LISTED}
