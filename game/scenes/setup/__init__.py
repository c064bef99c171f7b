"""The set-up of a game: its board, its house rules and who is playing."""
