"""A game being played: its players, its turns, its lessons, and what is said."""
