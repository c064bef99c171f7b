"""People, results, cups and stickers, as plain values."""
