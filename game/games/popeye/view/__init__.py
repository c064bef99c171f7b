"""Popeye as it is seen: coasters on an island."""
