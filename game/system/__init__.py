"""Where the program's and the user's files are, and how helper processes start."""
