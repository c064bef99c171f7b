"""Puzzles for any game: how one is played, solved and found, and the path of them that is shipped."""
