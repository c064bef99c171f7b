"""Reads and writes the files that people edit, and finds their folders. It knows no particular game."""
