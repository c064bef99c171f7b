"""Popeye as it is seen: coasters on a harbour pub's table."""
