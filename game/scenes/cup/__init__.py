"""The cup: every game in a row, with points for places."""
