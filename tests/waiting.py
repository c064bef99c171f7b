"""Waits for another process or thread by what it has done, and never by the time that it should take."""

import time

HUNG_SECONDS = 120
"""Only ends a test that has failed anyway."""


def until(look):
    """Wait for `look` to give something true, and return that."""
    deadline = time.monotonic() + HUNG_SECONDS
    while not (seen := look()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return seen
