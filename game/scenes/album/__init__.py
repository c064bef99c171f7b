"""The family album: each person's page, the cups and the records."""
