"""Choosing a board, and watching one's own take shape."""

from game.scenes.boards.chooser import board_button

__all__ = ["board_button"]
