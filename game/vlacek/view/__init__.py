"""How Můj vláček looks and moves."""

from game.vlacek.view.view import VlacekView

VIEW = VlacekView
