"""The first page, and quitting."""
