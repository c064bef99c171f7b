"""The lessons, and the two ways on from a set-up."""

from game.scenes.lesson.doors import learn, start_game

__all__ = ["learn", "start_game"]
