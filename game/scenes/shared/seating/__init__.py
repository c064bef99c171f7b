"""Who is playing and by which options, for a game and for a cup."""
