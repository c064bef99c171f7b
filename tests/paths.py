from pathlib import Path

SAMPLES = Path(__file__).with_name("samples")
"""Frozen: each is a file as a release stored it, and is never edited."""
