"""Colours, pictures and shapes, and the cache that holds them."""
