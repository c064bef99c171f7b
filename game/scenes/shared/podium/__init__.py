"""The podium, for a game and for a cup."""
