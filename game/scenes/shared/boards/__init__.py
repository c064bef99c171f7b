"""The boards that can be chosen, and their pictures."""
