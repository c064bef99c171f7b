"""Numba turns the trainer's inner loops into machine code."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., object])

_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "forceinline": True}


def compiled(function: F) -> F:
    """Such a function may not make arrays. That spares it the counting of references, which is slow."""
    return cast(F, numba.njit(function, **_OPTIONS))


def vectorised(function: F) -> F:
    """The same, but sums may be taken in any order, so that the processor can add many numbers at once."""
    return cast(F, numba.njit(function, fastmath=True, **_OPTIONS))
