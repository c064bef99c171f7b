"""The table and its parts, for games, lessons, replays and the kiosk's show."""
