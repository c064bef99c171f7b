"""One folder for each game. Only `game/games/catalogue.py` imports them."""
