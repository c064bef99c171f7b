"""The lessons: a table at which a script says what to do."""
