"""Puzzles: who solves them, their path, and one of them at the table."""
