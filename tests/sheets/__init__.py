"""The parts of `python -m tests.contact_sheet`."""
