"""Work that is done in slices of real time gets clocks that only count, so any machine does the same."""

import itertools
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from unittest.mock import patch

_LOOKS_A_SECOND = {"game.computer.slices": 2**14, "game.scenes.boards.chooser": 2**9}
"""For each module that works in slices, how many of its steps take a second."""


@contextmanager
def counted_time():
    with ExitStack() as patches:
        for module, looks in _LOOKS_A_SECOND.items():
            patches.enter_context(patch(f"{module}.time", _counting(looks)))
        yield


def _counting(looks_a_second):
    looks = itertools.count()
    return SimpleNamespace(perf_counter=lambda: next(looks) / looks_a_second)
