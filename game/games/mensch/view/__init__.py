"""Mensch as it is seen: a printed village green."""
