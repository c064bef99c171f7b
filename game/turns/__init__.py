"""The course of a game at the table: whose turn it is and what is awaited. It runs without pygame."""
