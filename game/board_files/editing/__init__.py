"""What the games' board editors share. Nothing here needs pygame."""
