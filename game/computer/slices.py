"""Long work is a generator, so that it can be done a slice at a time between frames."""

import time
from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

SLICE_SECONDS = 0.0015


def run_slice(work: Generator[None, None, T]) -> T | None:
    """Work for one frame's share of time. Returns the result, or None if there is more to do."""
    deadline = time.perf_counter() + SLICE_SECONDS
    try:
        while time.perf_counter() < deadline:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
    return None
