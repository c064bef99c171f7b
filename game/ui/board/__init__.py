"""What a game's view is made of."""
