"""The end of a game: the podium, and a tap further the chart, the facts and the dice."""

from game.scenes.result.page import Result

__all__ = ["Result"]
