"""One folder for each game. Only `game/catalogue.py` imports them."""
