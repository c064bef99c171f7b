"""Starts the program and runs it: the loop, the router, and what watches over every page."""
