"""The screens of the program, and the loop that runs them."""
