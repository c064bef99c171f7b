"""The cup: several games in a row, with points for places."""
