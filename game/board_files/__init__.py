"""Reading, checking, writing and editing the board of any game."""
