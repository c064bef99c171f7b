"""The window, input, widgets, animation, sound and theme. Knows no game."""
