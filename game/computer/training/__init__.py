"""Trains the networks in `assets/networks/`. It needs NumPy, and is left out of the wheel."""
