"""Choosing a board, and watching one's own take shape."""

from game.scenes.boards.chooser import board_button
from game.scenes.boards.preview import take_dropped_file

__all__ = ["board_button", "take_dropped_file"]
