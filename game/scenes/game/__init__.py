"""A real game at the table, with its tools and its pause."""
