"""Kitchen Table: three family dice games.

The names in `__all__` are the whole public API. Every module inside this package is private.
"""

TYPE_CHECKING = False  # Type checkers know the name, and importing it from `typing` takes a while.
if TYPE_CHECKING:
    from game.api import GAMES, Match
    from game.engine.actions import Action
    from game.engine.events import Event
    from game.engine.match import IllegalAction
    from game.yaml_files.mistakes import BadFile
else:
    # The names are loaded at their first use, so that the command can take charge of Ctrl-C at once.
    _HOMES = {
        "GAMES": "game.api",
        "Match": "game.api",
        "Action": "game.engine.actions",
        "Event": "game.engine.events",
        "IllegalAction": "game.engine.match",
        "BadFile": "game.yaml_files.mistakes",
    }

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        from importlib import import_module

        return getattr(import_module(_HOMES[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = ["GAMES", "Action", "BadFile", "Event", "IllegalAction", "Match"]
