"""What outlasts a run: the database, saved games, settings, backups and migrations."""
