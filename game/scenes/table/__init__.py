"""The table, at which a game is played."""

from game.scenes.table.page import Table

__all__ = ["Table"]
