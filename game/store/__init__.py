"""What outlasts a run of the program: games, settings and the error log."""
