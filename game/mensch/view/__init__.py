"""Mensch as it is seen: a printed village green on a wooden table."""

from game.mensch.view.view import MenschView

VIEW = MenschView
