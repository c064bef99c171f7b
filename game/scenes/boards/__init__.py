"""Choosing a board, and watching one's own take shape."""
