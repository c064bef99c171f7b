"""Long work is a generator, so that it can be done a slice at a time between frames."""

import time
from collections.abc import Generator
from typing import Generic, TypeVar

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


class Job(Generic[T]):
    """Long work, together with its result once there is one."""

    def __init__(self, work: Generator[None, None, T]) -> None:
        self.result: T | None = None
        self._work = work

    def work(self) -> bool:
        """Do one slice. Returns whether the result is there."""
        if self.result is None:
            self.result = run_slice(self._work)
        return self.result is not None
