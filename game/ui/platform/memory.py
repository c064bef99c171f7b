"""Gives memory back when a page is left, so that a program that runs for weeks stays the same size."""

import gc
import sys


def release_memory() -> None:
    gc.collect()  # Pages hold large pictures in cycles, and the collector cannot see their size.
    if sys.platform == "linux":
        import ctypes

        # glibc keeps the gaps between pictures of many sizes, unless it is asked.
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
