"""One store for everything that is drawn once and used often, bounded by its size in memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_SMALLEST_BUDGET = 12 * 2**20
_WINDOWS_IN_BUDGET = 3


class _Store:
    def __init__(self) -> None:
        self.budget = _SMALLEST_BUDGET
        self._used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def put(self, key: Hashable, surface: Surface) -> None:
        self._surfaces[key] = surface
        self._used += _bytes(surface)
        while self._used > self.budget and len(self._surfaces) > 1:
            self._used -= _bytes(self._surfaces.popitem(last=False)[1])


def _bytes(surface: Surface) -> int:
    overhead = 512  # So that a flood of tiny surfaces counts too.
    return surface.get_pitch() * surface.get_height() + overhead


_store = _Store()


def fit_budget_to(window_size: tuple[int, int]) -> None:
    """Sprites grow with the window, so their store must too."""
    _store.budget = max(_SMALLEST_BUDGET, _WINDOWS_IN_BUDGET * 4 * window_size[0] * window_size[1])


def sprite(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember a function's surfaces by its arguments. Callers share them, and must not change them."""

    @wraps(draw)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, tuple(kwargs.items()))
        surface = _store.get(key)
        if surface is None:
            surface = draw(*args, **kwargs)
            _store.put(key, surface)
        return surface

    return remembered
