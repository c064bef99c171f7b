"""A board on paper, with its tokens and rules."""
