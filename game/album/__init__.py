"""What follows from the family's results: stickers, records, and how a cup stands."""
