"""Reading the files that people edit, and finding the folders they live in. Knows no game."""
