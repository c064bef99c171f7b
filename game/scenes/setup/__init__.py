"""Who is playing, on which board, and by which house rules."""

from game.scenes.setup.page import SetupPage
from game.scenes.setup.seating import default_players
from game.scenes.setup.seating_page import SeatingPage

__all__ = ["SeatingPage", "SetupPage", "default_players"]
