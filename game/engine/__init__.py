"""What all games share: the rules protocol, dice and the match. Knows no game, no pygame and no files."""
