"""Reads the YAML files that people edit, and names each mistake with its line and its cure."""
