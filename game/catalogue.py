"""The one place that lists the games."""

from importlib import import_module
from types import ModuleType

from game import mensch, popeye, vlacek
from game.definition import Game

GAMES = {game.name: game for game in (mensch.GAME, vlacek.GAME, popeye.GAME)}


def room(game: Game, name: str) -> ModuleType:
    """A module of a game's folder, loaded late: `view` needs pygame and `board_file` needs PyYAML."""
    return import_module(f"game.{game.name}.{name}")
